"""Rules in full. ``in-full.CODE`` is a note's title, and its text is made of the parts that apply at the table."""

from replay.narration.english import Messages

MESSAGES: Messages = {
    "in-full.follow-suit": "Follow suit",
    "in-full.follow-suit.text": (
        "The first card of a trick sets its suit. Whoever holds a card of that suit must play one."
    ),
    "in-full.follow-suit.free": "A player who has none may play any card.",
    "in-full.must-beat": "Beat it if you can (iber)",
    "in-full.must-beat.text": (
        "When you follow suit you must beat the winning card if you can, even your partner's. But once someone has "
        "trumped the suit led, any card of that suit will do."
    ),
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
    "in-full.trump-lead": "Leading trumps",
    "in-full.trump-lead.text": (
        "You may not lead a trump until one has been played to an earlier trick, unless you hold nothing else."
    ),
    "in-full.trump-lead.board": "A player who bid for all the tricks may lead trumps at any time.",
    "in-full.trump-lead.deuce": (
        "You may lead a trump only if you hold nothing else, or by starting with the {deuce:card}. After that card "
        "you may go on leading trumps for as long as you win."
    ),
    "in-full.highest-trump": "Play your highest trump",
    "in-full.highest-trump.text": "When the big blooper is led, each opponent must play their highest trump.",
    "in-full.highest-trump.partner-highest": "So must the leader's partner.",
    "in-full.highest-trump.partner-any": "The leader's partner may play any trump.",
    "in-full.highest-trump.partner-lowest": "The leader's partner must play their lowest.",
    "in-full.highest-trump.deuce": (
        "When the {deuce:card} is led as a trump, everyone else must play their highest trump."
    ),
    "in-full.lowest-trump": "Play your lowest trump",
    "in-full.lowest-trump.text": "When the little blooper is led, everyone else must play their lowest trump.",
    "in-full.lowest-trump.partner": "So must a player whose partner leads the big blooper.",
    "in-full.trick-winner": "Who wins a trick",
    "in-full.trick-winner.text": (
        "The best trump wins. If no trump was played, the best card of the suit led does. The winner leads to the "
        "next trick."
    ),
    "in-full.equal-cards": "Equal cards",
    "in-full.equal-cards.text": (
        "This pack has more than one of each card. Of two equal cards, the one played first ranks higher."
    ),
    "in-full.calling": "Calling trumps",
    "in-full.calling.text": (
        "Having seen six of their eight cards, the players in turn pass or name a suit as trumps. If three pass, the "
        "dealer must call."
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
    "in-full.stiglja.text": "A side that takes all eight tricks gets {stiglja} more.",
    "in-full.stiglja.opponents": "It also gets any declarations and bela that counted for the other side.",
    "in-full.stiglja.nobody": "The other side loses its declarations and bela.",
    "in-full.auction": "The bidding",
    "in-full.auction.in-bid": (
        "A bid is a number of tricks, with a trump suit or no-trump. It must be higher than the bid before, and no "
        "suit outranks another."
    ),
    "in-full.auction.after": (
        "A bid is a number of tricks, higher than the bid before. The highest bidder then names trumps."
    ),
    "in-full.auction.once": "Each player gets one turn to bid or pass.",
    "in-full.auction.round": "The bidding goes round until nobody will bid higher.",
    "in-full.bowers": "The bowers",
    "in-full.bowers.text": (
        "The jack of trumps, the right bower, is the highest card. Next comes the other jack of that colour, the left"
        " bower, which is a trump and no longer belongs to its own suit. In the other suits the ace is highest."
    ),
    "in-full.bidding": "Bids and what they score",
    "in-full.bidding.text": (
        "In turn, each player passes or bids a number of tricks. It needn't be higher than the bid before."
    ),
    "in-full.bidding.by-side": "Partners add up their bids and their tricks.",
    "in-full.bidding.by-player": "Each player must make their own bid, and partners add up their scores.",
    "in-full.bidding.made": "A bid that is made earns {made_per_trick} for each trick bid, and 1 for each extra.",
    "in-full.bidding.failed": "One that fails costs {failed_per_trick} for each trick bid.",
    "in-full.bidding.short": "One that fails costs {failed_per_trick} for each trick short.",
    "in-full.board": "Board",
    "in-full.board.text": "A board is a bid for all the tricks, and takes the place of any number.",
    "in-full.board.multiplied": "The second board at the table is a double and the third a triple, whoever bids them.",
    "in-full.board.independent": "Each side may bid its own, and the partner may raise it to a double.",
    "in-full.bloopers": "The bloopers",
    "in-full.bloopers.text": (
        "The two jokers, the big and the little blooper, are the two highest trumps. Below them, and in every other "
        "suit, the ace is highest."
    ),
    "in-full.high-deuce": "The high deuce",
    "in-full.high-deuce.text": (
        "The {deuce:card} is the highest trump, and belongs to the trump suit, whichever that is."
    ),
    "in-full.high-deuce.second": "The two of the trump suit comes next.",
}
