"""Why a move is refused or a claim is false, by the key of its fault. ``help.KEY`` adds a line of help."""

from replay.i18n.english import Messages

MESSAGES: Messages = {
    "help.legal": "allowed here: {legal:row}",
    "out-of-turn.bidding": "it is {turn:seat}'s turn to call",
    "out-of-turn.bidding-over": "the bidding is over",
    "out-of-turn.naming": "{turn:seat} won the auction, and names trumps first",
    "out-of-turn.discards": "it is {turn:seat}'s turn to discard",
    "out-of-turn.gives": "it is {turn:seat}'s turn to give cards",
    "out-of-turn.play": "it is {turn:seat}'s turn to play, not {player:seat}'s",
    "out-of-turn.sitting-out": "{player:seat} sits this deal out, while partner plays alone",
    "not-in-hand": "{player:seat} doesn't hold the {card:card}",
    "not-in-hand.gone": "{player:seat} no longer holds the {card:card}",
    "deal-over": "the deal is already over",
    "deal-over.all-passed": "everyone passed, so the deal is thrown in",
    "bid-not-allowed.word": "“{bid:bid}” is no part of the game at this table",
    "wrong-exchange.skipped": "{turn:seat} must part with cards before the play begins",
    "false-declaration.none": "this game has no such declaration",
    "follow-suit": "{player:seat} must follow suit in {suit:strain} and holds {held:cards}",
    "must-beat": "{player:seat} must beat the {winning:card} and holds {legal:cards}",
    "must-trump": "{player:seat} has no {suit:strain} and must play a trump",
    "must-overtrump": "{player:seat} must overtrump the {winning:card} and holds {legal:cards}",
    "highest-trump": "the lead of the {led:card} calls for {player:seat}'s highest trump, the {legal:cards}",
    "lowest-trump": "the lead of the {led:card} calls for {player:seat}'s lowest trump, the {legal:cards}",
    "wrong-claim.won-by": "{player:seat} wins trick {trick}, with the {card:card}",
    "wrong-claim.trick-points": "trick {trick} is worth {n:count.points}, not {found}",
    "wrong-claim.last-trick-points": "trick {trick} is worth {n:count.points} with the 10 for the last, not {found}",
    "wrong-claim.legal": "{player:seat} may play exactly these cards: {cards:row}",
    "wrong-claim.allowed": "{move:move} is allowed for {player:seat} here",
    "wrong-claim.because": "this move is refused by {rule:code}, not by {word:code}",
    "wrong-claim.tricks": "{side:seat} took {n:count.tricks}, not {found}",
    "wrong-claim.points": "{side:seat} took {n:count.points}, not {found}",
    "wrong-claim.declared": "{side:seat} got {n:count.points} for declarations and bela, not {found}",
    "wrong-claim.score": "{side:seat} scored {n}, not {found}",
    "help.wrong-claim.score": (
        "if the table departed from the rules, give the deal's score with `agreed:`, or in a sheet's `Agreed` column"
    ),
    "wrong-claim.agreed": "the score agreed for {side:seat} is {n}, not {found}",
    "wrong-claim.total": "the total for {side:seat} is {n}, not {found}",
    "help.wrong-claim.total": (
        "if the table departed from the rules, give the deal's score with `agreed:`, or in a sheet's `Agreed` column"
    ),
    "help.figures": "the true figures are {figures:figures}",
    "wrong-claim.needs": "the callers need {n:count.points}, not {found}",
    "wrong-claim.no-needs": "a belot ends the deal at once, so the callers need no number of points",
    "wrong-claim.result-made": "the result is `made`",
    "wrong-claim.result-failed": "the result is `failed`",
    "wrong-claim.result-thrown-in": "the deal is thrown in",
    "wrong-claim.result-played": "the deal was played, and in this game each side makes or fails its own bid",
    "wrong-claim.no-winner": "nobody has won the match yet",
    "wrong-claim.winner": "the match is won by {sides:seats}",
    "wrong-claim.shared-win": "the match is shared by {sides:seats}",
    "wrong-claim.ending": "an ending has no score, only its tricks",
    "wrong-claim.given-up": "this deal wasn't played to its end, so it has only its agreed score",
    "wrong-claim.not-best-points": "the {card:card} is worth {n:count.points}, and the {best:any-card} {most}",
    "wrong-claim.not-best-tricks": "the {card:card} is worth {n:count.tricks}, and the {best:any-card} {most}",
    "wrong-claim.is-best-points": "the {card:card} is worth {n:count.points}, and no card is better",
    "wrong-claim.is-best-tricks": "the {card:card} is worth {n:count.tricks}, and no card is better",
    "help.values": "with all hands open and best play, the side ends with: {values:values}",
    "unsettled": "the search for the best card ran out at {budget} nodes",
    "help.unsettled": "raise the limit with `--budget`, or judge a later card",
    "unsettled.sides": "with {n} sides there is no single best play, so this can't be checked",
    "unsettled.going-out": (
        "a side may go out before the last trick, so the most points need not be the best play, and this can't be "
        "checked"
    ),
}
