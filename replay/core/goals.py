"""What players have undertaken to take."""

from collections.abc import Sequence
from typing import NamedTuple

from replay.core.play import PlayedTrick
from replay.core.table import Seat


class Goal(NamedTuple):
    """These players need so many tricks, or card points, from the first ``within`` tricks.

    ``kind`` chooses the words for it, as ``bid`` or ``all``. ``declared`` is the part of ``needs`` that they have
    without taking it. A goal is ``for_the_side`` if the count of their whole side, at the end, decides it.
    """

    kind: str
    seats: Sequence[Seat]
    needs: int
    within: int
    declared: int = 0
    for_the_side: bool = True

    def tricks_taken(self, tricks: Sequence[PlayedTrick]) -> int:
        return sum(trick.winner in self.seats for trick in tricks[: self.within])
