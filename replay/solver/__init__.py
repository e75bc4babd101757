"""Best play with open hands, exactly, for every game with two sides."""

from replay.solver.values import DEFAULT_BUDGET, PAGE_BUDGET, Solver, Values, positions_of, solvable, values_of

__all__ = ["DEFAULT_BUDGET", "PAGE_BUDGET", "Solver", "Values", "positions_of", "solvable", "values_of"]
