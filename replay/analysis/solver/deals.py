"""The solver's answers about a deal.

They are remembered by the cards and moves, so that a translation, or a rebuild after an edit to a note, solves nothing
again. Each batch of questions shares one budget, and so is remembered as a whole.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple, TypeAlias

from replay.analysis.solver.values import DEFAULT_BUDGET, Solver, Values
from replay.core.cards import Card
from replay.core.deal import Deal
from replay.core.family import new_deal
from replay.core.moves import Move
from replay.core.play import Cardplay
from replay.core.ruleset import Ruleset, Setup
from replay.core.table import Seat

Line: TypeAlias = tuple[tuple[Seat, Card], ...]

_REMEMBERED = 1024


class _History(NamedTuple):
    """A deal as a value, which is the same whatever script it came from."""

    rules: Ruleset
    setup: Setup
    log: tuple[tuple[Seat, Move], ...]

    def positions(self) -> list[Deal]:
        deal = new_deal(self.rules, self.setup)
        for seat, move in self.log:
            deal.make(seat, move)
        return deal.positions()


def values_at(
    deal: Deal, moments: Iterable[int], budget: int = DEFAULT_BUDGET, progress: Callable[[], None] | None = None
) -> dict[int, Values | None]:
    """Each legal card's value at these moments of the play, which count the moves made so far.

    ``progress`` is called once for each, as the search goes.
    """
    latest_first, found = tuple(sorted(set(moments), reverse=True)), {}
    solve = _values if progress else _remembered_values
    for moment, values in zip(latest_first, solve(_history(deal), latest_first, budget), strict=True):
        found[moment] = values
        if progress:
            progress()
    return found


def values_of(deal: Deal, budget: int = DEFAULT_BUDGET) -> list[Values | None]:
    """The values before each card played."""
    return [it and it.as_told_of(deal) for it in reversed(values_at(deal, deal.cards_played(), budget).values())]


def lines_from(deal: Deal, firsts: Iterable[tuple[int, Card]], budget: int) -> dict[int, Line | None]:
    """Best play to the end, if this card is played at this moment. None where the budget ran out."""
    latest_first = tuple(sorted(firsts, reverse=True))
    lines = _remembered_lines(_history(deal), latest_first, budget)
    return {moment: line for (moment, _), line in zip(latest_first, lines, strict=True)}


def _history(deal: Deal) -> _History:
    return _History(deal.rules, deal.setup, tuple(deal.log))


def _values(history: _History, latest_first: tuple[int, ...], budget: int) -> Iterator[Values | None]:
    """Late positions are the cheapest and shorten the others, so it is the earliest that the budget may miss."""
    if history.setup.hands is None:
        return repeat(None, len(latest_first))
    positions = history.positions()
    return Solver(budget).values_of_each([positions[moment].cardplay for moment in latest_first])


@lru_cache(maxsize=_REMEMBERED)
def _remembered_values(history: _History, latest_first: tuple[int, ...], budget: int) -> tuple[Values | None, ...]:
    return tuple(_values(history, latest_first, budget))


@lru_cache(maxsize=_REMEMBERED)
def _remembered_lines(
    history: _History, latest_first: tuple[tuple[int, Card], ...], budget: int
) -> tuple[Line | None, ...]:
    solver, positions = Solver(budget), history.positions()
    return tuple(_line(solver, positions[moment].cardplay.copy(), card) for moment, card in latest_first)


def _line(solver: Solver, play: Cardplay, first: Card) -> Line | None:
    line = [(play.turn, first)]
    play.play(first)
    if (rest := solver.best_line(play)) is None:
        return None
    for card in rest:
        line.append((play.turn, card))
        play.play(card)
    return tuple(line)
