"""The rules of Bid Euchre, its versions' names, its house rules and our rulings."""

from replay.i18n.english import Messages

MESSAGES: Messages = {
    "book.name.bid-euchre": "Bid Euchre",
    "book.name.bid-euchre-alber": "Scott Alber's Double Deck Bid Euchre",
    "book.name.bid-euchre-barrie": "Barrie Bid Euchre",
    "book.name.bid-euchre-cutthroat": "Cutthroat Euchre",
    "book.name.bid-euchre-hoosier": "Hoosier Bid Euchre",
    "book.name.bid-euchre-hoosier-three": "Hoosier Bid Euchre for three",
    "book.name.bid-euchre-indiana": "Indiana Double Deck Bid Euchre",
    "book.name.bid-euchre-kokomo": "Kokomo Bid Euchre",
    "book.name.bid-euchre-midwest": "Midwest Double Deck Bid Euchre",
    "book.name.bid-euchre-racehorse": "Racehorse",
    "book.name.bid-euchre-shawn": "Shawn's Bid Euchre",
    "book.name.bid-euchre-pepper": "Pepper",
    "book.blurb": "Bid for the right to name trumps, then take the tricks that you promised, with the jacks on top.",
    "book.summary": "for {players} players, with {hand} cards each from a pack of {pack}",
    "book.title.exchange": "Before the first lead",
    "book.head.made": "if made",
    "book.head.failed": "if failed",
    "book.head.lone": "lone bid",
    "book.head.auction": "bidding",
    "book.head.name-trumps": "naming trumps",
    "book.head.must-bid": "forced to bid",
    "book.aim": (
        "The players bid for the right to choose trumps, by saying how many tricks their side will take. The highest "
        "bidder's side must take that many or lose points, while the others score for every trick that they can get. "
        "The match goes to {target:count.points}."
    ),
    "book.pack-copies": "The pack has {pack:count.cards}: {ranks} in each suit, with {n} of every card.",
    "book.hand": "Each player is dealt {hand:count.cards}.",
    "book.kitty": "The rest of the pack, {kitty:count.cards}, lies face down as the kitty.",
    "book.bowers": (
        "The highest trump is the jack of trumps, called the right bower. Next comes the other jack of the same "
        "colour, the left bower, and then the rest of the suit from the top down."
    ),
    "book.left-bower": (
        "The left bower is a trump in every way: it follows a trump lead, and no longer belongs to the suit printed "
        "on it."
    ),
    "book.no-trump": "The other suits rank {ranks}. At no-trump there are no bowers, and all four suits rank that way.",
    "book.no-trump-low": "At no-trump low the order is turned round, so that the lowest card of the suit led wins.",
    "book.equal-cards": "Of two identical cards in a trick, the one played first ranks higher.",
    "book.ranking-example": "With hearts as trumps, the cards rank like this.",
    "book.strains": "a trump suit or no-trump",
    "book.strains-low": "a trump suit, no-trump or no-trump low",
    "book.bid.in-bid": (
        "The player after the dealer calls first. Each in turn passes, or bids a number of tricks together with "
        "{strains}."
    ),
    "book.bid.after": (
        "The player after the dealer calls first. Each in turn passes or bids a bare number of tricks. Only when the "
        "bidding is over does the winner name {strains}."
    ),
    "book.rising": "A bid must be for more than the one before; no suit outranks another.",
    "book.minimum": "The lowest bid is {min_bid}.",
    "book.minimum-no-trump": "No-trump takes a bid of at least {min_no_trump}.",
    "book.auction.once": "Everyone calls exactly once, even after the highest possible bid.",
    "book.auction.until-top": (
        "The calling goes round and round, and a player who has passed may bid later. It ends when all the others "
        "have passed after a bid, or at once when someone bids all the tricks."
    ),
    "book.auction.lone-ends": "A lone bid ends it at once too.",
    "book.auction.until-passed": (
        "The calling goes round and round, and a player who has passed may bid later. It ends only when all the "
        "others have passed after a bid, even a bid of all the tricks."
    ),
    "book.auction.until-big": (
        "The calling goes round and round, and a player who has passed may bid later. It ends when all the others "
        "have passed after a bid, or at once when someone bids {word}."
    ),
    "book.must-bid.nobody": "If everyone passes, the deal is thrown in and the next dealer deals.",
    "book.must-bid.dealer": "If all the others pass, the dealer must bid.",
    "book.must-bid.first": "The first player may not pass, and must open the bidding.",
    "book.dealer-equals.any": "The dealer, and nobody else, may take the bid by merely equalling it.",
    "book.dealer-equals.lone": "The dealer, and nobody else, may take over a lone bid with an equal one.",
    "book.lone": (
        "A player may also bid to play alone. Partner then sits the deal out, and the bidder must take the tricks "
        "without help."
    ),
    "book.lone-team": (
        "A player may also bid to play alone. The rest of the team then sits the deal out, and the bidder must take "
        "the tricks without help."
    ),
    "book.no-lone": "There is no lone bid.",
    "book.word.all": "A bid of all the tricks is called “{word}”.",
    "book.word.alone": "A lone bid is called “{word}”.",
    "book.word.no-exchange": "A lone bid with no exchange is called “{word}”.",
    "book.word.call": "A lone bid with an exchange is a call: “call {most}” exchanges {most:count.cards}.",
    "book.word.big": "Here big pepper is called “{word}”.",
    "book.ladder": "These are the bids, from lowest to highest.",
    "book.rung.per-trick": "1 for each trick taken",
    "book.rung.the-bid": "the number bid",
    "book.rung.minus-bid": "minus the number bid",
    "book.rung.moon": "{tricks} (moon)",
    "book.rung.alone": "{tricks} alone",
    "book.rung.exchange": "{tricks} alone, exchanging {exchanges:numbers}",
    "book.rung.stake": "{tricks} ({word})",
    "book.take-kitty": "The highest bidder picks up the kitty, and then discards {kitty:count.cards} of their choice.",
    "book.lone-kitty": "A lone bidder does so too.",
    "book.no-kitty": "A lone bidder doesn't get the kitty.",
    "book.exchange.optional": (
        "A lone bidder may exchange cards with partner: {exchanges:numbers} of them. The number is part of the bid, "
        "and a bid that names none means no exchange."
    ),
    "book.exchange.compulsory": (
        "A lone bidder exchanges cards with partner: {exchanges:numbers} of them. The number is part of the bid."
    ),
    "book.exchange.unsaid": "A bid that doesn't say exchanges {n:count.cards}.",
    "book.exchange.blind": (
        "The bidder discards that many and partner gives that many, neither seeing the other's cards. So a card "
        "received can't be discarded."
    ),
    "book.exchange.partner-first": (
        "Partner gives the cards first. The bidder looks at them, and then discards as many, choosing from the whole "
        "hand."
    ),
    "book.exchange.giver": "The partner who gives is the next one after the bidder.",
    "book.exchange.kitty-first": "The kitty comes before this exchange.",
    "book.leader.bidder": "The highest bidder leads to the first trick, with any card.",
    "book.leader.after-dealer": "The player after the dealer leads to the first trick, with any card.",
    "book.leader.skips": "If that player is sitting out, the next one leads.",
    "book.made.overtricks": (
        "If the bidding side takes at least the tricks that it bid, it scores 1 point for each trick taken."
    ),
    "book.made.bid-only": (
        "If the bidding side takes at least the tricks that it bid, it scores the number bid, and nothing for extra "
        "tricks."
    ),
    "book.failed": "If it takes fewer, it is set: it scores nothing for its tricks, and loses the number bid.",
    "book.moon": "A bid of all the tricks, a moon, wins or loses {moon:count.points} instead.",
    "book.lone-score": "A lone bid wins or loses a fixed stake instead: {lone_values:numbers}.",
    "book.defenders": (
        "Whatever happens to the bid, a side that didn't win the bidding scores 1 point for each of its tricks."
    ),
    "book.score-example": "Here is what the bidding side scores in a few cases.",
    "book.win.on-result": (
        "Reaching {target:count.points} is not enough by itself. A side wins when it has that many or more after a "
        "deal in which it made its own bid, or set the bidder."
    ),
    "book.win.on-bid": (
        "Reaching {target:count.points} is not enough by itself. A side wins only when it has that many or more after"
        " making its own bid."
    ),
    "book.win.first": (
        "The first side to reach {target:count.points} wins. If the bidders reach it in the same deal as another "
        "side, the bidders win."
    ),
    "book.win.highest": (
        "The match ends after a deal that leaves a side with {target:count.points} or more. The highest total wins, "
        "and equal totals share the win."
    ),
    "book.win.defenders": (
        "If two defenders could win in the same deal, the higher total does; if they are equal, play goes on."
    ),
    "book.trait.kitty": "a kitty of {kitty}",
    "book.trait.name-trumps": "trumps named after the bidding",
    "book.trait.continuing": "several rounds of bidding",
    "book.trait.must-bid.dealer": "the dealer may be forced to bid",
    "book.trait.must-bid.first": "the first player must bid",
    "book.trait.minimum": "bids from {min_bid}",
    "book.trait.no-trump-low": "no-trump low",
    "book.trait.moon": "a moon for {moon}",
    "book.trait.lone": "alone for {lone_values:numbers}",
    "book.trait.lone-exchange": "alone for {lone_values:numbers}, with an exchange",
    "book.trait.leader": "the player after the dealer leads",
    "book.trait.bid-only": "bidders score only their bid",
    "book.trait.win.on-bid": "only a made bid wins the match",
    "book.trait.win.first": "first to the target wins",
    "book.trait.win.highest": "the highest total at the target wins",
    "book.trait.joker": "a joker",
    "book.trait.stake": "{word} for {value}",
    "book.trait.set-loses": "any failed bid loses {set_loses}",
    "book.trait.lose-at": "a side loses at {lose_at}",
    "book.rule.ranks": "The ranks in the pack, from high to low. The jack must be among them.",
    "book.rule.copies": "How many of each card the pack has.",
    "book.rule.hand": "The cards dealt to each player. Any left over are the kitty.",
    "book.rule.win": (
        "What a side at the target needs in order to win: to make its bid or set the bidder (`on-result`), to make its"
        " bid (`on-bid`), or nothing more. If two reach it together, `first` favours the bidders, and `highest` the "
        "higher total."
    ),
    "book.rule.auction": (
        "Everyone calls once (`once`), or the calling goes on until all the others pass (`until-passed`). With "
        "`until-top` a bid of all the tricks or a lone bid ends it too."
    ),
    "book.rule.must-bid": "Who may not pass: the dealer when all the others have passed, or the first player to call.",
    "book.rule.min-bid": "The lowest bid.",
    "book.rule.min-no-trump": "The lowest bid at no-trump, if that is higher.",
    "book.rule.no-trump-low": "Whether there is a no-trump in which the lowest card wins.",
    "book.rule.name-trumps": "Whether each bid names its trumps, or the winner names them after the bidding.",
    "book.rule.dealer-equals": "Which bids the dealer may take over with an equal one: none, lone bids, or any.",
    "book.rule.leader": "Who leads to the first trick.",
    "book.rule.overtricks": "Whether the bidders score their extra tricks, or only their bid.",
    "book.rule.moon": "What a bid of all the tricks wins or loses. With `no` it is an ordinary bid.",
    "book.rule.lone": "What a lone bid for all the tricks wins or loses. With `no` there is no lone bid.",
    "book.rule.lone-kitty": "Whether a lone bidder takes the kitty.",
    "book.rule.lone-exchange": "The most cards that a lone bidder may exchange with partner.",
    "book.rule.exchange-order": (
        "Whether a lone bidder discards before seeing partner's cards (`blind`), or after (`partner-first`)."
    ),
    "book.rule.teams": (
        "How many teams six or eight players form. Six in three teams are three pairs, with partners opposite."
    ),
    "book.rule.joker": "Adds a joker, `BJ`, as the highest trump.",
    "book.rule.lose-at": "Of two sides, one whose total falls this low has lost.",
    "book.rule.set-loses": "What a failed bid loses, whatever its number. With `no` it loses the number bid.",
    "book.rule.big-pepper": (
        "What big pepper, a second and higher bid for all the tricks, wins or loses. With `no` there is none."
    ),
    "book.rule.lone-ladder": (
        "Lesser lone bids, each with its `value`: for `short` tricks fewer than all, or with an `exchange` of just "
        "that many cards."
    ),
    "book.rule.stakes": (
        "Further bids for all the tricks: the word for each, and what it wins or loses. They rank by that stake."
    ),
    "book.rule.least-exchange": "The fewest cards that a lone bidder may exchange.",
    "book.rule.unsaid-exchange": "How many cards a lone bid exchanges if it doesn't say.",
    "book.rule.words": (
        "The table's own words for bids. Each means `all` (the tricks), `big pepper`, `alone` or `alone, no exchange`."
    ),
    "book.ruling.target": "The match goes to {target:count.points}.",
    "book.ruling.all-pass": "If everyone passes, the deal is thrown in and the next dealer deals.",
    "book.ruling.odd-tables": "With an odd number of players, each is a side.",
    "book.ruling.tied-defenders": (
        "If two defenders are at the target after setting the bidder, the higher total wins, and equal totals play on."
    ),
    "book.ruling.several-partners": (
        "With six or more players, all of a lone bidder's partners sit out, and the next one after the bidder gives "
        "the cards in an exchange."
    ),
    "book.ruling.shooter": "A shooter takes the kitty, and exchanges no cards with partner.",
    "book.ruling.unsaid-exchange": "A moon that doesn't say how many cards it exchanges takes {unsaid_exchange}.",
    "book.ruling.after-top-bid": (
        "Even after a bid of all the tricks, the calling goes on until all the others have passed."
    ),
    "book.ruling.joker": "If there is a joker, it is the only trump at no-trump.",
    "book.ruling.big-pepper-ends": "Big pepper ends the calling at once.",
    "book.ruling.fewer-cards": "A lone bidder may exchange fewer than {lone_exchange:count.cards}, or none.",
    "book.ruling.moon-value": "A bid of all the tricks wins or loses {moon:count.points}.",
    "book.pack-joker": "The pack has {pack:count.cards}: {ranks} in each suit, and a joker.",
    "book.pack-copies-joker": (
        "The pack has {pack:count.cards}: {ranks} in each suit, with {n} of every card, and one joker."
    ),
    "book.bowers-under-joker": (
        "The highest trump is the joker. Next come the jack of trumps, called the right bower, and the other jack of "
        "the same colour, the left bower, and then the rest of the suit from the top down."
    ),
    "book.joker-at-no-trump": "The joker is then the only trump, and can't be played by someone who can follow suit.",
    "book.stake": "A higher bid for all the tricks, with more at stake, is {word}.",
    "book.failed-flat": (
        "If it takes fewer, it is set: it scores nothing for its tricks, and loses {set_loses:count.points} whatever "
        "it bid."
    ),
    "book.stake-score": "A bid of {word} wins or loses {value:count.points} instead.",
    "book.lose-at": "A side whose total is {lose_at} or lower after a deal has lost the match.",
    "book.credit.bid-euchre-pepper": (
        "These rules are as the Penguin Book of Card Games and Bicycle give them, in our own words."
    ),
    "book.ask.lone": "What is the highest lone bid worth?",
    "book.ask.auction": "How often does the bidding go round?",
    "book.ask.name-trumps": "When are trumps named?",
    "book.ask.must-bid": "Is anyone forced to bid?",
    "book.answer.no-lone": "nobody plays alone",
    "book.answer.once": "once",
    "book.answer.rounds": "until nobody bids higher",
    "book.answer.in-bid": "in the bid",
    "book.answer.after": "after the bidding",
    "book.answer.must-bid.nobody": "nobody",
    "book.answer.must-bid.dealer": "the dealer",
    "book.answer.must-bid.first": "the first player",
}
