"""One position, solved for many layouts of the cards.

The hands of ``play`` are never read. Each value is what the side in turn gets from the trick on the table and those to
come. Each layout has the whole budget, and its answer doesn't depend on the others. It is None if the budget ran out,
or if more than 64 cards are in play. With ``keep``, the answers are kept between runs.
"""

from collections.abc import Iterable
from itertools import repeat

from replay.analysis.solver.driver import Asked, Layout, Search, Worth, situation
from replay.analysis.solver.kernel_tables import tables_for
from replay.analysis.solver.runtime import has_solver
from replay.analysis.solver.values import DEFAULT_BUDGET
from replay.core.cards import Card
from replay.core.play import Cardplay


def worth_of_cards(
    play: Cardplay, layouts: Iterable[Layout], budget: int = DEFAULT_BUDGET, *, keep: bool = False
) -> list[dict[Card, Worth] | None]:
    """For each layout, the worth of every legal card of the player in turn."""
    return _answers(Asked.EVERY_CARD, play, layouts, budget, keep)


def worth_of_position(
    play: Cardplay, layouts: Iterable[Layout], budget: int = DEFAULT_BUDGET, *, keep: bool = False
) -> list[Worth | None]:
    """For each layout, the worth of the best card alone, which is quicker to find."""
    return [max(found.values()) if found else None for found in _answers(Asked.POSITION, play, layouts, budget, keep)]


def _answers(
    asked: Asked, play: Cardplay, layouts: Iterable[Layout], budget: int, keep: bool
) -> list[dict[Card, Worth] | None]:
    hands = list(map(tuple, layouts))

    def solve() -> list[dict[Card, Worth] | None]:
        return list(Search(play, budget, apart=True).answers(asked, zip(repeat(situation(play)), hands)))

    if not keep or not has_solver():
        return solve()
    from replay.analysis.solver.cache import remembered  # a browser has no use for it

    question = tables_for(play) + situation(play) + repr((asked, budget, play.playing, hands)).encode()
    rows = remembered(question, lambda: [[(card, *worth) for card, worth in (it or {}).items()] for it in solve()])
    return [{card: Worth(value, sweep) for card, value, sweep in row} or None for row in rows]
