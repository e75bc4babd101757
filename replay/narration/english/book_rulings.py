"""Our rulings, by the keys that the versions' files give them."""

from replay.narration.english import Messages

MESSAGES: Messages = {
    "book.ruling.title.rulings": "Our rulings",
    "book.ruling.ours": (
        "Where the sources are silent or disagree, we had to decide. These rulings, marked †, are ours. They hold "
        "unless a house rule says otherwise."
    ),
    "book.ruling.none": "The sources settle everything in this version, so it needs no ruling of ours.",
    "book.ruling.declarations": (
        "Declarations count only when declared, after the call and before that player's first card. The guide leaves "
        "them out, so their values, the order that settles which is best, belot and bela follow common practice."
    ),
    "book.ruling.stiglja": "Štiglja adds {stiglja:count.points}.",
    "book.ruling.trickless": (
        "A side that takes every trick also gets the other side's bela, and its declarations unless they were beaten."
    ),
    "book.ruling.equal-totals": "If both sides reach the target with equal totals, play goes on.",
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
    "book.ruling.shared-win": "Equal highest totals after the last deal share the win.",
    "book.ruling.only-trumps": "A player who holds nothing but trumps may lead one, even if none has been played.",
    "book.ruling.highest-number": (
        "In a deal that has no bid for all the tricks, the highest number is the number of cards dealt."
    ),
    "book.ruling.bort": "`bort` is accepted for `board` in every game that has boards.",
    "book.ruling.cut-joker": "When the pack is cut for trumps and the cut shows a joker, it is cut again.",
    "book.ruling.extra-call": (
        "With `boards: independent`, a player whose partner bids a single board after them gets one more call, after "
        "the dealer's: double board or pass."
    ),
    "book.ruling.boston": (
        "With `boston: yes`, a side's board replaces its Boston. For the lead, Boston ranks above numbers and below "
        "boards, and the first of two Bostons leads."
    ),
    "book.ruling.rainbow": (
        "With a `rainbow` rule, a joker or a high deuce counts as a trump. The first player to bid a rainbow leads, "
        "even ahead of a board."
    ),
    "book.ruling.free-rainbow": "A rainbow that is declared and not bid gives nothing if the deal is thrown in.",
    "book.ruling.redeal-size": (
        "With `redeal: yes`, asking for a redeal with fewer than {redeal_cards:count.cards} is a `false-declaration`."
    ),
    "book.ruling.blind": (
        "The lack of boards, the buried joker and the scoring hold in every deal, and not only in those bid unseen."
    ),
    "book.ruling.six-schedule": "The deals go from 8 cards down to 1 and back.",
    "book.ruling.all-as-board": (
        "For the first lead, for leading trumps and for partner's number, “all” counts as a board."
    ),
    "book.ruling.trumpless": "When a hand without a trump throws the deal in, the same dealer deals again.",
    "book.ruling.never-broken": "Playing trumps never opens them, so `broken: yes` in an ending has no effect.",
    "book.ruling.deuce-in-rainbow": "In a rainbow the 2♦ counts as a trump.",
    "book.ruling.board-plus-ten": "A board wins or loses {board_per_trick} for each card in a hand, plus {board_flat}.",
    "book.ruling.no-duty-to-trump": "A player who can't follow suit needn't trump.",
}
