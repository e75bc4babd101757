"""What a row of a score sheet can be in Bid Euchre, when it lacks the bid or the tricks."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from replay.core.completion import Completion, KnownRow, Share, nearest_first
from replay.core.moves import Bid, Contract, Taken
from replay.core.ruleset import Setup

from .deal import EuchreDeal
from .rules import EuchreRules


def completions(deal: EuchreDeal, row: KnownRow) -> Iterator[Completion]:
    """The bidders score by their bid and their tricks, and any other side scores its tricks."""
    assert row.contract is not None
    (bidder, contract), size, columns = row.contract, deal.setup.size, deal.columns
    bidders, bids = columns.side_of[bidder], [contract.bid]
    if contract.bid[:2] == ("bid", None):
        bids = [rung.as_bid(contract.bid.strain, size) for rung in deal.rules.ladder.values()]
    shares: list[list[Share[tuple[Bid, int]]]] = [[] for _ in columns]
    for side, seats in enumerate(columns.members):
        for bid, tricks in product(bids if side == bidders else bids[:1], row.tricks_for(seats, size)):
            score = _score(deal.rules, bid, tricks) if side == bidders else tricks
            shares[side].append((abs(row.score[side] - score), tricks, (bid, tricks)))
    takers = {bidder if bidder in seats else seats[0]: side for side, seats in enumerate(columns.members)}
    for miss, chosen in nearest_first(shares, size):
        taken = Taken(tuple(chosen[takers[seat]][1] if seat in takers else 0 for seat in deal.table.seats))
        yield Completion(miss, [(bidder, contract._replace(bid=chosen[bidders][0]))], taken)


@lru_cache(maxsize=4096)
def _score(rules: EuchreRules, bid: Bid, tricks: int) -> int:
    """What the bidders score with so many tricks. It is 0 for a bid that the rules refuse."""
    deal = EuchreDeal(rules, Setup(0, size := rules.schedule[0], None, score_only=True))
    deal.make(0, Contract(bid))
    deal.make(0, Taken((tricks, size - tricks, *[0] * (len(rules.table.seats) - 2))))
    return deal.outcome.score[0] if deal.outcome else 0
