"""The commentary on the deal, the bids and the result; and rules in full, whose titles are ``in-full.CODE``."""

from replay.i18n.english import Messages, agreeing

_MESSAGES: Messages = {
    "dealt.by": "{player:seat} deals {n:count.cards} to each player.",
    "dealt.each": "Each player is dealt {n:count.cards}.",
    "dealt.some": "The cards are dealt.",
    "dealt.ending": "We join the deal with {n:count.cards} left in each hand.",
    "dealt.filled-in": "The sheet leaves out some of this deal. What is shown is one way to get its score.",
    "dealt.score-only": "Only the bids and the tricks taken were recorded.",
    "dealt.unseen": "The hands weren't recorded.",
    "dealt.one-hand": "Only one hand is known: {player:seat}'s.",
    "dealt.picked-up": "Now everyone picks up the cards that lay face down.",
    "call.pass": "{player:seat} passes.",
    "call.bid": "{player:seat} bids {bid:bid}.",
    "call.nobody": "Nobody has bid.",
    "holds.trumps": ("{player:seat} holds one trump: {cards:row}.", "{player:seat} holds {n} trumps: {cards:row}."),
    "holds.aces": ("{player:seat} holds an ace.", "{player:seat} holds {n} aces."),
    "trumps.are": "{suit:strain} are trumps.",
    "trumps.none": "There are no trumps.",
    "taken.tricks": "Tricks taken: {tricks:figures}.",
    "over.thrown-in": "The deal is thrown in.",
    "over.all-passed": "Everyone passed, so nobody scores.",
    "over.same-dealer": "{player:seat} deals again.",
    "over.next-dealer": "{player:seat} deals next.",
    "over.ending": "The last card has been played.",
    "over.no-score": "The earlier tricks aren't shown, so there is no score.",
    "over.stopped": "The record stops here.",
    "over.agreed": "The table agreed on the score: {figures:figures}.",
    "over.by-the-rules": "By the rules alone, it would have ended as follows.",
    "over.given-up": "The record doesn't show the deal played to its end, so the rules give no score to compare.",
    "line.ends": "The side line ends here.",
    "line.best-play": "From here on, each card is the best one with all hands open.",
    "over.halted": "The deal can't go on.",
    "over.illegal": "The next move breaks a rule: {why}.",
    "over.points": "Points taken: {figures:figures}.",
    "over.tricks": "Tricks taken: {figures:figures}.",
    "standing.totals": "The totals are {totals:figures}.",
    "standing.deals-left": "With {n:count.deals} to go, the totals are {totals:figures}.",
    "standing.to-target": "In the race to {target}, the totals are {totals:figures}.",
    "standing.won": "{side:seats} [win/wins] the match: {totals:figures}.",
    "standing.shared": "{sides:seats} share the match: {totals:figures}.",
    "standing.level": "The leaders are level, so the match goes on.",
    "standing.out-of-deals": "The match was for {n:count.deals}.",
    "sum.whose": "{player:seat}: {label}",
    "sum.agreed": "agreed at the table",
    "sum.overtricks": ("{n} extra trick", "{n} extra tricks"),
    "sum.tricks": "{n:count.tricks} taken",
    "in-full.follow-suit": "Follow suit",
    "in-full.follow-suit.text": (
        "The first card of a trick sets its suit. Whoever holds a card of that suit must play one."
    ),
    "in-full.follow-suit.free": "A player who has none may play any card.",
    "in-full.must-trump": "Trump if you can't follow",
    "in-full.must-trump.text": (
        "A player with no card of the suit led must play a trump. Only a player with neither is free to play anything."
    ),
    "in-full.must-trump.partner": "This holds even when partner is winning.",
    "in-full.must-overtrump": "Overtrump if you can",
    "in-full.must-overtrump.text": (
        "If you can't follow suit and the trick is already trumped, you must play a higher trump if you have one."
    ),
    "in-full.must-overtrump.still": "If all your trumps are lower, you must still play one.",
    "in-full.must-overtrump.free": "If you have no higher trump, you may play anything.",
    "in-full.trick-winner": "Who wins a trick",
    "in-full.trick-winner.text": (
        "The best trump wins. If no trump was played, the best card of the suit led does. The winner leads to the "
        "next trick."
    ),
    "in-full.equal-cards": "Equal cards",
    "in-full.equal-cards.text": (
        "This pack has more than one of each card. Of two equal cards, the one played first ranks higher."
    ),
}
MESSAGES = agreeing(_MESSAGES)
