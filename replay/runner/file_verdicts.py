"""Opens a file, and verifies what it holds. A lesson is checked as a whole, and any other file script by script."""

import errno
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from replay.core.files import LESSON, STUDY, kind_of
from replay.core.problems import Fault, fault
from replay.core.version_file import OwnVersions
from replay.notation.script import Script
from replay.notation.source import Text, read_texts, split_texts
from replay.notation.statements import Statement
from replay.project import own_versions
from replay.runner.readers import read_file, read_text
from replay.runner.script_verdicts import scripts, verdict_of
from replay.verify import Verdict

STDIN = "-"


def opened(file: str) -> BinaryIO:
    if file != STDIN:
        return Path(file).open("rb")
    if sys.stdin is None:
        raise OSError(errno.EBADF, os.strerror(errno.EBADF))
    return sys.stdin.buffer


def versions_for(file: str) -> OwnVersions:
    """The project's own versions that a file's scripts may name. For standard input, those of the working directory."""
    return own_versions(Path(file).parent)


def fault_of(error: OSError, file: str) -> Fault:
    if error.errno == errno.ELOOP:
        return fault("unreadable.loop")
    if isinstance(error, PermissionError):
        return fault("unreadable.denied")
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return fault("unreadable.dangling" if Path(file).is_symlink() else "nothing-to-check.missing")
    return fault("unreadable", reason=error.strerror or str(error))


def nothing_in(file: str) -> Fault:
    """What to say of a file that was named, and has no deals."""
    return fault("nothing-to-check.lesson" if kind_of(file) == LESSON else "nothing-to-check.any-page")


def scripts_in_file(file: str, given: Sequence[Statement] = (), own: OwnVersions | None = None) -> Iterator[Script]:
    """Those of any file but a lesson. Raises ``OSError`` if the file can't be read.

    ``own`` saves looking for the project's versions again, for a caller that has many files in one folder.
    """
    with opened(file) as stream:
        yield from scripts(read_file(stream, file, given), versions_for(file) if own is None else own)


def verdicts_in_file(
    file: str, budget: int | None = None, given: Sequence[Statement] = (), own: OwnVersions | None = None
) -> Iterator[Verdict]:
    """Only a lesson or a page may give none. Raises ``OSError`` if the file can't be read."""
    if kind_of(file) == LESSON:
        from replay.lessons import check_lesson  # brings in Markdown and YAML

        yield from check_lesson(Path(file), budget=budget)
        return
    if kind_of(file) == STUDY:
        with opened(file) as stream:
            yield from _studies(read_texts(stream), file, budget)
        return
    for script in scripts_in_file(file, given, own):
        yield verdict_of(script, budget)


def verdicts_in_text(text: str, file: str, budget: int | None = None) -> Iterator[Verdict]:
    """As if the text were in this file."""
    if kind_of(file) == LESSON:
        from replay.lessons import check_lesson_text

        return iter(check_lesson_text(text, Path(file), budget=budget))
    if kind_of(file) == STUDY:
        return _studies(split_texts(text), file, budget)
    return (verdict_of(script, budget) for script in scripts(read_text(text, file), versions_for(file)))


def _studies(texts: Iterable[Text], file: str, budget: int | None) -> Iterator[Verdict]:
    from replay.verify.study_check import checked_studies  # brings in the solver

    return checked_studies(texts, versions_for(file), budget)
