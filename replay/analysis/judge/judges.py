"""Chooses the layouts in which moves are tried, and how they are played, for each effort."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

from replay.analysis.calling.likely import LikelyLayouts
from replay.analysis.judge.efforts import FULL, LOOKS, Effort
from replay.analysis.judge.trials import CountedSolving, Row, Solving, Trials
from replay.analysis.judge.verdicts import Appraisal, Sample, Trial, appraise, proof
from replay.analysis.layouts import Layout, UnsolvedError
from replay.core.moves import Move
from replay.core.progress import is_hurried, report_progress
from replay.core.ration import spend
from replay.core.workers import in_threads

ALL_TRIED_UP_TO = 2000
# Layouts are solved, and kept in the cache, so many at a time. Every full sample is a multiple.
_BATCH = 25
# With a limit on the nodes they are solved so many at a time, and one may use this part of the limit.
_FEW, _LARGEST_SHARE = 3, 3
_FEWEST_PLAYED_OUT = 12
_NODES_FOR_A_CARD = 80
# The chance that a claim is wrongly settled. Each look at a growing sample takes its share.
_DOUBT = 0.01


class Judge:
    """The judge of one position. It tries each layout once, however many samples it is in.

    An effort with no limit on the nodes raises ``UnsolvedError`` if one layout needs more than the ``budget``.
    If it ``wants_proof``, as it does for cards with the calls ignored, a verdict that isn't 99% sure is left open.
    """

    def __init__(self, trials: Trials, layouts: LikelyLayouts, budget: int, *, wants_proof: bool = False) -> None:
        self.view, self.moves, self.is_solvable = trials.view, trials.moves, trials.is_solvable
        self._trials, self._layouts, self._solving = trials, layouts, Solving(budget)
        self._wants_proof = wants_proof
        self._rows: list[Row] = []
        self._appraisals: dict[Effort | None, Appraisal] = {}

    def appraise(self, effort: Effort = FULL) -> Appraisal:
        effort = Effort(_BATCH, cards=0) if is_hurried() and not effort.nodes else effort
        few = effort.layouts if effort.nodes or is_hurried() else max(effort.layouts, ALL_TRIED_UP_TO)
        is_exact = self._layouts.count <= few
        key = None if is_exact and self.is_solvable and not effort.nodes else effort
        if key not in self._appraisals:
            sample = self._solved(effort, is_exact) if self.is_solvable else None
            sample = sample or self._played_out(effort)
            appraisal = appraise(self._trials, sample, has_heard=self._layouts.has_heard)
            for move in self.moves if self._wants_proof else ():
                appraisal = appraisal.with_verdict(move, proof(appraisal, move, self._trials, _DOUBT))
            self._appraisals[key] = appraisal
        return self._appraisals[key]

    def prove(self, move: Move, looks: Sequence[Effort] = LOOKS) -> Appraisal:
        """From the first of these samples that leaves no real doubt whether a move is sound.

        If none does, it is from the last, and the move's ``sound`` is None.
        """
        for effort in looks:
            appraisal = self.appraise(effort)
            if (sound := proof(appraisal, move, self._trials, _DOUBT / len(LOOKS))) is not None:
                break
        return appraisal.with_verdict(move, sound)

    def _solved(self, effort: Effort, is_exact: bool) -> Sample | None:
        if is_exact:
            every = self._layouts.every()
            layouts = list(every)
            rows = self._within(effort, iter(layouts), 1) if effort.nodes else list(self._in_batches(layouts, 0))
            if len(rows) == len(every):
                return Sample(list(map(Trial, every, rows, every.values())), self._layouts.count, True, True, {})
        if effort.nodes:
            drawn = (self._layouts.first(n + 1)[n] for n in range(effort.layouts))
            rows = self._within(effort, drawn, self._trials.fewest)
        else:
            more = self._layouts.first(effort.layouts)[len(self._rows) :]
            self._rows += list(self._in_batches(more, len(self._rows)))
            rows = self._rows[: effort.layouts]
        trials = [Trial(layout, row, 1) for layout, row in zip(self._layouts.first(len(rows)), rows, strict=True)]
        return Sample(trials, len(rows), False, True, {}) if rows else None

    def _in_batches(self, layouts: Sequence[Layout], done: int) -> Iterator[Row]:
        wanted = done + len(layouts)
        batches = [layouts[start : start + _BATCH] for start in range(0, len(layouts), _BATCH)]
        for rows in in_threads(partial(self._trials.solved, solving=self._solving), batches):
            yield from rows
            report_progress(done := done + len(rows), wanted)

    def _within(self, effort: Effort, layouts: Iterator[Layout], share: float) -> list[Row]:
        """As many as the nodes allow. It gives none, and soon, if they won't allow this share of those wanted."""
        assert effort.nodes is not None
        solving, rows = CountedSolving(effort.nodes // _LARGEST_SHARE), list[Row]()
        fewest = share * min(effort.layouts, self._layouts.count)
        with suppress(UnsolvedError):
            while solving.nodes < effort.nodes and (batch := list(islice(layouts, _FEW))):
                rows += self._trials.solved(batch, solving)
                if solving.nodes * fewest > 2 * effort.nodes * len(rows):
                    return []
        return rows if len(rows) >= fewest else []

    def _played_out(self, effort: Effort) -> Sample:
        work = self._trials.playouts * (sum(self.view.sizes) + self.view.hand.bit_count())
        size = min(max(effort.cards // work, _FEWEST_PLAYED_OUT), effort.layouts)
        is_exact = self._layouts.count <= size
        weighted = self._layouts.every().items() if is_exact else [(it, 1) for it in self._layouts.first(size)]
        spend(len(weighted) * work * _NODES_FOR_A_CARD)
        trials = [Trial(layout, self._trials.played_out(layout), weight) for layout, weight in weighted]
        return Sample(trials, min(size, self._layouts.count), is_exact, False, {})
