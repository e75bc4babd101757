"""Best play with open hands, exactly, for every deal with two sides, and where a deal was won or lost.

The search is the C in ``kernel``, which knows no game. It assumes only that a plain suit may always be led and must be
followed. Its main ideas are those of the bridge solver DDS: it asks only whether a side can reach a given total, tries
just one of several equal cards, counts the tricks that are sure, and remembers each answer by the ranks that mattered.
The tests compare it with DDS, and with a plain search through the engine on small endings of every game.
"""

from replay.analysis.solver.batches import worth_of_cards, worth_of_position
from replay.analysis.solver.deals import Line, lines_from, values_at, values_of
from replay.analysis.solver.driver import Layout, Worth
from replay.analysis.solver.runtime import has_solver, kernel_digest, unsolved
from replay.analysis.solver.turning_points import Review, TurningPoint, best_card, review
from replay.analysis.solver.values import DEFAULT_BUDGET, PAGE_BUDGET, Solver, Values, best_line, solvable

__all__ = [
    "DEFAULT_BUDGET",
    "PAGE_BUDGET",
    "Layout",
    "Line",
    "Review",
    "Solver",
    "TurningPoint",
    "Values",
    "Worth",
    "best_card",
    "best_line",
    "has_solver",
    "kernel_digest",
    "lines_from",
    "review",
    "solvable",
    "unsolved",
    "values_at",
    "values_of",
    "worth_of_cards",
    "worth_of_position",
]
