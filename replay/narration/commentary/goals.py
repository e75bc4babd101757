"""Promises of tricks, and the trick that settles each."""

from collections.abc import Sequence
from typing import NamedTuple

from replay.engine.deal import Deal
from replay.engine.table import Seat


class Goal(NamedTuple):
    """These players must take so many of the first ``within`` tricks. ``kind`` is ``bid``, ``all``, ``boston`` or
    ``rainbow``."""

    kind: str
    seats: Sequence[Seat]
    tricks: int
    within: int

    def taken(self, deal: Deal) -> int:
        return sum(trick.winner in self.seats for trick in deal.tricks[: self.within])

    def fate(self, deal: Deal, sweeper: Seat | None) -> bool | None:
        """Whether it is made, once that is certain. ``sweeper`` is sure to take all the tricks that are left."""
        taken, left = self.taken(deal), max(self.within - len(deal.tricks), 0)
        least = taken + (left if sweeper in self.seats else 0)
        most = taken + left if sweeper is None else least
        return True if least >= self.tricks else False if most < self.tricks else None
