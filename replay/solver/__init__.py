"""Best play with open hands, exactly, for every game with two sides."""

from replay.solver.deals import Line, cards_in, lines_from, positions_of, values_at, values_of
from replay.solver.values import DEFAULT_BUDGET, PAGE_BUDGET, Solver, Values, solvable
from replay.solver.worth import at_stake

__all__ = [
    "DEFAULT_BUDGET",
    "PAGE_BUDGET",
    "Line",
    "Solver",
    "Values",
    "at_stake",
    "cards_in",
    "lines_from",
    "positions_of",
    "solvable",
    "values_at",
    "values_of",
]
