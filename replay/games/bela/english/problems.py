"""Why a move or a house rule of Bela is refused."""

from replay.i18n.english import Messages

MESSAGES: Messages = {
    "wrong-claim.misses-sweep": "the {card:card} gives up the štiglja that the {best:any-card} makes",
    "wrong-claim.allows-sweep": "the {card:card} allows a štiglja, which the {best:any-card} stops",
    "bid-not-allowed.suit-only": "a call in Bela is a pass or a suit, and nothing more",
    "must-bid.call": "the other three have passed, so {player:seat}, the dealer, must call a suit",
    "false-declaration.early": "declarations come after trumps are called",
    "false-declaration.late": "{player:seat} has played a card, and it is too late to declare",
    "false-declaration.nothing": "{cards:row} is neither a run of three or more nor a four that scores",
    "false-declaration.no-declarations": "runs and fours aren't declared at this table",
    "false-declaration.no-bela": "bela isn't played at this table",
    "false-declaration.not-held": "{player:seat} doesn't hold the {cards:any-card}",
    "false-declaration.twice": "{player:seat} has already declared these cards",
    "false-declaration.two-runs": "{player:seat} has already used {cards:cards} in another run",
    "false-declaration.shared": "{cards:cards} can't count in both a run and a four at this table",
    "false-declaration.bela-card": "bela is announced with the king or queen of trumps: the {cards:any-card}",
    "false-declaration.bela-late": "bela must be announced with the first of the {cards:cards}",
    "false-declaration.bela-not-held": "bela needs both the {cards:cards} in {player:seat}'s hand",
    "unknown-rule.two-sides-only": "{word:code} needs two sides, and here each player has a score of their own",
    "unknown-rule.three-only": "{word:code} is a house rule of Bela for three",
    "bad-rule.other-ranks": "`trumps` and `plain` must list the same ranks",
    "bad-rule.none-undealt": "`undealt` is {word:code}, but the whole pack is dealt",
    "bad-rule.seen-above-hand": "`seen` is {seen}, and can be at most the {hand:count.cards} in a hand",
    "bad-rule.turned-needs-round": "a turned card is offered to each player in turn, so `calling` must be `round`",
    "bad-rule.no-single-opponent": (
        "with {players:count.players} there is no one opposing side, so `trickless` must be `nobody`"
    ),
    "bad-rule.rank-not-in-pack": "{rule:code} needs the rank {word:code}, which isn't in the pack",
    "bad-turned.only-one": "only one card is turned in this game",
    "out-of-turn.first-calls": "it is {turn:seat}, the player after the dealer, who must call",
    "help.out-of-turn.first-calls": "if your table passes the call round, write `rule calling: round`",
    "must-bid.first": "{player:seat} sits after the dealer, and so must call a suit",
    "help.must-bid.first": "if your table passes the call round, write `rule calling: round`",
    "must-bid.dealer": "the others have passed, so {player:seat}, the dealer, must call a suit",
    "must-bid.second-round": (
        "this is the last call of the second round, so {player:seat}, the dealer, must call a suit"
    ),
    "bid-not-allowed.turned-suit": "in the first round only the turned suit, {suit:strain}, may be called",
    "bid-not-allowed.passed-suit": (
        "the turned suit, {suit:strain}, was passed, and the second round is for the other suits"
    ),
    "wrong-exchange.no-discards": "no cards are to be discarded here",
    "wrong-exchange.discard-count": "{player:seat} must discard {n:count.cards}, not {found}",
    "wrong-exchange.swap-early": "the seven is swapped after trumps are called",
    "wrong-exchange.swap-late": "the seven must be swapped before any declaration or card",
    "wrong-exchange.swap-suit": "the turned card can be taken only if its suit, {suit:strain}, is trumps",
    "wrong-exchange.swap-not-held": "{player:seat} doesn't hold the {card:card}, and so can't swap",
    "wrong-exchange.swap-picked-up": (
        "{player:seat} can't swap the {card:card}, which wasn't among the first {n:count.cards}"
    ),
    "wrong-exchange.swap-card": "only the {card:card} may be swapped for the turned card",
    "false-declaration.undiscarded": "declarations come after {turn:seat} has discarded",
    "incomplete.suit": "the contract doesn't say which suit is trumps",
    "help.incomplete.suit": "the suit may be left out only in a record that has `points:` and no cards",
    "incomplete.points": "the card points of {side:seat} aren't given, and don't follow from the others",
    "help.incomplete.points": "write them after `points:`, with the last trick and without štiglja",
    "incomplete.first-out": "{sides:seats} each reach the target, and the points don't show who went out first",
    "help.incomplete.first-out": "say who was first with `winner:`",
    "wrong-claim.points-sum": "the card points add up to {found}, and the deal has {n}",
    "wrong-claim.result-played": "a side went out in this deal, so the call was neither made nor failed",
    "help.wrong-claim.points-sum": "count the last trick, but not declarations or štiglja",
    "wrong-claim.points-range": "the card points add up to {found}, and a deal has from {least} to {most}",
    "wrong-claim.points-in-tricks": "{side:seat} can't have {found:count.points} from {n:count.tricks}",
    "wrong-claim.no-sweep": "the row's other figures don't show this štiglja",
    "wrong-claim.unmarked-sweep": "{side:seat} took every trick, and the štiglja isn't marked",
    "wrong-claim.sweep-bonus": "a štiglja is worth {n}, not {found}",
    "wrong-claim.no-such-points": "no tricks add up to {found:count.points}",
    "wrong-claim.no-such-declarations": "no declarations add up to {found}",
    "wrong-claim.declared-trickless": (
        "{side:seat} took no trick, and so can't be credited with {found} for declarations"
    ),
    "help.wrong-claim.declared-trickless": (
        "write declarations for whoever scores them; if a trick without points was taken, say so with `taken:`"
    ),
    "wrong-claim.both-declared": (
        "only one side scores its declarations, and the other can have at most the {n} for bela"
    ),
    "wrong-claim.both-declared-no-bela": "only one side scores its declarations",
}
