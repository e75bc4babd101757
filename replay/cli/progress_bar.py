"""A progress bar on standard error, for a run that turns out to be long and has someone watching."""

import sys
from time import monotonic
from types import TracebackType
from typing import TYPE_CHECKING, Self

from replay.cli.terminal import display_of, is_interactive
from replay.core.progress import watched_by
from replay.i18n import Speaker

if TYPE_CHECKING:
    from rich.progress import Progress

_FIRST_SECONDS = 1.0
_REDRAW_SECONDS = 0.1


class ProgressBar:
    """Drawn only when it is told of progress, so it needs no thread, and leaves nothing on the screen.

    While layouts are being solved for advice, it shows those instead. ``counted`` is the message that counts them.
    """

    def __init__(self, speaker: Speaker, total: int | None, counted: str = "count.layouts") -> None:
        self._speaker, self._total, self._counted = speaker, total, counted
        self._due = monotonic() + _FIRST_SECONDS if is_interactive(sys.stderr) else None
        self._bar: Progress | None = None

    def __enter__(self) -> Self:
        self._watching = watched_by(self._show_layouts)
        self._watching.__enter__()
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self._watching.__exit__(None, None, None)
        self.hide()

    def update(self, done: int, deals: int) -> None:
        self._show(done, self._total, "count.deals", deals)

    def _show_layouts(self, done: int, wanted: int) -> None:
        self._show(done, wanted, self._counted, wanted)

    def _show(self, done: int, total: int | None, key: str, number: int) -> None:
        if self._due is None or monotonic() < self._due:
            return
        self._due = monotonic() + _REDRAW_SECONDS
        self._bar = bar = self._bar or self._new_bar()
        words = display_of(sys.stderr).show(self._speaker.text(key, n=number))
        bar.update(bar.task_ids[0], completed=done, total=total, description=words)
        bar.start()
        bar.refresh()

    def hide(self) -> None:
        """Until the next update, so that other output has the line to itself."""
        if self._bar and self._bar.live.is_started:
            self._bar.stop()

    def _new_bar(self) -> "Progress":
        from rich.console import Console
        from rich.progress import Progress

        bar = Progress(
            console=Console(stderr=True),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        bar.add_task("", total=self._total)
        return bar
