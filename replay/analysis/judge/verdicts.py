"""The figures of each move, averaged over layouts, and whether it is sound."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from replay.analysis.judge.estimates import Estimate, average, is_within
from replay.analysis.judge.results import SideResult
from replay.analysis.judge.trials import Row, Trials
from replay.analysis.layouts import Layout
from replay.core.cards import Card
from replay.core.deal import Deal
from replay.core.moves import Move
from replay.core.view import View

# A move is called unsound if its loss is past the tolerance by this many standard errors.
_CLEARLY = 2.3
# A move's shortfall is measured against so many of the best. No hand has more legal cards.
_RIVALS = 32


class MoveFigures(NamedTuple):
    """``mean`` is the side's points or tricks, ``makes`` the share of layouts in which the bid is made, and ``margin``
    the side's score less the other's. ``loss`` is what the move gives away against the best one.

    A move is ``sound`` if its loss is within the tolerance, and not if it is clearly past it. In between that is None.
    """

    mean: Estimate
    makes: Estimate | None
    margin: Estimate | None
    loss: Estimate
    sound: bool | None

    def figures(self) -> dict[str, float | None]:
        return {name: estimate and estimate.value for name, estimate in self._estimates().items()}

    def intervals(self) -> dict[str, tuple[float, float] | None]:
        """Where each true figure lies, 95 times in 100."""
        return {name: it and it.interval(is_share=name == "makes") for name, it in self._estimates().items()}

    def _estimates(self) -> dict[str, Estimate | None]:
        return {"mean": self.mean, "makes": self.makes, "margin": self.margin}


class Trial(NamedTuple):
    """The result of each move in one layout. The ``weight`` is in proportion to the layout's chance."""

    layout: Layout
    row: Row
    weight: int


class Sample(NamedTuple):
    """It stands for so many ``layouts``, which are all that there are if it is ``exact``.

    ``ends`` keeps each layout that has been played to its end after a card, for whoever looks for a reason.
    """

    trials: Sequence[Trial]
    layouts: int
    exact: bool
    is_solved: bool
    ends: dict[tuple[Layout, Card], Deal]


class Appraisal(NamedTuple):
    """What the judge found. ``choices`` has each move, the best first. ``moves`` has them in the order of the rows."""

    view: View
    choices: Mapping[Move, MoveFigures]
    tolerance: float
    moves: Sequence[Move]
    sample: Sample
    has_heard: bool

    @property
    def best(self) -> Move:
        return next(iter(self.choices))

    def gaps(self, better: Move, worse: Move) -> list[tuple[float, int]]:
        """What one move gains over another in each trial, with the trial's weight."""
        one, other = self.moves.index(better), self.moves.index(worse)
        return [(row[one].merit - row[other].merit, weight) for _, row, weight in self.sample.trials]

    def with_verdict(self, move: Move, sound: bool | None) -> "Appraisal":
        return self._replace(choices={**self.choices, move: self.choices[move]._replace(sound=sound)})


def appraise(trials: Trials, sample: Sample, *, has_heard: bool) -> Appraisal:
    """Comparing two moves on the same layouts takes the luck of the draw out of their difference."""
    columns = [[(it.row[place], it.weight) for it in sample.trials] for place in range(len(trials.moves))]
    ranks = [(sum(it.merit * n for it, n in own), sum(it.taken * n for it, n in own)) for own in columns]
    order = sorted(range(len(columns)), key=ranks.__getitem__, reverse=True)
    choices, tolerance = {}, trials.tolerance
    for place in order:
        gaps = ((it.row[order[0]].merit - it.row[place].merit, it.weight) for it in sample.trials)
        loss = average(gaps, exact=sample.exact, span=2 * tolerance * (place != order[0]))
        sound = True if loss.value <= tolerance + 1e-9 else False if _is_past(loss, tolerance) else None
        bounds = trials.extremes(place) or [it for it, _ in columns[place]]
        mean, makes, margin = (_averaged(columns[place], field, bounds, sample.exact) for field in range(3))
        assert mean is not None
        choices[trials.moves[place]] = MoveFigures(mean, makes, margin, loss, sound)
    return Appraisal(trials.view, choices, tolerance, trials.moves, sample, has_heard)


def proof(appraisal: Appraisal, move: Move, trials: Trials, doubt: float) -> bool | None:
    """Whether a move is sound, or None if that could be wrong with a chance of more than ``doubt``.

    It allows for a rare layout that the sample has missed, and for the best move being another one.
    """
    bounds = trials.extremes(0) or [result for it in appraisal.sample.trials for result in it.row]
    span = max(it.merit for it in bounds) - min(it.merit for it in bounds)
    rivals = [rival for rival in list(appraisal.choices)[:_RIVALS] if rival != move]
    shortfalls = [average(appraisal.gaps(it, move), exact=appraisal.sample.exact, span=span) for it in rivals]
    return is_within(shortfalls, appraisal.tolerance, doubt)


def _is_past(loss: Estimate, tolerance: float) -> bool:
    return loss.value - _CLEARLY * loss.error > tolerance


def _averaged(
    found: Sequence[tuple[SideResult, int]], field: int, bounds: Sequence[SideResult], exact: bool
) -> Estimate | None:
    figures = [(figure, weight) for result, weight in found if (figure := result[field]) is not None]
    ends = [0, 1] if field == 1 else [result[field] or 0 for result in bounds]
    return average(figures, exact=exact, span=max(ends) - min(ends)) if figures else None
