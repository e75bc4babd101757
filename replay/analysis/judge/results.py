"""What the solver's answer for one layout means for the bid and for the score."""

from typing import NamedTuple

from replay.analysis.solver import Worth
from replay.core.deal import Deal
from replay.core.table import Side


class Finish(NamedTuple):
    """The points or tricks with which one side ends a deal, and those of the other. ``sweep`` is as in a ``Worth``."""

    ours: int
    theirs: int
    sweep: int = 0


def finishes(deal: Deal, side: Side, worths: list[Worth]) -> tuple[Finish, ...]:
    """How a deal with all its hands ends for a side, for each worth that the rest may have for the side in turn."""
    mover = deal.sides.side_of[deal.turn]
    taken, total = deal.cardplay.taken_by(mover), deal.total
    if mover == side:
        return tuple(Finish(taken + value, total - taken - value, sweep) for value, sweep in worths)
    return tuple(Finish(total - taken - value, taken + value, -sweep) for value, sweep in worths)


class SideResult(NamedTuple):
    """``taken`` is the side's points or tricks at the end. ``margin`` is its score less the other side's.

    ``made`` is None where what a side takes decides no bid, and ``margin`` where it doesn't decide the score.
    """

    taken: int
    made: bool | None
    margin: int | None

    @property
    def merit(self) -> int:
        return self.taken if self.margin is None else self.margin


class Results(dict[Finish, SideResult]):
    """The result for one side of each way that a deal may finish."""

    def __init__(self, deal: Deal, side: Side) -> None:
        self._deal, self._side = deal, side
        self.has_margin = deal.score_follows_count()
        # Where both sides bid, each asks about its own bid if it has one.
        bidders = {deal.sides.side_of[goal.seats[0]] for goal in deal.goals()}
        self._bidders = side if side in bidders else 1 - side

    def __missing__(self, finish: Finish) -> SideResult:
        deal, side = self._deal, self._side
        counts = (finish.theirs, finish.ours) if side else (finish.ours, finish.theirs)
        needs = deal.needs().get(self._bidders)
        made, margin = None if needs is None else counts[self._bidders] >= needs, None
        if self.has_margin:
            outcome = deal.outcome_if(counts, sweeper={1: side, -1: 1 - side}.get(finish.sweep))
            margin = outcome.score[side] - outcome.score[1 - side]
            made = made if outcome.result == "played" else outcome.result == "made"
        self[finish] = SideResult(finish.ours, made, margin)
        return self[finish]

    def extremes(self) -> tuple[SideResult, SideResult]:
        """The results of taking nothing more, and of taking everything."""
        ours, theirs = (self._deal.cardplay.taken_by(side) for side in (self._side, 1 - self._side))
        total = self._deal.total
        return self[Finish(ours, total - ours)], self[Finish(total - theirs, theirs)]
