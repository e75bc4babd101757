"""What every format of report has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import IO

from replay.i18n import Speaker
from replay.reports.causes import Causes
from replay.reports.display import Display
from replay.reports.results import Result
from replay.reports.summary import Summary

_IN_MEMORY = 1_000_000


class Reporter(ABC):
    """Takes results one at a time and keeps few of them, so a run of any length fits in memory."""

    def __init__(self, write: Callable[[str], object], speaker: Speaker, display: Display) -> None:
        self.write, self.speaker, self.display = write, speaker, display
        self.causes = Causes()
        self._put_off: IO[str] | None = None

    def put_off(self, text: str) -> None:
        """Keep this in a temporary file until ``write_put_off``."""
        from tempfile import SpooledTemporaryFile  # most runs put nothing off

        self._put_off = self._put_off or SpooledTemporaryFile(_IN_MEMORY, "w+", encoding="utf-8")  # noqa: SIM115
        self._put_off.write(text)

    def write_put_off(self) -> None:
        if self._put_off:
            with self._put_off as waiting:
                waiting.seek(0)
                for line in waiting:
                    self.write(line)

    @abstractmethod
    def add(self, result: Result) -> None: ...

    @abstractmethod
    def finish(self, summary: Summary) -> None: ...
