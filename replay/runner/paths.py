"""From the paths that a user names to the files under them, each once and in a steady order."""

import os
import stat
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from replay.core.files import LESSON, SCRIPTS, STUDY, is_sought, kind_of
from replay.core.problems import Fault, fault
from replay.project import VERSION, version_in
from replay.runner.file_verdicts import STDIN, fault_of
from replay.runner.optional_files import is_included
from replay.runner.readers import READERS, holds_a_sheet

_KINDS = (SCRIPTS, LESSON, STUDY, VERSION, *READERS)
_NOT_OURS = frozenset({"node_modules", "__pycache__", "site-packages"})
_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")


class Found(NamedTuple):
    """A file, with its size in bytes where that can be known; or a path that can't be read, and why."""

    file: str
    size: int | None = None
    fault: Fault | None = None


def find(
    path: str, kinds: Collection[str] = _KINDS, include: Sequence[str] = (), others: list[Path] | None = None
) -> list[Found]:
    """A named file counts whatever it is called. In a folder only these kinds do, and what fits a glob to ``include``.

    The folder's other files are added to ``others``.
    """
    if path == STDIN:
        return [Found(path)]
    try:
        status = os.stat(path)  # noqa: PTH116 - to pathlib, "" is the current folder
    except OSError as error:
        return [Found(path, fault=fault_of(error, path))]
    if stat.S_ISDIR(status.st_mode):
        return list(_walk(Path(path), kinds, include, [] if others is None else others))
    return [Found(path, status.st_size if stat.S_ISREG(status.st_mode) else None)]


def _is_passed_over(folder: Path) -> bool:
    """Hidden folders, and other people's packages."""
    if folder.name.startswith(".") or folder.name in _NOT_OURS:
        return True
    return any(os.path.lexists(folder / mark) for mark in _ENVIRONMENT_MARKS)


def _is_wanted(path: Path, kinds: Collection[str]) -> bool:
    """Most TOML files are not versions, and most CSV files are not score sheets."""
    if (kind := kind_of(path.name)) not in kinds:
        return False
    if holds_a_sheet(path):
        return True
    return is_sought(path.name) if kind != VERSION else bool((text := version_in(path)) and text.is_meant_as_one)


def _walk(top: Path, kinds: Collection[str], include: Sequence[str], others: list[Path]) -> Iterator[Found]:
    """Links are followed, and a folder that is reached twice is entered once, so no loop goes on for ever."""
    entered: set[str] = set()
    waiting = [top]
    while waiting:
        path = waiting.pop()
        name, wanted = str(path) if str(path) != STDIN else f".{os.sep}{path}", _is_wanted(path, kinds)
        wanted = wanted or (bool(include) and is_included(path, top, include))
        try:
            status = path.stat()
            if stat.S_ISDIR(status.st_mode):
                wanted = path is top or not _is_passed_over(path)
                if wanted and (real := os.path.realpath(path)) not in entered:
                    entered.add(real)
                    waiting += sorted(path.iterdir(), reverse=True)
            elif wanted and stat.S_ISREG(status.st_mode):
                yield Found(name, status.st_size)
            elif wanted:  # to open a pipe would be to wait for ever
                yield Found(name, fault=fault("unreadable.special"))
            else:
                others.append(path)
        except OSError as error:
            is_editors_lock = path.name.startswith(".#")
            if (wanted or isinstance(error, PermissionError)) and not is_editors_lock:
                yield Found(name, fault=fault_of(error, name))
