"""Best play with open hands, exactly, for every deal with two sides, and where a deal was won or lost."""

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
