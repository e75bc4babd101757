"""What can be wrong with what a script says from one player's seat."""

from replay.i18n.english import Messages

MESSAGES: Messages = {
    "syntax.not-holding": "`has` or `lacks` belongs before {word:code}",
    "syntax.missing-holding": "`has` or `lacks` is missing here",
    "syntax.lacks-number": "`lacks` takes cards or a suit, and no number",
    "help.syntax.lacks-number": "for fewer than three, write `has 0-2 hearts`",
    "syntax.backward-range": "in {word:code} the smaller number must come first",
    "syntax.not-inference": "{word:code} is not an inference: write `club` or `none`",
    "syntax.missing-inference": "`club` or `none` is missing here",
    "limit.assumptions": "a deal may have at most {most} assumptions",
    "limit.layouts": "so much is said about the hidden hands that their layouts can't be counted",
    "help.limit.layouts": "make fewer assumptions about the lengths of suits",
    "misplaced.seen-by": "`seen by:` needs a whole deal with its play, and not an ending or a score",
    "misplaced.other-hand": "this deal is seen by {player:seat}, so no other hand can be given",
    "help.misplaced.other-hand": "say what you know of it with `assume`, or leave out `seen by:`",
    "misplaced.unseen-exchange": "{viewer:seat} didn't see these cards change places, so they aren't written",
    "misplaced.no-call-due": "no call is due here",
    "misplaced.no-trumps-yet": "trumps aren't settled yet",
    "misplaced.no-trumps": "this deal has no trumps to count",
    "misplaced.own-hand": "the question must be about another player who is in the play, and not {player:seat}",
    "incomplete.hand-seen": "this deal is seen by {player:seat}, whose hand isn't given",
    "incomplete.other-seat": "this needs the hand of {player:seat}, which a deal seen from another seat doesn't give",
    "incomplete.open-hands": "this is judged with all hands open, and only one is given",
    "help.incomplete.open-hands": "to judge a card by what its player could see, write `sound` or `unsound` after it",
    "incomplete.kitty": "{player:seat} picks up the kitty, whose cards aren't given",
    "help.incomplete.kitty": "add a `kitty:` line",
    "incomplete.plus": "{player:seat} calls on {n:count.cards}, and the hand doesn't say which they are",
    "help.incomplete.plus": "write those cards first, then a `+`, and then the rest",
    "not-in-hand.seen": "{player:seat} can't hold the {card:card}, since {viewer:seat} has seen it elsewhere",
    "not-in-hand.proved": (
        "{player:seat} can't hold the {card:card}: with it, the {earlier:card} in trick {trick} would have been illegal"
    ),
    "not-in-hand.assumed": "{player:seat} can't hold the {card:card}, by what was assumed or declared",
    "not-in-hand.elsewhere": "{player:seat} holds the {card:card} in no layout that fits what {viewer:seat} has seen",
    "false-declaration.no-layout": (
        "{player:seat} has the cards for this in no layout that fits what {viewer:seat} has seen"
    ),
    "wrong-claim.assumed": "the assumption is untrue: {player:seat} began the play with {cards:cards}",
    "wrong-claim.assumed-none": "the assumption is untrue: {player:seat} began the play without that",
    "wrong-claim.contradiction": "no deal of the cards fits both this assumption and the earlier ones",
    "wrong-claim.impossible": "no deal of the cards fits this assumption",
    "wrong-claim.seen-otherwise": "the assumptions contradict what {viewer:seat} has seen",
    "wrong-claim.not-known": (
        "{viewer:seat} can't know this of {player:seat}: it is so in some layouts, and not in others"
    ),
    "wrong-claim.known-false": "{viewer:seat} knows that this isn't true of {player:seat}",
    "wrong-claim.is-sound": (
        "{move:move} is sound: it gives away {gap:decimal} on average, and up to {tolerance:decimal} is allowed"
    ),
    "wrong-claim.not-sound": (
        "{move:move} is unsound: {best:move} is better by {gap:decimal} on average, and only {tolerance:decimal} is "
        "allowed"
    ),
    "unsettled.close": (
        "{move:move} is too near the limit to be settled: it gives away about {gap:decimal} on average, and a sound "
        "move may give away {tolerance:decimal}"
    ),
    "unsettled.unseen-discards": (
        "the deal may end here with a player going out, and its score rests on the unseen discards of {player:seat}"
    ),
    "unchecked.unseen": "{viewer:seat} didn't see all of these cards, so the play isn't checked against them",
    "help.unsettled.close": "claim nothing of this move, or choose a clearer example",
    "unsettled.no-contract": "no call here is a contract that the count of one side decides",
    "unsettled.score": (
        "a claim about this move can't be proved, since the score here doesn't follow from what two sides take"
    ),
    "unsettled.move": "only a card, a call, or a discard after the kitty can be called sound or unsound",
    "help.choices": "the mean over {n:count.layouts}: {choices:choices}",
    "help.calls-ignored": "mend the example, or add the header `inference: none` to keep it as it is",
    "choice.makes": "made in {makes:percent}",
    "choice.margin": "margin {margin:decimal}",
    "follow-suit.every-layout": (
        "the {card:card} is illegal in every layout that fits what {viewer:seat} has seen: {player:seat} must hold "
        "a card of the suit led"
    ),
    "must-beat.every-layout": (
        "the {card:card} is illegal in every layout that fits what {viewer:seat} has seen: {player:seat} must hold "
        "a higher card of the suit led"
    ),
    "must-trump.every-layout": (
        "the {card:card} is illegal in every layout that fits what {viewer:seat} has seen: {player:seat} must hold "
        "a trump"
    ),
    "must-overtrump.every-layout": (
        "the {card:card} is illegal in every layout that fits what {viewer:seat} has seen: {player:seat} must hold "
        "a higher trump"
    ),
    "highest-trump.every-layout": (
        "the {card:card} is illegal in every layout that fits what {viewer:seat} has seen: {player:seat} must hold "
        "a trump higher than that"
    ),
    "lowest-trump.every-layout": (
        "the {card:card} is illegal in every layout that fits what {viewer:seat} has seen: {player:seat} must hold "
        "a trump lower than that"
    ),
    "trump-lead.every-layout": (
        "the {card:card} is illegal in every layout that fits what {viewer:seat} has seen: {player:seat} must hold "
        "a card that isn't a trump"
    ),
    "calls-ignored.sound": (
        "{move:move} is sound only if the calls are ignored: it gives away {unheard:decimal} on average then, and "
        "{gap:decimal} with the calls heard"
    ),
    "calls-ignored.unsound": (
        "{move:move} is unsound only if the calls are ignored: it gives away {unheard:decimal} on average then, and "
        "{gap:decimal} with the calls heard"
    ),
    "calls-ignored.mean": (
        "{word:code} is {found} only if the calls are ignored: it is {unheard:decimal} then, and {n:decimal} with the "
        "calls heard"
    ),
    "calls-ignored.chance": (
        "{word:code} is {found} only if calls and declarations are ignored: it is {unheard}% then, and {n}% with them"
    ),
}
