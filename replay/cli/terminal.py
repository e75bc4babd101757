"""What the reader's terminal can do, and what becomes of output that can't be written."""

import errno
import io
import os
import sys
from typing import TextIO

import click

from replay.reports.display import Display

# Windows reports a pipe whose reader has gone as an invalid argument.
_OTHER_CLOSED_PIPE = [errno.EINVAL] if sys.platform == "win32" else []


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (error.errno in _OTHER_CLOSED_PIPE and error.filename is None)


def is_interactive(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty() and os.environ.get("TERM") != "dumb"


def display_of(stream: TextIO | None) -> Display:
    wants_colour = os.environ.get("FORCE_COLOR", "0") not in ("", "0") or is_interactive(stream)
    return Display(wants_colour and not os.environ.get("NO_COLOR"), (stream and stream.encoding) or "utf-8")


def in_utf8(stream: TextIO) -> TextIO:
    """For output that programs read, whatever the locale is."""
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding="utf-8")
    return stream


def say(message: str) -> None:
    """One line on standard error. It may hold a user's text."""
    click.echo(display_of(sys.stderr).show(message), err=True)


def mention_missing_solver(language: str | None) -> None:
    from replay.analysis.solver import has_solver
    from replay.i18n import speaker_for

    if not has_solver():
        say(speaker_for(language or "en", "refusals").text("no-solver"))


def discard(stream: TextIO) -> None:
    """Sends the rest to nowhere, or Python would try to write it again on the way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class TroubleError(click.ClickException):
    """The command could not do its work, through no fault of the input."""

    exit_code = 2


class Output:
    """Standard output. When its reader goes away, as ``head`` does, it is ``closed`` and swallows the rest."""

    def __init__(self, encoding: str | None = None) -> None:
        self.closed = False
        if encoding and isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding=encoding, newline="\n")
        self.display = display_of(sys.stdout)

    def write(self, text: str, *, flush: bool = False) -> None:
        if self.closed:
            return
        try:
            sys.stdout.write(text)
            if flush:
                sys.stdout.flush()
        except OSError as error:
            if not is_closed_pipe(error):
                raise
            self.closed = True
            discard(sys.stdout)

    def flush(self) -> None:
        self.write("", flush=True)
