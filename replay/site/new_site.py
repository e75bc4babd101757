"""The starter site, which is kept in ``starter``."""

import json
import os
import re
from collections.abc import Callable
from contextlib import ExitStack, suppress
from importlib.metadata import distributions
from pathlib import Path

WORKFLOW = ".github/workflows/pages.yml"

_STARTER = Path(__file__).with_name("starter")
# Kept under plain names, so that they mean nothing to the tools that build this package.
_RENAMED = {"gitignore": ".gitignore", "pages.yml": WORKFLOW}
_OPTIONAL = ".gitignore"
_SETTING = 'TRICK_REPLAY: "{}"'
# With no name or password in it, since the workflow is published.
_PUBLIC_ADDRESS = re.compile(r"https://[\w.:/~%+-]+")


def installed_from() -> str | None:
    """What to give pip for this very revision on another machine. The name alone might fetch a stranger's package."""
    for installed in distributions(name="trick-replay"):
        origin = json.loads(installed.read_text("direct_url.json") or "{}")
        if (source := origin.get("vcs_info")) and _PUBLIC_ADDRESS.fullmatch(origin["url"]):
            return f"{source['vcs']}+{origin['url']}@{source['commit_id']}"
    return None


def _files(folder: Path) -> dict[Path, Path]:
    """Each file's source, by where it goes. A repository that has a ``.gitignore`` keeps it."""
    names = {file.relative_to(_STARTER).as_posix(): file for file in sorted(_STARTER.rglob("*")) if file.is_file()}
    files = {folder / _RENAMED.get(name, name): file for name, file in names.items()}
    if os.path.lexists(folder / _OPTIONAL):
        del files[folder / _OPTIONAL]
    return files


def in_the_way(folder: Path) -> list[Path]:
    files = _files(folder)
    folders = sorted({above for file in files for above in file.parents if not above.is_dir()})
    return [path for path in (*folders, *files) if os.path.lexists(path)]


def write_starter(folder: Path, requirement: str | None) -> None:
    """The workflow installs the ``requirement``. Without one it fails, and says where to put it.

    If a file can't be written, the others are taken back, so that nothing is in the way of another try.
    """
    blank, filled = (_SETTING.format(value).encode() for value in ("", requirement or ""))
    with ExitStack() as undoing:
        for target, source in _files(folder).items():
            for above in reversed(target.parents):
                if not above.is_dir():
                    above.mkdir()
                    undoing.callback(_if_possible, above.rmdir)
            with target.open("xb") as file:
                undoing.callback(_if_possible, target.unlink)
                file.write(source.read_bytes().replace(blank, filled))
        undoing.pop_all()


def _if_possible(remove: Callable[[], None]) -> None:
    with suppress(OSError):
        remove()
