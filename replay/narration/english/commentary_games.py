"""The commentary on all that comes before the play, and on declarations."""

from replay.narration.english import Messages
from replay.narration.english._agreement import agreeing

_MESSAGES: Messages = {
    "dealt.by": "{player:seat} deals {n:count.cards} to each player.",
    "dealt.each": "Each player is dealt {n:count.cards}.",
    "dealt.some": "The cards are dealt.",
    "dealt.ending": "We join the deal with {n:count.cards} left in each hand.",
    "dealt.score-only": "Only the bids and the tricks taken were recorded.",
    "dealt.unseen": "The hands weren't recorded.",
    "call.pass": "{player:seat} passes.",
    "call.bid": "{player:seat} bids {bid:bid}.",
    "call.nobody": "Nobody has bid.",
    "holds.trumps": ("{player:seat} holds one trump: {cards:row}.", "{player:seat} holds {n} trumps: {cards:row}."),
    "holds.trumps-now": (
        "{player:seat} now holds one trump: {cards:row}.",
        "{player:seat} now holds {n} trumps: {cards:row}.",
    ),
    "holds.would-be": (
        "That would give {player:seat} one trump: {cards:row}.",
        "That would give {player:seat} {n} trumps: {cards:row}.",
    ),
    "holds.aces": ("{player:seat} holds an ace.", "{player:seat} holds {n} aces."),
    "trumps.are": "{suit:strain} are trumps.",
    "trumps.none": "There are no trumps.",
    "trumps.rank": "From the top, the trumps are {trumps:row}.",
    "trumps.no-trump": "There are no trumps and no bowers: every suit ranks like {cards:row}.",
    "trumps.no-trump-low": (
        "There are no trumps, and low cards win: from the best down, every suit ranks like {cards:row}."
    ),
    "bela.about": (
        "In Bela two pairs play tricks, one card from each player, for the points on the cards. The pair that chooses"
        " trumps must take more than half of the points, or it scores nothing."
    ),
    "bela.pass": "The choice of trumps moves on to {player:seat}.",
    "bela.pass.2": "Now {player:seat} may call.",
    "bela.dealer-next": "That leaves {player:seat}, the dealer, who may not pass.",
    "bela.calls": "{player:seat} calls {suit:strain}.",
    "bela.call": "The first call stands: {suit:strain} will beat every other suit.",
    "bela.forced": "The other three passed, so the dealer has to call something.",
    "bela.ranking": (
        "From the top they rank {trumps:row}. The other suits go ace, ten, king, queen, jack, nine, eight, seven."
    ),
    "bela.needs": "As the callers, {side:seats} need {needs} of the {n:count.points}, or they fall.",
    "bela.needs-now": "With {n:count.points} now at stake, {side:seats} need {needs}.",
    "bela.first-lead": "The player after the dealer leads first, whoever called.",
    "bela.a-run": "the run {cards:row}",
    "bela.a-four": "four of a kind, {cards:row}",
    "bela.a-belot": "belot, all eight cards of a suit",
    "bela.declares": "{player:seat} declares {declaration}.",
    "bela.worth": "It is worth {n:count.points}.",
    "bela.belot": "That ends the deal at once, for {n:count.points} and the match.",
    "bela.contest-open": "It counts unless an opponent declares something better.",
    "bela.contest-adds": "This side has the best declaration so far, so this one is added to it.",
    "bela.contest-won": "That beats {player:seat}'s declaration: {why}.",
    "bela.contest-lost": "But {player:seat}'s declaration is better: {why}.",
    "bela.by-points": "the one with more points wins",
    "bela.by-four": "four of a kind beats a run of the same value",
    "bela.by-longer": "the longer run wins",
    "bela.by-higher": "at equal value the higher card wins",
    "bela.by-seat": "of two equal ones, the earlier player's wins",
    "bela.contest-over": "The declarations are settled: only {side:seats} score theirs, {n:count.points} in all.",
    "bela.undeclared": "{player:seat} could have declared {declaration}, worth {n}. After this card it is too late.",
    "bela.announces": "{player:seat} plays the {card:card} and announces bela.",
    "bela.announced": "Holding both the {cards:cards} is worth {n:count.points}.",
    "bela.unannounced": (
        "{player:seat} held bela, the {cards:cards}, and didn't announce it with this card. Its {n:count.points} are "
        "lost."
    ),
    "bela.costly": "Had {player:seat} announced that bela, the deal would have gone the other way.",
    "bela.safe": "{side:seats} have {own:count.points}: enough to pass, whatever happens now.",
    "bela.will-pass": "{side:seats} are now sure to pass.",
    "bela.doomed": "From here on {side:seats} can't pass: they need {needs}, and can end with {most} at most.",
    "bela.doomed-anyway": "From here on {side:seats} can't pass, even with bela.",
    "euchre.about": (
        "In Bid Euchre the players bid for the right to choose trumps. The highest bidder's side must then win as "
        "many tricks as it bid, or lose points."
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
    "alley.about": (
        "In Back Alley everyone bids a number of tricks, then tries to win at least that many. Making a bid earns "
        "points, and falling short costs them."
    ),
    "alley.fixed": "At this table {suit:strain} are always trumps.",
    "alley.turned": "The {card:card} is turned up, so {suit:strain} are trumps.",
    "alley.cut": "The pack was cut at the {card:card}, so {suit:strain} are trumps.",
    "alley.buried": (
        "The {first:card} is turned up and buried. Next comes the {card:card}, so {suit:strain} are trumps."
    ),
    "alley.turned-none": "The card shown for trumps is the {first:card}, so this deal has none.",
    "alley.blind": "This deal is bid blind, before anyone looks at their cards.",
    "alley.swaps": "{player:seat} gives up the {card:card}.",
    "alley.swapped": "With no trumps a blooper has no suit, so {player:seat} draws the {card:card} in its place.",
    "alley.redeal": "{player:seat} asks for a redeal.",
    "alley.redeal-why": "A hand with no ace, no picture card and no trump may do that.",
    "alley.declares-rainbow": "{player:seat} declares a rainbow.",
    "alley.bonus": "Holding equally many cards of each suit earns {n:count.points}, whatever happens in the play.",
    "alley.false-rainbow": "But {player:seat}'s hand is no rainbow, and the false claim will cost {n:count.points}.",
    "alley.extra-call": "Partner's board gives {player:seat} one more call.",
    "alley.board": "{side:seats} must take every trick, to win or lose {value:count.points}.",
    "alley.board-raised": (
        "Each further board raises the stake: {side:seats} must take every trick, for {value:count.points}."
    ),
    "alley.boston": "{side:seats} must take the first {n:count.tricks}, to win or lose {value:count.points}.",
    "alley.rainbow": (
        "A hand with equally many cards of each suit may stake {value:count.points} on taking {n:count.tricks} by "
        "itself. This also counts as a bid of {bid}."
    ),
    "alley.overridden": "It changes nothing: partner's bid is the one that counts.",
    "alley.pass": "A pass is a bid of no tricks.",
    "alley.pass.2": "That promises nothing.",
    "alley.pass-stays": "The side's bid stays at {n}.",
    "alley.adds-up": "Added to the {earlier} already bid, that commits {side:seats} to {n:count.tricks}.",
    "alley.adds-up.2": "Together {side:seats} have now bid {n:count.tricks}.",
    "alley.number": "That is a promise of at least {n:count.tricks}.",
    "alley.number.2": "{player:seat} counts on {n:count.tricks}.",
    "alley.bids-in": "The bids are in.",
    "alley.needs": "{needs:all}.",
    "alley.needs-bid": "{side:seats} [need/needs] {n:count.tricks}",
    "alley.needs-all": "{side:seats} [need/needs] every trick",
    "alley.needs-boston": "{side:seats} [need/needs] the first {n:count.tricks}",
    "alley.overbid": "The bids come to {bid} in a deal of {n:count.tricks}, so somebody must fail.",
    "alley.no-trumps": "With no trumps, the highest card of the suit led wins. Aces are high.",
    "alley.ranking": "The trumps rank {top:row} and so on, down to the {card:card}.",
    "alley.leads-number": "The highest bidder leads first.",
    "alley.leads-first-of-equals": "Of the highest bidders, the one whose turn came first leads.",
    "alley.leads-board": "The bid for all the tricks earns {player:seat} the first lead.",
    "alley.leads-last-board": "The last player to bid for all the tricks leads.",
    "alley.leads-boston": "The Boston earns {player:seat} the first lead.",
    "alley.leads-rainbow": "The first to bid a rainbow leads.",
}
MESSAGES = agreeing(_MESSAGES)
