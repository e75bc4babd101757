"""A row of a score sheet that leaves some things out, and the ways in which a family may complete it."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple, TypeAlias, TypeVar

from replay.core.moves import Bid, Contract, Move, Taken
from replay.core.table import Seat

T = TypeVar("T")
# One player, or all of a side.
Seats: TypeAlias = tuple[Seat, ...]
# One way for a column to have fared: how far its score is from the row's, its tricks, and how it came about.
Share: TypeAlias = tuple[int, int, T]


class KnownRow(NamedTuple):
    """What a row says. ``points`` and ``declared`` go by the column, with None for what it leaves out.

    A game that has a ``contract`` is always given one, though its bid may have no number.
    """

    contract: tuple[Seat, Contract] | None
    bids: dict[Seats, tuple[Bid, ...]]
    tricks: dict[Seats, int]
    points: tuple[int | None, ...]
    declared: tuple[int | None, ...]
    score: tuple[int, ...]
    says_no_sweep: bool

    def miss(self, score: Sequence[int]) -> int:
        """How far these scores are from those written."""
        return sum(abs(own - written) for own, written in zip(score, self.score, strict=True))

    def tricks_for(self, seats: Seats, size: int) -> range:
        """The tricks that these players may have taken between them."""
        each = [self.tricks.get((seat,)) for seat in seats]
        least = self.tricks.get(seats, sum(filter(None, each)))
        return range(max(least, 0), (least if seats in self.tricks or None not in each else size) + 1)


class Completion(NamedTuple):
    """The moves of a whole deal, which the rules have yet to judge. Its score is at least ``miss`` from the row's."""

    miss: int
    calls: Sequence[tuple[Seat, Move]]
    taken: Taken


def nearest_first(columns: Sequence[Sequence[Share[T]]], size: int) -> Iterator[tuple[int, tuple[T, ...]]]:
    """Each choice of a share for every column whose tricks add up to ``size``, with its whole miss, the least first."""
    # For the columns from each one on, the least miss with each number of tricks.
    least = [{0: 0}]
    for shares in reversed(columns):
        own = {tricks: miss for miss, tricks, _ in sorted(shares, key=lambda share: -share[0])}
        sums = ((miss + more, tricks + rest) for tricks, miss in own.items() for rest, more in least[0].items())
        least.insert(0, {tricks: miss for miss, tricks in sorted(sums, reverse=True)})
    order = count()
    waiting: list[tuple[int, int, int, int, tuple[T, ...]]] = []
    waiting += [(least[0][size], 0, 0, size, ())] if size in least[0] else []
    while waiting:
        whole, _, _, left, chosen = heappop(waiting)
        if (at := len(chosen)) == len(columns):
            yield whole, chosen
            continue
        for miss, tricks, how in columns[at]:
            if (rest := least[at + 1].get(left - tricks)) is not None:
                heappush(
                    waiting, (whole - least[at][left] + miss + rest, -at, next(order), left - tricks, (*chosen, how))
                )
