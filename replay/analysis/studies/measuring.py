"""Measures a study: one case from each deal that has any, until there are enough."""

from collections.abc import Generator
from contextlib import closing, suppress
from functools import partial
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple, TypeAlias

from replay.analysis.layouts import UnsolvedError
from replay.analysis.solver import DEFAULT_BUDGET
from replay.analysis.studies.cases import cases_in
from replay.analysis.studies.outcomes import CaseFigures, figures_of
from replay.analysis.studies.recipe import BATCH, MOST_DEALS, Shuffles
from replay.core.problems import Fault
from replay.core.progress import report_progress
from replay.core.ration import RationSpentError, is_rationed
from replay.core.workers import cores, is_a_worker, shared_out
from replay.notation.study import Study

FEWEST_CASES = 30
SHARES = ("makes", "wins")
# Larger hands take far longer to solve, so a study of them stops sooner.
_CASES, _CASES_OF_LARGE_HANDS, _LARGE_HAND = 1000, 300, 11
# A study with no case in so many deals would end with too few.
_PATIENCE = 1000
_REACH = NormalDist().inv_cdf(0.975)

_Batch: TypeAlias = list[CaseFigures] | Fault


class StudyFigure(NamedTuple):
    """An average over some cases. The true figure is from ``low`` to ``high``, 95 times in 100."""

    value: float
    low: float
    high: float
    cases: int


class Measured(NamedTuple):
    """``figures`` has those of ``gain``, ``makes``, ``score`` and ``wins`` that the study has, the chief one first.

    Unless it ``is_whole``, a ration ran out before the sample was complete.
    """

    figures: dict[str, StudyFigure]
    deals: int
    is_whole: bool

    @property
    def cases(self) -> int:
        return max((figure.cases for figure in self.figures.values()), default=0)


_from_elsewhere: dict[tuple[Study, Shuffles], Measured | Fault] = {}


def measure(study: Study, shuffles: Shuffles, budget: int | None = None) -> Measured:
    """Raises ``UnsolvedError``. The budget decides only whether there is an answer, and never what it is.

    Rationed work stops when its ration is spent, and gives the figures of the deals that it got through.
    """
    if isinstance(known := _from_elsewhere.get((study, shuffles)), Fault):
        raise UnsolvedError(known)
    figures, *extent = known or shuffles.kept(study, lambda: _measured(study, shuffles, budget))
    return Measured({name: StudyFigure(*figure) for name, figure in figures.items()}, *extent)


def is_measured(study: Study, shuffles: Shuffles) -> bool:
    """Whether ``measure`` would answer at once."""

    def refuse() -> None:
        raise LookupError

    with suppress(LookupError):
        return (study, shuffles) in _from_elsewhere or bool(shuffles.kept(study, refuse))
    return False


def measured_apart(study: Study, shuffles: Shuffles, budget: int | None) -> Measured | Fault:
    """For another process, whose answer is then given to ``remember``."""
    try:
        return measure(study, shuffles, budget)
    except UnsolvedError as error:
        return error.fault


def remember(study: Study, shuffles: Shuffles, answer: Measured | Fault) -> None:
    _from_elsewhere[study, shuffles] = answer


def _measured(study: Study, shuffles: Shuffles, budget: int | None) -> Measured:
    is_large = (shuffles.size or max(shuffles.rules.schedule)) >= _LARGE_HAND
    enough, rows, deals = _CASES_OF_LARGE_HANDS if is_large else _CASES, list[CaseFigures](), 0
    with closing(_batches(study, shuffles, budget or DEFAULT_BUDGET)) as batches, suppress(RationSpentError):
        for batch in batches:
            if isinstance(batch, Fault):
                raise UnsolvedError(batch)
            rows, deals = rows + batch, deals + BATCH
            report_progress(max(len(rows), enough * deals // MOST_DEALS), enough)
            if len(rows) >= enough or (not rows and deals >= _PATIENCE):
                break
    columns = {name: [it for row in rows if (it := getattr(row, name)) is not None] for name in CaseFigures._fields}
    figures = {name: _averaged(it, name in SHARES) for name, it in columns.items() if len(it) > 1}
    return Measured(figures, deals, len(rows) >= enough or deals >= (MOST_DEALS if rows else _PATIENCE))


def _batches(study: Study, shuffles: Shuffles, budget: int) -> Generator[_Batch, None, None]:
    """The first is done here, so that a study which can't be solved starts no process. Nor does a worker start any."""
    do, rest = partial(_batch, study, shuffles, budget), range(1, MOST_DEALS // BATCH)
    yield do(0)
    is_alone = is_rationed() or cores() < 2 or is_a_worker()
    yield from map(do, rest) if is_alone else shared_out(do, rest, cores())


def _batch(study: Study, shuffles: Shuffles, budget: int, batch: int) -> _Batch:
    """The cases of one deal aren't independent, so only one of them counts."""
    found = (cases_in(study, shuffles, number) for number in range(batch * BATCH, (batch + 1) * BATCH))
    try:
        rows = [figures_of(cases[cases[0].number % len(cases)], shuffles, budget) for cases in found if cases]
    except UnsolvedError as error:
        return error.fault
    return [row for row in rows if row != CaseFigures()]


def _averaged(figures: list[float], is_share: bool) -> StudyFigure:
    mean, size = fmean(figures), len(figures)
    if not is_share:
        reach = _REACH * stdev(figures) / sqrt(size)
        return StudyFigure(mean, mean - reach, mean + reach, size)
    # Wilson's interval, which holds near 0 and 1 too.
    extra = _REACH**2 / size
    middle, reach = (mean + extra / 2) / (1 + extra), sqrt(extra * (mean * (1 - mean) + extra / 4)) / (1 + extra)
    return StudyFigure(mean, max(middle - reach, 0), min(middle + reach, 1), size)
