"""What a walkthrough says about best play with open hands."""

from replay.narration.english import Messages

MESSAGES: Messages = {
    "open.title": "With open hands",
    "open.caveat": "This assumes that everyone sees all the cards and plays perfectly. The players saw only their own.",
    "open.unsolved": "The first cards were too hard to solve in the time allowed, and have no values.",
    "open.values.points": "Card points that the player's side ends with, after each card",
    "open.values.tricks": "Tricks that the player's side ends with, after each card",
    "open.graph.points": "{side:seat}: card points with best play, trick by trick",
    "open.graph.tricks": "{side:seat}: tricks with best play, trick by trick",
    "open.turning-points": "Turning points",
    "open.flawless": "No card gave anything away.",
    "open.flawless-solved": "None of the solved cards gave anything away.",
    "open.decisive": "decisive",
    "open.summary": "Trick {trick}: {player:seat} plays {card:card}, not {best:card}",
    "open.slip.points": "{card:card} costs {loss:count.points}: the side can now reach {value}, and with {best:card} "
    "it could have reached {best_value}.",
    "open.slip.tricks": "{card:card} costs {loss:count.tricks}: the side can now take {value}, and with {best:card} "
    "it could have taken {best_value}.",
    "open.loses-contract": "Until this card the contract could be made; now it can be beaten.",
    "open.concedes-contract": "Until this card the opponents' contract could be beaten; now they can make it.",
    "open.show-line": "Show the better line",
    "open.plays": "{player:seat} plays {card:card}.",
    "open.ends-trick": "{player:seat} plays {card:card}, and {winner:seat} takes the trick.",
    "open.line-ends.points": "That way {side:seat} would end with {best_value:count.points}. "
    "After {card:card} the most was {value}.",
    "open.line-ends.tricks": "That way {side:seat} would end with {best_value:count.tricks}. "
    "After {card:card} the most was {value}.",
    "open.best.points": "No card is better than {card:card}: with best play the side ends with {value:count.points}.",
    "open.best.tricks": "No card is better than {card:card}: with best play the side ends with {value:count.tricks}.",
    "open.costs.points": "{card:card} is allowed, but it costs {loss:count.points}: the side would end with {value}.",
    "open.costs.tricks": "{card:card} is allowed, but it costs {loss:count.tricks}: the side would end with {value}.",
}
