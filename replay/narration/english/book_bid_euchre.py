"""The rules of Bid Euchre."""

from replay.narration.english import Messages

MESSAGES: Messages = {
    "book.bid-euchre.blurb": (
        "Bid for the right to name trumps, then take the tricks that you promised, with the jacks on top."
    ),
    "book.bid-euchre.summary": "for {players} players, with {hand} cards each from a pack of {pack}",
    "book.bid-euchre.title.exchange": "Before the first lead",
    "book.bid-euchre.head.made": "if made",
    "book.bid-euchre.head.failed": "if failed",
    "book.bid-euchre.aim": (
        "The players bid for the right to choose trumps, by saying how many tricks their side will take. The highest "
        "bidder's side must take that many or lose points, while the others score for every trick that they can get. "
        "The match goes to {target:count.points}."
    ),
    "book.bid-euchre.pack-copies": "The pack has {pack:count.cards}: {ranks} in each suit, with {n} of every card.",
    "book.bid-euchre.hand": "Each player is dealt {hand:count.cards}.",
    "book.bid-euchre.kitty": "The rest of the pack, {kitty:count.cards}, lies face down as the kitty.",
    "book.bid-euchre.bowers": (
        "The highest trump is the jack of trumps, called the right bower. Next comes the other jack of the same "
        "colour, the left bower, and then the rest of the suit from the top down."
    ),
    "book.bid-euchre.left-bower": (
        "The left bower is a trump in every way: it follows a trump lead, and no longer belongs to the suit printed "
        "on it."
    ),
    "book.bid-euchre.no-trump": (
        "The other suits rank {ranks}. At no-trump there are no bowers, and all four suits rank that way."
    ),
    "book.bid-euchre.no-trump-low": (
        "At no-trump low the order is turned round, so that the lowest card of the suit led wins."
    ),
    "book.bid-euchre.equal-cards": "Of two identical cards in a trick, the one played first ranks higher.",
    "book.bid-euchre.ranking-example": "With hearts as trumps, the cards rank like this.",
    "book.bid-euchre.strains": "a trump suit or no-trump",
    "book.bid-euchre.strains-low": "a trump suit, no-trump or no-trump low",
    "book.bid-euchre.bid.in-bid": (
        "The player after the dealer calls first. Each in turn passes, or bids a number of tricks together with "
        "{strains}."
    ),
    "book.bid-euchre.bid.after": (
        "The player after the dealer calls first. Each in turn passes or bids a bare number of tricks. Only when the "
        "bidding is over does the winner name {strains}."
    ),
    "book.bid-euchre.rising": "A bid must be for more than the one before; no suit outranks another.",
    "book.bid-euchre.minimum": "The lowest bid is {min_bid}.",
    "book.bid-euchre.minimum-no-trump": "No-trump takes a bid of at least {min_no_trump}.",
    "book.bid-euchre.auction.once": "Everyone calls exactly once, even after the highest possible bid.",
    "book.bid-euchre.auction.until-top": (
        "The calling goes round and round, and a player who has passed may bid later. It ends when all the others "
        "have passed after a bid, or at once when someone bids all the tricks."
    ),
    "book.bid-euchre.auction.lone-ends": "A lone bid ends it at once too.",
    "book.bid-euchre.auction.until-passed": (
        "The calling goes round and round, and a player who has passed may bid later. It ends only when all the "
        "others have passed after a bid, even a bid of all the tricks."
    ),
    "book.bid-euchre.must-bid.nobody": "If everyone passes, the deal is thrown in and the next dealer deals.",
    "book.bid-euchre.must-bid.dealer": "If all the others pass, the dealer must bid.",
    "book.bid-euchre.must-bid.first": "The first player may not pass, and must open the bidding.",
    "book.bid-euchre.dealer-equals.any": "The dealer, and nobody else, may take the bid by merely equalling it.",
    "book.bid-euchre.dealer-equals.lone": "The dealer, and nobody else, may take over a lone bid with an equal one.",
    "book.bid-euchre.lone": (
        "A player may also bid to play alone. Partner then sits the deal out, and the bidder must take the tricks "
        "without help."
    ),
    "book.bid-euchre.lone-team": (
        "A player may also bid to play alone. The rest of the team then sits the deal out, and the bidder must take "
        "the tricks without help."
    ),
    "book.bid-euchre.no-lone": "There is no lone bid.",
    "book.bid-euchre.word.all": "A bid of all the tricks is called {word:code}.",
    "book.bid-euchre.word.alone": "A lone bid is called {word:code}.",
    "book.bid-euchre.word.no-exchange": "A lone bid with no exchange is called {word:code}.",
    "book.bid-euchre.word.call": "A lone bid with an exchange is a call: `call {most}` exchanges {most:count.cards}.",
    "book.bid-euchre.ladder": "These are the bids, from lowest to highest.",
    "book.bid-euchre.rung.per-trick": "1 for each trick taken",
    "book.bid-euchre.rung.the-bid": "the number bid",
    "book.bid-euchre.rung.minus-bid": "minus the number bid",
    "book.bid-euchre.rung.moon": "{tricks} (moon)",
    "book.bid-euchre.rung.alone": "{tricks} alone",
    "book.bid-euchre.rung.exchange": "{tricks} alone, exchanging {exchanges:numbers}",
    "book.bid-euchre.take-kitty": "The highest bidder picks up the kitty, and then discards any {kitty:count.cards}.",
    "book.bid-euchre.lone-kitty": "A lone bidder does so too.",
    "book.bid-euchre.no-kitty": "A lone bidder doesn't get the kitty.",
    "book.bid-euchre.exchange.optional": (
        "A lone bidder may exchange cards with partner: {exchanges:numbers} of them. The number is part of the bid, "
        "and a bid that names none means no exchange."
    ),
    "book.bid-euchre.exchange.compulsory": (
        "A lone bidder exchanges cards with partner: {exchanges:numbers} of them. The number is part of the bid."
    ),
    "book.bid-euchre.exchange.unsaid": "A bid that doesn't say exchanges {n:count.cards}.",
    "book.bid-euchre.exchange.blind": (
        "The bidder discards that many and partner gives that many, neither seeing the other's cards. So a card "
        "received can't be discarded."
    ),
    "book.bid-euchre.exchange.partner-first": (
        "Partner gives the cards first. The bidder looks at them, and then discards as many, choosing from the whole "
        "hand."
    ),
    "book.bid-euchre.exchange.giver": "The partner who gives is the next one after the bidder.",
    "book.bid-euchre.exchange.kitty-first": "The kitty comes before this exchange.",
    "book.bid-euchre.leader.bidder": "The highest bidder leads to the first trick, with any card.",
    "book.bid-euchre.leader.after-dealer": "The player after the dealer leads to the first trick, with any card.",
    "book.bid-euchre.leader.skips": "If that player is sitting out, the next one leads.",
    "book.bid-euchre.made.overtricks": (
        "If the bidding side takes at least the tricks that it bid, it scores 1 point for each trick taken."
    ),
    "book.bid-euchre.made.bid-only": (
        "If the bidding side takes at least the tricks that it bid, it scores the number bid, and nothing for extra "
        "tricks."
    ),
    "book.bid-euchre.failed": (
        "If it takes fewer, it is set: it scores nothing for its tricks, and loses the number bid."
    ),
    "book.bid-euchre.moon": "A bid of all the tricks, a moon, wins or loses {moon:count.points} instead.",
    "book.bid-euchre.lone-score": "A lone bid wins or loses a fixed stake instead: {lone_values:numbers}.",
    "book.bid-euchre.defenders": (
        "Whatever happens to the bid, a side that didn't win the bidding scores 1 point for each of its tricks."
    ),
    "book.bid-euchre.score-example": "Here is what the bidding side scores in a few cases.",
    "book.bid-euchre.win.on-result": (
        "Reaching {target:count.points} is not enough by itself. A side wins when it has that many or more after a "
        "deal in which it made its own bid, or set the bidder."
    ),
    "book.bid-euchre.win.on-bid": (
        "Reaching {target:count.points} is not enough by itself. A side wins only when it has that many or more after "
        "making its own bid."
    ),
    "book.bid-euchre.win.first": (
        "The first side to reach {target:count.points} wins. If the bidders reach it in the same deal as another "
        "side, the bidders win."
    ),
    "book.bid-euchre.win.highest": (
        "If two defenders could win in the same deal, the higher total does; if they are equal, play goes on."
    ),
    "book.bid-euchre.trait.kitty": "a kitty of {kitty}",
    "book.bid-euchre.trait.name-trumps": "trumps named after the bidding",
    "book.bid-euchre.trait.continuing": "several rounds of bidding",
    "book.bid-euchre.trait.must-bid.dealer": "the dealer may be forced to bid",
    "book.bid-euchre.trait.must-bid.first": "the first player must bid",
    "book.bid-euchre.trait.minimum": "bids from {min_bid}",
    "book.bid-euchre.trait.no-trump-low": "no-trump low",
    "book.bid-euchre.trait.moon": "a moon for {moon}",
    "book.bid-euchre.trait.lone": "alone for {lone_values:numbers}",
    "book.bid-euchre.trait.lone-exchange": "alone for {lone_values:numbers}, with an exchange",
    "book.bid-euchre.trait.leader": "the player after the dealer leads",
    "book.bid-euchre.trait.bid-only": "bidders score only their bid",
    "book.bid-euchre.trait.win.on-bid": "only a made bid wins the match",
    "book.bid-euchre.trait.win.first": "first to the target wins",
}
