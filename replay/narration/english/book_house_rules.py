"""What each house rule does."""

from replay.narration.english import Messages

MESSAGES: Messages = {
    "book.rule.title.house-rules": "House rules",
    "book.rule.head.rule": "rule",
    "book.rule.head.values": "values",
    "book.rule.head.value": "here",
    "book.rule.head.effect": "effect",
    "book.rule.how": (
        "If your table plays differently, put a line `rule NAME: VALUE` in the script for each difference."
    ),
    "book.rule.any-number": "a number from {low} up",
    "book.rule.range": "{low} to {high}",
    "book.rule.the-like": "the like",
    "book.rule.entry": "{effect} Values: {values}.",
    "book.rule.target": "The total that the match is played to.",
    "book.rule.direction": "Which way the turns and the deal go round.",
    "book.rule.stiglja": "The bonus for taking every trick.",
    "book.rule.shared-cards": "Whether a card may count both in a run and in a four.",
    "book.rule.trickless": "Who gets the declarations and bela of a side that takes no trick.",
    "book.rule.ranks": "The ranks in the pack, from high to low. The jack must be among them.",
    "book.rule.copies": "How many of each card the pack has.",
    "book.rule.hand": "The cards dealt to each player. Any left over are the kitty.",
    "book.rule.win": (
        "What a side at the target needs in order to win: to make its bid or set the bidder (`on-result`), to make "
        "its bid (`on-bid`), or nothing more (`first`)."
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
    "book.rule.teams": "How many teams six players form.",
    "book.rule.schedule": (
        "The cards dealt, deal by deal. `13-1` counts down, `2-13` counts up, and `13x26` is 26 deals of 13."
    ),
    "book.rule.trump": "Whether a card is turned for trumps, or one suit is always trumps.",
    "book.rule.boards": (
        "Whether each board at the table multiplies the stake, or each side has its own single and double board."
    ),
    "book.rule.boston": "Adds Boston, a bid to take the first six tricks, in deals of seven cards or more.",
    "book.rule.rainbow": (
        "Rewards a hand with equally many cards of each suit: as a bid in deals of 4 cards, or of 4, 8 and 12, or as "
        "a `free` bonus in deals of 4."
    ),
    "book.rule.redeal": (
        "Lets a player with no ace, picture or trump ask for a new deal, in deals of six cards or more."
    ),
    "book.rule.partner-blooper": "Which trump you must play when your partner leads the big blooper.",
    "book.rule.second-deuce": "Makes the two of the trump suit the second-highest trump.",
}
