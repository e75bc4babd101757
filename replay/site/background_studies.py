"""Measures a served site's studies in another process, so that a page never waits for one."""

import signal
from collections.abc import Callable, Sequence
from multiprocessing import get_context
from multiprocessing.pool import AsyncResult, Pool

from replay.analysis.studies.measuring import Measured, measured_apart, remember
from replay.analysis.studies.recipe import Shuffles
from replay.core.problems import Fault
from replay.notation.study import Study


class BackgroundStudies:
    """It takes one at a time, so a study that has since been edited is never begun. ``wanted`` lists those to do."""

    def __init__(self, wanted: Callable[[], Sequence[tuple[Study, Shuffles]]], budget: int | None) -> None:
        self._wanted, self._budget = wanted, budget
        self._pool: Pool | None = None
        self._running: tuple[Study, Shuffles, AsyncResult[Measured | Fault]] | None = None

    def has_news(self) -> bool:
        """Whether a study has just been measured. If none is under way, the next is begun."""
        if self._running and self._running[2].ready():
            (study, shuffles, result), self._running = self._running, None
            remember(study, shuffles, result.get())
            return True
        if not self._running and (wanted := self._wanted()):
            # A fork would copy the server's threads' locks.
            self._pool = self._pool or get_context("spawn").Pool(1, signal.signal, (signal.SIGINT, signal.SIG_IGN))
            self._running = *wanted[0], self._pool.apply_async(measured_apart, (*wanted[0], self._budget))
        return False

    def close(self) -> None:
        if self._pool:
            self._pool.terminate()
