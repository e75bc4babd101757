"""What the end of the play in one layout means for the bid and for the score."""

from typing import NamedTuple

from replay.analysis.solver import Worth
from replay.core.deal import Deal
from replay.core.score import Outcome
from replay.core.table import Seat, Side

# A match with no target counts as one to so many points.
_USUAL_TARGET = 200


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


def finish_of(ended: Deal, side: Side) -> Finish:
    """The same for a deal of two sides that has been played out."""
    counts, tricks = ended.counts_by(ended.sides), ended.tricks_by(ended.sides)
    sweep = bool(tricks[side]) - bool(tricks[1 - side]) if ended.rules.sweep_bonus else 0
    return Finish(counts[side], counts[1 - side], sweep)


class SideResult(NamedTuple):
    """``taken`` is the side's points or tricks at the end. ``margin`` is its score less the other sides' average.

    ``made`` is None where what a side takes decides no bid, and ``margin`` where it doesn't decide the score.
    ``match`` is what the deal is worth in place of its margin, if it wins or loses the match.
    """

    taken: float
    made: bool | None
    margin: float | None
    match: float | None = None

    @property
    def merit(self) -> float:
        return self.match or (self.taken if self.margin is None else self.margin)


class Results(dict[Finish, SideResult]):
    """The result for one of two sides of each way that a deal may finish. ``totals`` are the match's, if they count."""

    def __init__(self, deal: Deal, side: Side, totals: tuple[int, ...] = ()) -> None:
        self._deal, self._side, self._totals = deal, side, totals
        self.has_margin = deal.score_follows_count()
        # Where both sides bid, each asks about its own bid if it has one.
        self.is_ours = any(deal.sides.side_of[goal.seats[0]] == side for goal in deal.goals())
        self._bidders = side if self.is_ours else 1 - side
        self._needs = deal.needs().get(self._bidders)

    def __missing__(self, finish: Finish) -> SideResult:
        deal, side = self._deal, self._side
        counts = (finish.theirs, finish.ours) if side else (finish.ours, finish.theirs)
        result = SideResult(finish.ours, None if self._needs is None else counts[self._bidders] >= self._needs, None)
        if self.has_margin:
            outcome = deal.outcome_if(counts, sweeper={1: side, -1: 1 - side}.get(finish.sweep))
            made = result.made if outcome.result == "played" else outcome.result == "made"
            result = SideResult(finish.ours, made, _margin(outcome, side), _match(deal, outcome, side, self._totals))
        self[finish] = result
        return result

    def extremes(self) -> tuple[SideResult, SideResult]:
        """The results of taking nothing more, and of taking everything."""
        ours, theirs = (self._deal.cardplay.taken_by(side) for side in (self._side, 1 - self._side))
        total = self._deal.total
        return self[Finish(ours, total - ours)], self[Finish(total - theirs, theirs)]


def result_of(ended: Deal, seat: Seat, totals: tuple[int, ...] = ()) -> SideResult:
    """The result of a deal that is over, with any number of sides. ``made`` is about the seat's own bid."""
    column, outcome = ended.columns.side_of[seat], ended.outcome
    taken = ended.counts_by(ended.columns)[column] if ended.play else 0
    if outcome is None:
        return SideResult(taken, None, None)
    made = None
    if own := [goal for goal in ended.goals() if seat in goal.seats]:
        is_counted = outcome.result == "played"
        made = own[0].tricks_taken(ended.tricks) >= own[0].needs if is_counted else outcome.result == "made"
    return SideResult(taken, made, _margin(outcome, column), _match(ended, outcome, column, totals))


def _margin(outcome: Outcome, column: Side) -> float:
    own, others = outcome.score[column], len(outcome.score) - 1
    return own - (sum(outcome.score) - own) / others


def _match(deal: Deal, outcome: Outcome, column: Side, totals: tuple[int, ...]) -> float | None:
    """Winning the match is worth half its target, by whatever score it is won."""
    if not (totals := totals or deal.setup.before) or deal.thrown_in:
        return None
    (ended := deal.copy()).outcome = outcome
    winners = ended.winners([total + score for total, score in zip(totals, outcome.score, strict=True)])
    stake = (deal.rules.target or _USUAL_TARGET) / 2
    return None if not winners else stake if column in winners else -stake
