"""The report of ``replay analyze``."""

from replay.i18n.english import Messages

MESSAGES: Messages = {
    "analysis.sides": "this game has {n} sides, and only a game with two can be analysed",
    "help.analysis.sides": "with more, what is best for one side depends on whom the others choose to hurt",
    "analysis.open-hands": (
        "This analysis assumes open hands and best play by everyone. The players couldn't see each other's cards, so "
        "a card that costs something here may well have been the sensible one."
    ),
    "analysis.deal": "Deal {number}",
    "analysis.skipped.sides": "This game has {n} sides, and only a game with two can be analysed.",
    "analysis.skipped.thrown-in": "The deal was thrown in, so there is nothing to analyse.",
    "analysis.skipped.no-play": "No card play is recorded, so there is nothing to analyse.",
    "analysis.skipped.going-out": (
        "A side may go out before the last trick, so the most points need not be the best play, and no card is judged."
    ),
    "analysis.skipped.no-hands": "The hands aren't known, so the play can't be analysed.",
    "analysis.unit.points": (
        "A card's value is the card points, with the last trick, that its player's side ends the deal with. "
        "Declarations and bonuses are left out."
    ),
    "analysis.unit.tricks": "A card's value is the number of tricks that its player's side ends the deal with.",
    "analysis.head.trick": "Trick",
    "analysis.head.player": "Player",
    "analysis.head.card": "Card",
    "analysis.head.loss": "Cost",
    "analysis.head.values": "Each legal card's value",
    "analysis.unknown": "not solved",
    "analysis.due": "next",
    "analysis.worth": "{value}: {cards:row}",
    "analysis.then": "; ",
    "analysis.turning-points": "Where the deal was won or lost",
    "analysis.needs": "To make the bid, {side:seat} must take {needs}.",
    "analysis.start": "Best play from the first lead gives {side:seat} {value}, and {other:seat} {others}.",
    "analysis.out-of-budget": (
        "The search ran out at {budget} nodes, so the first card is not solved. Raise the limit with `--budget`.",
        "The search ran out at {budget} nodes, so the first {n} cards are not solved. Raise the limit with `--budget`.",
    ),
    "analysis.slip": (
        "Trick {trick}: {player:seat} plays the {card:card}, which costs {loss}. It is worth {value}, and the "
        "{best:card} is worth {best_value}."
    ),
    "analysis.even-slip": "Trick {trick}: {player:seat} plays the {card:card}, which costs no card points.",
    "analysis.loses": "Until then the bid could be made, and now it can't.",
    "analysis.concedes": "Until then the other side's bid could be defeated, and now it can't.",
    "analysis.line": "Best play from there: {line}.",
    "analysis.no-slip": "No card that was played cost anything.",
    "analysis.no-slip-known": "None of the cards that were solved cost anything.",
    "review.method": (
        "Each move is judged by what its player could see and hear. A layout is one way that the unseen cards may "
        "lie, and the figures are averages over layouts. The margin is the side's score less the other side's. A "
        "figure after ± is how far the sample may be out, 95 times in 100."
    ),
    "review.skipped.no-hands": "The hand of {player:seat} isn't known, so there is nothing to review.",
    "review.skipped.no-moves": "{player:seat} has no call or card here to review.",
    "review.skipped.going-out": (
        "A side may go out before the last trick, so the most points need not be the best play, and no card is judged."
    ),
    "review.call": "{player:seat} calls: {move:move}",
    "review.call-due": "{player:seat} is to call",
    "review.card": "Trick {trick}: {player:seat} plays the {move:move}",
    "review.card-due": "Trick {trick}: {player:seat} is to play",
    "review.unsolved": "This isn't judged: {why}.",
    "review.exact": (
        "Only one layout is possible.",
        "All {n} possible layouts were tried.",
    ),
    "review.sampled": "The figures are from {n:count.layouts}, drawn at random.",
    "review.forced": "Nothing else was allowed.",
    "review.sound": "Sound.",
    "review.unlucky": "A sound card, and bad luck: as the cards lay, another would have gained {cost}.",
    "review.mistake": "A mistake: from what could be known, {best} was better.",
    "review.lucky": "A mistake that happened to cost nothing: from what could be known, {best} was better.",
    "review.unsettled": "A close decision: {best} may be a little better.",
    "review.due": "On average {best} does best.",
    "review.give-or-take": "{figure} ± {error}",
    "review.head.card": "Card",
    "review.head.points": "Points",
    "review.head.tricks": "Tricks",
    "review.head.makes": "Bid made",
    "review.head.margin": "Margin",
    "review.head.sound": "Sound",
    "review.yes": "yes",
    "review.no": "no",
    "review.open": "close",
    "review.played-out": "They couldn't be solved, so beginners played them out.",
    "review.head.call": "Call",
}
