"""Why a move or a house rule of Bid Euchre is refused."""

from replay.i18n.english import Messages

MESSAGES: Messages = {
    "unknown-rule.no-lone-bid": "{word:code} needs a lone bid, and {game:code} has none unless `rule lone:` adds it",
    "unknown-rule.fixed-teams": "{word:code} needs six or eight players, who can form more than two teams",
    "unknown-rule.two-sides": "{word:code} needs two sides, so that one wins when the other loses",
    "bad-rule.no-bowers": "the pack needs its jacks, which are the bowers",
    "bad-rule.above-hand": "{rule:code} is {value}, and can be at most the {hand:count.cards} in a hand",
    "bad-rule.lone-too-small": "`lone` must be worth more than the lesser lone bid, which is worth {value}",
    "bad-rule.big-too-small": (
        "{word:code} must be worth more than the bid for all the tricks below it, which is worth {value}"
    ),
    "bad-rule.word": (
        "{word:code} can't be a bid: it must be a word of three letters or more that means nothing else in a script"
    ),
    "bad-rule.big-pepper": "{word:code} has a setting of its own, `big-pepper`",
    "not-in-hand.received": "{player:seat} discards before seeing the {card:card} that partner gives",
    "bid-too-low": "{bidder:seat} has bid {high:bid}, so {player:seat} must go higher or pass",
    "bid-too-low.minimum": "the lowest bid is {least}",
    "bid-too-low.no-trump": "the lowest bid at no-trump is {least}",
    "bid-not-allowed.no-lone-bid": "nobody goes alone at this table",
    "bid-not-allowed.needs-strain": "in this game the bid itself names a suit or no-trump",
    "bid-not-allowed.bare-number": "in this game a bid is a bare number, and the winner names trumps afterwards",
    "bid-not-allowed.strain": "this game has no {strain:strain}",
    "bid-not-allowed.number": "this bid takes a number of tricks from {low} to {high}",
    "bid-not-allowed.lone-tricks": "a lone bid is for {allowed:numbers} tricks",
    "bid-not-allowed.exchange": "the number of cards that a lone bidder may exchange is {allowed:numbers}",
    "bid-not-allowed.no-exchange": "no cards are exchanged with this bid",
    "must-bid.dealer": "the others have passed, so {player:seat}, the dealer, must bid at least {least}",
    "must-bid.first": "{player:seat} calls first, and so must bid at least {least}",
    "wrong-exchange.discards": "{player:seat} must discard {n:count.cards}, not {found}",
    "wrong-exchange.gives": "{player:seat} must give {n:count.cards}, not {found}",
    "wrong-exchange.none-due": "no cards are to be exchanged here",
}
