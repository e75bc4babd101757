"""What the reader's terminal can do, and how a command ends when it is cut short."""

import io
import os
from typing import TextIO

from replay.reports.display import Display

INTERRUPTED = 130


def is_interactive(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def display_of(stream: TextIO) -> Display:
    wants_colour = bool(os.environ.get("FORCE_COLOR")) or is_interactive(stream)
    return Display(wants_colour and not os.environ.get("NO_COLOR"), stream.encoding or "utf-8")


def in_utf8(stream: TextIO) -> TextIO:
    """For output that programs read, whatever the locale is."""
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding="utf-8")
    return stream


def discard(stream: TextIO) -> None:
    """Once a stream has failed, Python must not try to flush it again on the way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
