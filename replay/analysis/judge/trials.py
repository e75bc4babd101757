"""What the judge needs in order to compare some moves: their results in any one layout."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import repeat
from typing import TypeAlias, TypeVar

from replay.analysis.judge.results import SideResult
from replay.analysis.layouts import Layout, UnsolvedError
from replay.analysis.solver import Worth, unsolved, worth_of_cards, worth_of_position
from replay.analysis.solver.driver import Asked, Search, situation
from replay.core.cards import Card
from replay.core.moves import Move
from replay.core.play import Cardplay
from replay.core.view import View

T = TypeVar("T")
# The result of each move in one layout.
Row: TypeAlias = tuple[SideResult, ...]


class Solving:
    """Gives each layout a ``budget`` of nodes, and keeps the answers between runs. It raises ``UnsolvedError``."""

    def __init__(self, budget: int) -> None:
        self.budget = budget

    def cards(self, play: Cardplay, hands: Sequence[Layout]) -> list[dict[Card, Worth]]:
        """For each way that the hands may lie, the worth of every legal card."""
        return self._all(worth_of_cards(play, hands, self.budget, keep=True))

    def positions(self, play: Cardplay, hands: Sequence[Layout]) -> list[Worth]:
        """Likewise the worth of the best card alone."""
        return self._all(worth_of_position(play, hands, self.budget, keep=True))

    def _all(self, answers: Sequence[T | None]) -> list[T]:
        if None in answers:  # leaving the layout out would bias the average
            raise UnsolvedError(unsolved(self.budget))
        return [answer for answer in answers if answer is not None]


class CountedSolving(Solving):
    """Counts the ``nodes`` that it spends. It keeps nothing, since an answer that was kept would cost none."""

    nodes = 0

    def cards(self, play: Cardplay, hands: Sequence[Layout]) -> list[dict[Card, Worth]]:
        return self._answers(Asked.EVERY_CARD, play, hands)

    def positions(self, play: Cardplay, hands: Sequence[Layout]) -> list[Worth]:
        return [max(worths.values()) for worths in self._answers(Asked.POSITION, play, hands)]

    def _answers(self, asked: Asked, play: Cardplay, hands: Sequence[Layout]) -> list[dict[Card, Worth]]:
        search = Search(play, self.budget, apart=True)
        answers = list(search.answers(asked, zip(repeat(situation(play)), hands)))
        self.nodes += search.nodes
        return self._all(answers)


class Trials(ABC):
    """Tries each of the ``moves`` of the player in turn. A sound one is within ``tolerance`` of the best.

    Unless it ``is_solvable``, it can only play layouts out, and each takes about ``playouts`` of those. An answer
    from fewer solved layouts than the ``fewest`` share of those that were wanted is worse than one from many playouts.
    """

    view: View
    moves: Sequence[Move]
    tolerance: float
    is_solvable: bool
    playouts: int
    fewest: float

    @abstractmethod
    def solved(self, layouts: Sequence[Layout], solving: Solving) -> list[Row]:
        """With open hands."""

    @abstractmethod
    def played_out(self, layout: Layout) -> Row:
        """By natural play."""

    def extremes(self, place: int) -> Sequence[SideResult]:
        """The worst and the best results that a move could have, if they are known beforehand."""
        return ()
