"""Best play with open hands, exactly, for every game with two sides."""

from replay.solver.values import DEFAULT_BUDGET, PAGE_BUDGET, Solver, Values, positions_of, solvable, values_of
from replay.solver.worth import at_stake

__all__ = ["DEFAULT_BUDGET", "PAGE_BUDGET", "Solver", "Values", "at_stake", "positions_of", "solvable", "values_of"]
