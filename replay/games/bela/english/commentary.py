"""The commentary on Bela: its bids, its rules in full, and its score."""

from replay.i18n.english import Messages, agreeing

_MESSAGES: Messages = {
    "bela.about": (
        "In Bela two pairs play tricks, one card from each player, for the points on the cards. The pair that chooses"
        " trumps must take more than half of the points, or it scores nothing."
    ),
    "bela.pass": "The choice of trumps moves on to {player:seat}.",
    "bela.pass.2": "Now {player:seat} may call.",
    "bela.dealer-next": "That leaves {player:seat}, the dealer, who may not pass.",
    "bela.calls": "{player:seat} calls {suit:strain}.",
    "bela.call": "The first call stands: {suit:strain} will beat every other suit.",
    "bela.forced": "Nobody else would call, so the dealer has to.",
    "bela.ranking": (
        "From the top they rank {trumps:row}. The other suits go ace, ten, king, queen, jack, nine, eight, seven."
    ),
    "bela.needs": (
        "As the [callers/caller], {side:seats} [need/needs] {needs} of the {n:count.points}, or [they fall/will fall]."
    ),
    "bela.needs-now": "With {n:count.points} now at stake, {side:seats} [need/needs] {needs}.",
    "bela.race": "The totals are {totals:figures}, and whoever reaches {target} first wins at once.",
    "bela.goes-out": "{side:seats} [reach/reaches] {target} and [go/goes] out.",
    "bela.nobody-falls": "Nobody falls, and each side scores what it has so far: {figures:figures}.",
    "bela.out-first": "What counts is who reached the target first.",
    "bela.first-lead": "The player after the dealer leads first, whoever called.",
    "bela.a-run": "the run {cards:row}",
    "bela.a-four": "four of a kind, {cards:row}",
    "bela.a-belot": "belot, all eight cards of a suit",
    "bela.declares": "{player:seat} declares {declaration}.",
    "bela.worth": "It is worth {n:count.points}.",
    "bela.belot": "That ends the deal at once, for {n:count.points} and the match.",
    "bela.contest-open": "It counts unless an opponent declares something better.",
    "bela.contest-adds": "This side has the best declaration so far, so this one is added to it.",
    "bela.contest-won": "That beats {player:seat}'s declaration: {why}.",
    "bela.contest-lost": "But {player:seat}'s declaration is better: {why}.",
    "bela.by-points": "the one with more points wins",
    "bela.by-four": "four of a kind beats a run of the same value",
    "bela.by-longer": "the longer run wins",
    "bela.by-higher": "at equal value the higher card wins",
    "bela.by-seat": "of two equal ones, the earlier player's wins",
    "bela.contest-over": (
        "The declarations are settled: only [{side:seats} score theirs/those of {side:seats} count], {n:count.points}"
        " in all."
    ),
    "bela.undeclared": "{player:seat} could have declared {declaration}, worth {n}. After this card it is too late.",
    "bela.announces": "{player:seat} plays the {card:card} and announces bela.",
    "bela.announced": "Holding both the {cards:cards} is worth {n:count.points}.",
    "bela.unannounced": (
        "{player:seat} held bela, the {cards:cards}, and didn't announce it with this card. Its {n:count.points} are "
        "lost."
    ),
    "bela.costly": "Had {player:seat} announced that bela, the deal would have gone the other way.",
    "bela.safe": "{side:seats} [have/has] {own:count.points}: enough to pass, whatever happens now.",
    "bela.will-pass": "{side:seats} [are/is] now sure to pass.",
    "bela.doomed": (
        "From here on {side:seats} can't pass: [they need {needs}, and can end with/that takes {needs}, and the "
        "caller can end with] {most} at most."
    ),
    "bela.doomed-anyway": "From here on {side:seats} can't pass, even with bela.",
    "won.points": "{player:seat} wins the trick, and {n:count.points}.",
    "won.points.2": "{player:seat} takes the trick: {n:count.points}.",
    "forbidden.bela": "{player:seat} can't play the {card:card} with bela: {why}.",
    "bela.passes": "The call succeeds, and {side:seats} [score/scores] {n}.",
    "bela.falls": "The call fails, and {side:seats} [score/scores] nothing.",
    "bela.made": (
        "[Having called trumps, they/The caller] needed {needs} of the {n:count.points}, and [they got/got] there."
    ),
    "bela.fell": "[Having called trumps, they/The caller] needed {needs} of the {n:count.points}, and got only {own}.",
    "bela.blank": "[Having called trumps, they/The caller] needed {needs} of the {n:count.points}, and got none.",
    "bela.tied": (
        "[Having called trumps, they/The caller] needed more than half of the {n:count.points}, and {own} is exactly "
        "half."
    ),
    "bela.stiglja": "{side:seats} took every trick: a štiglja, worth {n} more.",
    "bela.others-keep": "{side:seats} [score their own/scores] {n}.",
    "bela.others-take": (
        "When the [callers fall their opponents get/caller falls the opponent gets] everything, so {side:seats} "
        "[score/scores] all {n}."
    ),
    "bela.belot-scores": "{side:seats} [score/scores] {n} for the belot.",
    "sum.card-points": "card points",
    "sum.last-trick": "last trick",
    "sum.stiglja": "štiglja, for taking every trick",
    "sum.run": "run {cards:row}",
    "sum.four": "four of a kind {cards:row}",
    "sum.belot": "belot",
    "sum.bela": "bela",
    "sum.trickless": "declarations lost for want of a trick",
    "sum.captured": "the opponents' declarations",
    "sum.fell": "short of {needs}, so all is lost",
    "sum.taken-over": "the points of the call that fell",
    "in-full.must-beat": "Beat it if you can (iber)",
    "in-full.must-beat.text": "When you follow suit you must beat the winning card if you can.",
    "in-full.must-beat.partner": "That holds even if it is your partner's.",
    "in-full.must-beat.trumped": "But once someone has trumped the suit led, any card of that suit will do.",
    "in-full.calling": "Calling trumps",
    "in-full.calling.text": (
        "Having seen {seen} of their {hand:count.cards}, the players in turn pass or name a suit as trumps. If the "
        "others pass, the dealer must call."
    ),
    "in-full.card-points": "Card points",
    "in-full.card-points.text": (
        "An ace is worth 11, a ten 10, a king 4, a queen 3 and a jack 2. In trumps the jack is worth 20 and the nine "
        "14. Other cards are worth nothing, and the last trick adds {last_trick}."
    ),
    "in-full.declarations": "Declarations",
    "in-full.declarations.text": (
        "Before your first card you may declare a run in one suit (three cards 20, four 50, more 100) or four of a "
        "kind (jacks 200, nines 150, aces, tens, kings or queens 100)."
    ),
    "in-full.declarations.contest": "The side with the best one scores all of its own, and the other side none.",
    "in-full.bela": "Bela",
    "in-full.bela.text": (
        "The king and queen of trumps in one hand are worth {bela}, but only if announced when the first of them is "
        "played."
    ),
    "in-full.stiglja": "Štiglja",
    "in-full.stiglja.text": "A side that takes every trick gets {stiglja} more.",
    "in-full.stiglja.opponents": "It also gets any declarations and bela that counted for the other side.",
    "in-full.stiglja.nobody": "The other side loses its declarations and bela.",
    "page.mistake.bela": "What if {player:seat} announced bela with the {card:card}?",
    "bela.about-three": (
        "In Bela for three, tricks are played for the points on the cards. Whoever chooses trumps plays alone against"
        " the other two, and must take more than half of the points or score nothing."
    ),
    "bela.about-two": (
        "In Bela for two, tricks are played for the points on the cards. Whoever chooses trumps must take more points"
        " than the opponent, or score nothing."
    ),
    "bela.kitty": "The rest of the pack, {n:count.cards}, lies face down as the kitty.",
    "bela.turned": "The {card:card} is turned up, and the rest of the pack is out of play.",
    "dealt.score-only": "Only the call and the points were recorded.",
    "bela.second-round": "Nobody wants {suit:strain}. Now {player:seat} may call any other suit.",
    "bela.forced-first": "The player after the dealer has to call something.",
    "bela.noted": "{side:seats} [call/calls] trumps.",
    "bela.noted-suit": "{side:seats} [call/calls] {suit:strain}.",
    "bela.counted": "Card points, with the last trick: {figures:figures}.",
    "bela.counted-declared": "Declarations and bela: {figures:figures}.",
    "bela.counted-belot": "A belot is declared, and the deal isn't played.",
    "bela.allies": "{side:seats} now play together against {player:seat}.",
    "bela.takes-kitty": "{player:seat} picks up the kitty.",
    "bela.kitty-holds": "It holds {cards:cards}.",
    "bela.discards": "{player:seat} discards {n:count.cards}.",
    "bela.discarded": "They are {cards:cards}, worth {n:count.points}.",
    "bela.discards-count": "Any points on them are added to the caller's at the end.",
    "bela.swaps": "{player:seat} swaps the {seven:card} for the {card:card}.",
    "bela.swapped": "The turned suit is trumps, so its seven may be exchanged for the turned card.",
    "bela.unswapped": "{player:seat} could have swapped the {seven:card} for the {card:card}. Now it is too late.",
    "bela.needs-half": "The caller needs more than half of the points. How many there are depends on the cards dealt.",
    "bela.each-keeps": "The others score only their own points: {figures:figures}.",
    "bela.void": "{player:seat} took no trick, and so loses {n} for declarations and bela.",
    "sum.points": "card points, with the last trick",
    "sum.discards": "discards",
    "sum.declared": "declarations and bela",
    "in-full.calling.first": (
        "Having seen {seen} of {hand:count.cards}, the player after the dealer must name a suit as trumps."
    ),
    "in-full.calling.turned": (
        "Having seen {seen} of their {hand:count.cards}, the players in turn pass or call the turned suit. If nobody "
        "does, each may call another suit, and then the dealer must."
    ),
    "in-full.declarations.three": "The caller's opponents are one side, but each keeps their own.",
    "in-full.stiglja.three": (
        "One player who takes every trick gets {stiglja} more. The others lose their declarations and bela."
    ),
}
MESSAGES = agreeing(_MESSAGES)
