"""The commentary on Bid Euchre: its bids, its rules in full, and its score."""

from replay.i18n.english import Messages, agreeing

_MESSAGES: Messages = {
    "holds.trumps-now": (
        "{player:seat} now holds one trump: {cards:row}.",
        "{player:seat} now holds {n} trumps: {cards:row}.",
    ),
    "holds.would-be": (
        "That would give {player:seat} one trump: {cards:row}.",
        "That would give {player:seat} {n} trumps: {cards:row}.",
    ),
    "trumps.rank": "From the top, the trumps are {trumps:row}.",
    "trumps.no-trump": "There are no trumps and no bowers: every suit ranks like {cards:row}.",
    "trumps.no-trump-low": (
        "There are no trumps, and low cards win: from the best down, every suit ranks like {cards:row}."
    ),
    "trumps.joker.no-trump": "The joker is the only trump, and there are no bowers: every suit ranks like {cards:row}.",
    "trumps.joker.no-trump-low": (
        "The joker is the only trump, and low cards win: from the best down, every suit ranks like {cards:row}."
    ),
    "euchre.about": (
        "In Bid Euchre the players bid for the right to choose trumps. The highest bidder's side must then win as "
        "many tricks as it bid, or lose points."
    ),
    "euchre.about-alone": (
        "In Bid Euchre the players bid for the right to choose trumps. The highest bidder must then win as many "
        "tricks as were bid, or lose points."
    ),
    "euchre.kitty": ("The card left over is the kitty.", "The {n} cards left over are the kitty."),
    "euchre.no-bid-yet": "There is no bid yet.",
    "euchre.no-bid-yet.2": "The bidding is still open.",
    "euchre.dealer-next": "That leaves {player:seat}, the dealer, who may not pass.",
    "euchre.stands": "{player:seat} still has the highest bid: {bid:bid}.",
    "euchre.stands.2": "The bid to beat is unchanged: {bid:bid}.",
    "euchre.partner-stands": "Partner has the highest bid so far: {bid:bid}.",
    "euchre.auction-over": "That ends the bidding, and {player:seat} wins it.",
    "euchre.forced-dealer": "The others passed, so the dealer has to bid.",
    "euchre.forced-first": "At this table the first player has to bid.",
    "euchre.tops": "That outbids {player:seat}, who bid {bid:bid}.",
    "euchre.tops.2": "That is higher than {player:seat}'s bid: {bid:bid}.",
    "euchre.equals": "The dealer may take the bid by merely equalling {player:seat}'s.",
    "euchre.promise-suit": (
        "It is an offer to take at least {n:count.tricks}[ as a team/], with {suit:strain} as trumps."
    ),
    "euchre.promise-no-trump": (
        "It is an offer to take at least {n:count.tricks}[ as a team/], with no suit as trumps."
    ),
    "euchre.promise-no-trump-low": (
        "It is an offer to take at least {n:count.tricks}[ as a team/], with no trumps and low cards winning."
    ),
    "euchre.promise-bare": ("It is an offer to take at least {n:count.tricks}[ as a team/]. Trumps are named later."),
    "euchre.lone": "It means taking {n:count.tricks} with no help from partner, to win or lose {value:count.points}.",
    "euchre.moon": "A bid for every trick wins or loses {value:count.points}.",
    "euchre.names": "{player:seat} names {strain:strain}.",
    "euchre.naming": "The winner of the bidding chooses the trumps, or to play without.",
    "euchre.written": "{player:seat} has won the bidding: {bid:bid}.",
    "euchre.unrecorded": "The other calls weren't recorded.",
    "euchre.contract": "{player:seat} has the contract: {bid:bid}.",
    "euchre.needs-bid": "{side:seats} [need/needs] {n} of the {size:count.tricks}.",
    "euchre.needs-moon": "{side:seats} [need/needs] every trick, with {value:count.points} at stake.",
    "euchre.needs-lone": "{player:seat} needs {n:count.tricks} alone, with {value:count.points} at stake.",
    "euchre.sits-out": ("{players:seats} sits out.", "{players:seats} sit out."),
    "euchre.takes-kitty": "{player:seat} picks up the kitty.",
    "euchre.kitty-holds": "It holds {cards:row}.",
    "euchre.kitty-owes": "Now {player:seat} must discard any {n:count.cards}.",
    "euchre.discards": "{player:seat} discards {n:count.cards}.",
    "euchre.discards-cards": "Out of play, face down: {cards:row}.",
    "euchre.gives": "{player:seat} gives partner {n:count.cards}.",
    "euchre.gives-cards": "Across the table, face down: {cards:row}.",
    "euchre.exchange-blind": "Each chooses without seeing the other's cards.",
    "euchre.exchange-partner-first": "The lone bidder sees the gift before discarding.",
    "euchre.bidder-leads": "The highest bidder leads first.",
    "euchre.after-dealer-leads": "At this table the player after the dealer leads first.",
    "euchre.next-leads": "The player after the dealer sits out, so the next one leads.",
    "adopted.left-bower": "The {card:card} is the left bower: a trump, not a {suit:strain.one}.",
    "adopted.third-trump": "The {card:card} is the left bower: a trump, not a {suit:strain.one}.",
    "wins.right-bower": "The {card:card} is the right bower, the highest trump of all.",
    "wins.right-bower.2": "No trump ranks above the {card:card}, the right bower.",
    "wins.left-bower": "The {card:card} is the left bower, which only the right bower beats.",
    "wins.second-trump": "The {card:card} is the right bower, which only the joker beats.",
    "wins.third-trump": "The {card:card} is the left bower, which only the joker and the right bower beat.",
    "euchre.made": "{side:seats} [make/makes] the bid, and [score/scores] {n}.",
    "euchre.failed": "{side:seats} [are/is] set, and [lose/loses] {n}.",
    "euchre.made-tricks": "On a bid of {bid}, {side:seats} took {n}, at a point a trick.",
    "euchre.made-bid-only": "{side:seats} took {n:count.tricks}, but at this table the bidders score only their bid.",
    "euchre.made-value": "This bid scores its own value, in place of a point a trick.",
    "euchre.failed-bid": "On a bid of {bid}, {side:seats} took {n}. Falling short costs the whole bid.",
    "euchre.failed-value": "Needing {bid:count.tricks}, {side:seats} took {n}. That costs the whole value of the bid.",
    "euchre.defence-scores": "{side:seats} [score/scores] {n}, a point for each trick taken.",
    "euchre.defence-blank": "{side:seats} took no trick, and [score/scores] nothing.",
    "euchre.others-score": "The others score a point a trick: {scores:figures}.",
    "euchre.big": "It is a higher bid for every trick, and wins or loses {value:count.points}.",
    "euchre.failed-flat": "On a bid of {bid}, {side:seats} took {n}. At this table any failed bid costs {value}.",
    "standing.won-behind": "A higher total isn't enough: the side that won this deal counts first.",
    "standing.on-bid": "{side:seats} [have/has] reached {target}, but can win only by making a bid.",
    "standing.on-result": (
        "{side:seats} [have/has] reached {target}, but can win only by making a bid or setting the bidder."
    ),
    "standing.lost": "A total of {limit} or lower loses the match.",
    "sum.bid-made": "bid of {bid} made",
    "sum.bid-failed": "bid {bid}, took {taken}",
    "sum.lone-made": "lone bid made",
    "sum.lone-failed": "lone bid failed, with {taken} of {bid}",
    "sum.moon-made": "bid for every trick made",
    "sum.moon-failed": "bid for every trick failed, with {taken} of {bid}",
    "sum.big-made": "big pepper made",
    "sum.big-failed": "big pepper failed, with {taken} of {bid}",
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
    "in-full.bowers.under-joker": (
        "The joker is the highest card. Next come the jack of trumps, the right bower, and the other jack of that "
        "colour, the left bower, which is a trump and no longer belongs to its own suit. In the other suits the ace is"
        " highest."
    ),
    "euchre.noted": "{side:seats} [have/has] the contract: {bid:bid}.",
}
MESSAGES = agreeing(_MESSAGES)
