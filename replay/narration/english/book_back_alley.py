"""The rules of Back Alley."""

from replay.narration.english import Messages

MESSAGES: Messages = {
    "book.back-alley.blurb": (
        "Hands shrink and grow again, everyone bids their tricks, and two bloopers top the trumps."
    ),
    "book.back-alley.title.ranking": "Trumps, and how the cards rank",
    "book.back-alley.title.boards": "Bidding all the tricks",
    "book.back-alley.title.boston": "Boston",
    "book.back-alley.title.rainbows": "Rainbows",
    "book.back-alley.head.stake": "points won or lost",
    "book.back-alley.head.one-card": "with one card",
    "book.back-alley.head.bonus": "bonus",
    "book.back-alley.head.own-tricks": "tricks to take",
    "book.back-alley.head.made": "made, a trick",
    "book.back-alley.head.failed": "failed, a trick",
    "book.back-alley.aim": (
        "In each deal, everyone says how many tricks they expect to take. Tricks that you bid are worth much more "
        "than extra ones, but falling short costs points. So bid as many as you can take, and no more. The highest "
        "total after {deals:count.deals} wins."
    ),
    "book.back-alley.pack-jokers": (
        "The pack has {pack:count.cards}: {ranks} in each suit, and two jokers that can be told apart."
    ),
    "book.back-alley.deals": "The number of cards dealt to each player follows a schedule: {sizes}.",
    "book.back-alley.sizes.one": "{first}",
    "book.back-alley.sizes.same": "{first} for {deals:count.deals}",
    "book.back-alley.sizes.up": "{first} up to {last}",
    "book.back-alley.sizes.down": "{first} down to {last}",
    "book.back-alley.sizes.then": ", then ",
    "book.back-alley.fixed-trump": "Trumps are always {trump:strain}, and no card is turned.",
    "book.back-alley.turned": "After dealing, the dealer turns up the next card, and its suit is trumps.",
    "book.back-alley.cut": "When the whole pack is dealt, it is cut for trumps beforehand instead.",
    "book.back-alley.turned-joker.swap": (
        "If a joker is turned there are no trumps, and whoever holds the other joker swaps it for the next undealt "
        "card before the bidding."
    ),
    "book.back-alley.turned-joker.bury": (
        "If a joker is turned it is buried, and the next card is turned. If no card is left, there are no trumps."
    ),
    "book.back-alley.turned-deuce.its-suit": (
        "The {deuce:card}, turned or cut, makes its own suit trumps like any other card."
    ),
    "book.back-alley.turned-deuce.no-trump": (
        "If the {deuce:card} is turned or cut there are no trumps, and it is a plain card of its suit."
    ),
    "book.back-alley.aces-high": "Aces are high.",
    "book.back-alley.bloopers": (
        "The jokers are the two highest trumps: the big blooper (BJ), and then the little blooper (LJ). They belong "
        "to the trump suit."
    ),
    "book.back-alley.high-deuce": (
        "The {deuce:card} ranks above the ace of trumps. It belongs to the trump suit, and not to the suit printed on "
        "it."
    ),
    "book.back-alley.high-deuce-at-home": "The {deuce:card} ranks above the ace of trumps.",
    "book.back-alley.second-deuce": "The two of the trump suit comes just below it, unless that is the same card.",
    "book.back-alley.ranking-example": "With {trump:strain} as trumps, the cards rank like this.",
    "book.back-alley.trumpless": (
        "In a deal of {trumpless_cards:count.cards} or more that has a trump suit, everyone must hold a trump. If "
        "someone doesn't, the deal is thrown in before any bid, and the same dealer deals again."
    ),
    "book.back-alley.bidding": (
        "Starting after the dealer, each player calls once: a number of tricks, or a pass, which is a bid of none. A "
        "bid needn't be higher than those before it."
    ),
    "book.back-alley.highest.all": "The number may be as high as the cards dealt.",
    "book.back-alley.highest.one-less": (
        "The highest number is one less than the cards dealt; taking every trick is a bid of its own."
    ),
    "book.back-alley.highest.mixed": (
        "The number may be as high as the cards dealt, or one less in a deal where “{board}” can be bid."
    ),
    "book.back-alley.bids-add-up": (
        "Partners' numbers add up to their side's bid, even if that comes to more tricks than there are."
    ),
    "book.back-alley.bids-apart": "Each player's bid stands alone: partner's tricks don't help to make it.",
    "book.back-alley.no-boards": "There are no boards.",
    "book.back-alley.blind": "In the deals of {blind_cards:count.cards}, everyone bids before looking at their cards.",
    "book.back-alley.all-pass.next-dealer": (
        "If everyone passes, the deal is thrown in, and the next dealer deals the same number of cards."
    ),
    "book.back-alley.all-pass.same-dealer": (
        "If everyone passes, the deal is thrown in, and the same dealer deals it again."
    ),
    "book.back-alley.redeal": (
        "With {redeal_cards:count.cards} or more, a player who holds no ace, picture or trump may ask for a redeal in "
        "place of a bid. The same dealer then deals again."
    ),
    "book.back-alley.board": (
        "A bid of “{board}” promises that your side will take every trick. It replaces any numbers that the side has "
        "bid."
    ),
    "book.back-alley.board-alone": "A bid of “{board}” promises that you will take every trick yourself.",
    "book.back-alley.board-size": (
        "It may be bid only in a one-card deal.",
        "It may be bid only in deals of {n} cards or fewer.",
    ),
    "book.back-alley.board-after-number": "Someone must already have bid a number.",
    "book.back-alley.board-number": "Bidding the number of all the tricks means the same.",
    "book.back-alley.boards.single": "Several players may make this bid, and it is never multiplied.",
    "book.back-alley.boards.multiplied": (
        "The second board at the table is a double board, the third a triple, and so on, whoever bids them."
    ),
    "book.back-alley.boards.independent": (
        "Each side's boards are its own affair. Its first is a single board, and a partner may raise that to a double "
        "board, but no higher. If your partner bids a single board after you have called, you get one more call after "
        "the dealer's: double board, or pass."
    ),
    "book.back-alley.board-highest": "Only a side's highest board counts.",
    "book.back-alley.board-stakes": "Taking every trick wins the stake below, and missing even one loses it.",
    "book.back-alley.stake.each": "{each} for each card in a hand",
    "book.back-alley.stake.each-and-flat": "{each} for each card in a hand, plus {board_flat}",
    "book.back-alley.boston": (
        "With {least:count.cards} or more, a player may bid Boston: their side will take the first "
        "{boston_tricks:count.tricks}."
    ),
    "book.back-alley.boston-score": (
        "That wins {boston_value:count.points} and 1 for each further trick, or loses {boston_value}."
    ),
    "book.back-alley.boston-rank": (
        "Boston replaces the side's numbers, and the side's bid for all the tricks replaces Boston. For the first "
        "lead it ranks between the two, and of two Bostons the first leads."
    ),
    "book.back-alley.rainbow": "In the deals shown below, a hand with equally many cards of each suit is a rainbow.",
    "book.back-alley.rainbow-joker": "A joker counts as a trump.",
    "book.back-alley.rainbow-deuce": "The {deuce:card} counts as a trump.",
    "book.back-alley.rainbow-free": (
        "Declare it just before you bid, and then bid as usual. The bonus doesn't depend on your tricks and doesn't "
        "affect the lead, but it is lost if the deal is thrown in."
    ),
    "book.back-alley.false-rainbow.refused": "You may declare only a rainbow that you hold.",
    "book.back-alley.false-rainbow.costs": (
        "You may declare a rainbow that you don't hold, but that costs as much as a true one gives."
    ),
    "book.back-alley.rainbow-bid": (
        "Its holder may bid “rainbow”, which counts as bidding the number of tricks in the table."
    ),
    "book.back-alley.rainbow-plus": "“Rainbow plus 1” bids one trick more, and so on up to the highest number.",
    "book.back-alley.rainbow-stake": (
        "The bidder must personally take the tricks in the table. The side then wins the stake, or else loses it, on "
        "top of its other score. The first rainbow bidder makes the first lead, ahead of every other bid."
    ),
    "book.back-alley.lead": (
        "The player who bid the highest number leads to the first trick; of equals, the one who bid first."
    ),
    "book.back-alley.lead.last": "But if anyone bid “{board}”, the last to do so leads.",
    "book.back-alley.lead.first": "But if anyone bid “{board}”, the first to do so leads.",
    "book.back-alley.lead.independent": (
        "But if anyone bid board, the highest board leads; of equals, the player whose first turn came earlier."
    ),
    "book.back-alley.must-trump": (
        "Everyone must follow the suit led if they can, though nobody has to beat it. If you have none of that suit, "
        "you must play a trump if you hold one. But if the trick has already been trumped, you must overtrump if you "
        "can, and otherwise may play anything."
    ),
    "book.back-alley.trump-lead.free": "Any card may be led, trumps included.",
    "book.back-alley.trump-lead.broken": (
        "You may not lead a trump until one has been played to an earlier trick, unless you hold nothing but trumps."
    ),
    "book.back-alley.trump-lead.board": (
        "A player who bid “{board}” may lead trumps from the start; this doesn't extend to a partner."
    ),
    "book.back-alley.trump-lead.deuce": (
        "You may not lead a trump, even after trumps have been played, unless you hold nothing else. The exception is "
        "the {deuce:card}: it may be led at any time, and when it is led as a trump everyone else must play their "
        "highest trump. Its leader may then go on leading trumps for as long as they keep winning."
    ),
    "book.back-alley.big-blooper": "When the big blooper is led, each opponent must play their highest trump.",
    "book.back-alley.partner-blooper.highest": "So must the leader's partner.",
    "book.back-alley.partner-blooper.any": "The leader's partner may play any trump.",
    "book.back-alley.partner-blooper.lowest": "The leader's partner must play their lowest.",
    "book.back-alley.little-blooper": "When the little blooper is led, everyone else must play their lowest trump.",
    "book.back-alley.scores-apart": "Each player is scored separately, and then partners add their scores together.",
    "book.back-alley.made": (
        "Taking at least the tricks bid scores {made_per_trick:count.points} for each trick bid, and 1 for each extra "
        "trick."
    ),
    "book.back-alley.failed.bid": (
        "Taking fewer loses {failed_per_trick:count.points} for each trick bid, however near the miss."
    ),
    "book.back-alley.failed.short": "Taking fewer loses {failed_per_trick:count.points} for each trick short.",
    "book.back-alley.no-bid": "With nothing bid, each trick scores 1.",
    "book.back-alley.one-card-pass": "In a one-card deal, though, a pass scores nothing even with the trick.",
    "book.back-alley.score-example": "Here are a few cases from a deal of {n:count.cards}.",
    "book.back-alley.match": (
        "The match ends after {deals:count.deals}, not counting any that were thrown in. The highest total wins, and "
        "equal totals share the win."
    ),
    "book.back-alley.trait.alone": "no partners",
    "book.back-alley.trait.no-jokers": "no jokers",
    "book.back-alley.trait.high-deuce": "the {deuce:card} is the top trump",
    "book.back-alley.trait.fixed-trump": "{trump:strain} are always trumps",
    "book.back-alley.trait.blind": "{blind_cards:count.cards} bid unseen",
    "book.back-alley.trait.no-boards": "no boards",
    "book.back-alley.trait.small-boards": "“{board}” only in small deals",
    "book.back-alley.trait.independent": "independent boards",
    "book.back-alley.trait.boston": "Boston",
    "book.back-alley.trait.rainbows": "rainbows",
    "book.back-alley.trait.must-trump": "you must trump",
    "book.back-alley.trait.apart": "partners score separately",
    "book.back-alley.trait.short": "only the tricks short cost points",
    "book.back-alley.trait.deals": "{deals:count.deals}",
}
