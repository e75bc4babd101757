"""Solves the layouts of a view: all of them if they are few, and otherwise more and more drawn at random."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from replay.analysis.layouts import Layout, Layouts, UnsolvedError
from replay.analysis.solver import unsolved
from replay.core.cards import CARD_NAMES, spread
from replay.core.progress import is_hurried, report_progress
from replay.core.view import View
from replay.core.workers import in_threads

Row = TypeVar("Row")
Solve: TypeAlias = Callable[[Sequence[Layout]], Sequence[Row | None]]

ALL_TRIED_UP_TO = 2000
# Layouts are solved, and kept in the cache, so many at a time. Every size of sample that we use is a multiple.
_BATCH = 25
# Fewer layouts than this say too little to be worth a figure.
_FEWEST = 20


def seed_of(view: View) -> bytes:
    """Made only of what the seat knows, so that moving the hidden cards can't change which layouts are drawn."""
    cards = (" ".join(CARD_NAMES[card] for card in spread(some)) for some in (view.hand, view.unseen))
    return f"{'/'.join(cards)}/{' '.join(map(str, view.sizes))}/".encode()


class Sample(NamedTuple, Generic[Row]):
    """``rows`` counts the layouts that gave each answer. If it is ``exact``, every layout is among them."""

    rows: Counter[Row]
    exact: bool

    @property
    def size(self) -> int:
        return self.rows.total()


class Sampler(Generic[Row]):
    """Solves each layout once, however many samples it is in. A larger sample begins with the smaller one."""

    def __init__(self, view: View, solve: Solve[Row], budget: int) -> None:
        self._layouts, self._seed, self._solve, self._budget = Layouts(view), seed_of(view), solve, budget
        self._drawn: list[Row] = []
        self._every: Counter[Row] = Counter()

    def sample(self, size: int) -> Sample[Row]:
        """Raises ``UnsolvedError``."""
        size, few = (_BATCH, _BATCH) if is_hurried() else (size, ALL_TRIED_UP_TO)
        if self._layouts.count > max(size, few):
            more = self._layouts.draw(self._seed, range(len(self._drawn), size))
            self._drawn += list(self._solved(more, len(self._drawn)))
            return Sample(Counter(self._drawn[:size]), exact=False)
        if not self._every:
            every = self._layouts.every()
            for row, times in zip(list(self._solved(list(every), 0)), every.values(), strict=True):
                self._every[row] += times
        return Sample(self._every, exact=True)

    def prompt_sample(self, size: int, solve_first: Callable[[Sequence[Layout]], Sequence[Row]]) -> Sample[Row]:
        """For a reader who is waiting. ``solve_first`` answers for as many of its layouts as it has nodes for.

        Raises ``UnsolvedError``.
        """
        if self._layouts.count <= size:
            every, rows = self._layouts.every(), Counter[Row]()
            for row, times in zip(solve_first(list(every)), every.values(), strict=False):
                rows[row] += times
            if rows.total() == every.total():
                return Sample(rows, exact=True)
        drawn = solve_first(self._layouts.draw(self._seed, range(size)))
        if len(drawn) < _FEWEST:
            raise UnsolvedError(unsolved(self._budget))
        return Sample(Counter(drawn), exact=False)

    def _solved(self, layouts: Sequence[Layout], done: int) -> Iterator[Row]:
        wanted = done + len(layouts)
        batches = [layouts[start : start + _BATCH] for start in range(0, len(layouts), _BATCH)]
        for rows in in_threads(self._solve, batches):
            for row in rows:
                if row is None:  # leaving the layout out would bias the average
                    raise UnsolvedError(unsolved(self._budget))
                yield row
            report_progress(done := done + len(rows), wanted)
