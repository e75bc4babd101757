"""A user's project: how far it reaches, and where its own versions are.

Someone else's lesson must not be able to publish your files, so nothing is read from outside the project.
"""

import os
import re
from pathlib import Path

from replay.core import limits
from replay.core.version_file import OwnVersions, VersionText
from replay.notation.grammar import read_line
from replay.notation.statements import GameId

SETTINGS_FILE = "replay.toml"
VERSIONS_FOLDER, VERSION = "versions", ".toml"
_REPOSITORY_MARKS = (".git", ".hg", "pyproject.toml")
_OURS = "replay/games/*/versions"
_GAME_ID = re.compile(r"\w[\w-]*")


def project_of(folder: Path) -> Path:
    """The repository that a folder is in. Without one, the wider of its site and the working directory."""
    folder = folder.resolve()
    above = [folder, *folder.parents]
    for candidate in above:
        if any((candidate / mark).exists() for mark in _REPOSITORY_MARKS):
            return candidate
    site = next((candidate for candidate in above if (candidate / SETTINGS_FILE).exists()), folder)
    working = Path.cwd().resolve()
    return working if site.is_relative_to(working) else site


def version_folders(folder: Path) -> list[Path]:
    """The ``versions`` folders in this folder and in those above it within the project, the nearest first."""
    try:
        real = folder.resolve()
        found = [it for above in (real, *real.parents) if os.path.isdir(it := above / VERSIONS_FOLDER)]  # noqa: PTH112
        project = project_of(real) if found else real
    except (OSError, RuntimeError):  # a loop of links is a RuntimeError before Python 3.13
        return []
    return [each for each in found if each.parent.is_relative_to(project) and not each.match(_OURS)]


def own_versions(folder: Path) -> OwnVersions:
    """The versions that a script in this folder may name. Of two with one name, the nearer counts.

    They are plain texts, and so can be part of a cache's key: an edited version is never stale.
    """
    texts: dict[str, VersionText] = {}
    for versions in reversed(version_folders(folder)):
        project, here = project_of(versions.parent), dict[str, VersionText]()
        for path in sorted(versions.glob(f"[!.]*{VERSION}")):
            text = _text_of(path, project)
            here[text.game] = text._replace(refusal="bad-name.version-twice") if text.game in here else text
        texts |= here
    return tuple(texts.values())


def version_in(path: Path) -> VersionText | None:
    """The version in this file, if it is one of a project's own."""
    shown = _as_shown(path.parent.resolve() / path.name) if path.absolute().parent.name == VERSIONS_FOLDER else None
    return next((text for text in own_versions(path.parent) if text.file == shown), None) if shown else None


def _game_of(path: Path) -> str | None:
    """The id that a script gives by writing the file's name after ``game:``, if it can."""
    reading = read_line(f"game: {path.stem}")
    match reading.statements:
        case [GameId(game)] if _GAME_ID.fullmatch(game) and not reading.errors and "#" not in path.stem:
            return game
    return None


def _text_of(path: Path, project: Path) -> VersionText:
    game = _game_of(path)
    text = VersionText(game or path.stem, _as_shown(path), b"", "" if game else "bad-name.version-file")
    if not Path(os.path.realpath(path)).is_relative_to(project):
        return text._replace(refusal="unreadable.version-outside")
    try:
        if path.is_file():  # to open a pipe would be to wait for ever
            with path.open("rb") as file:
                return text._replace(content=file.read(limits.VERSION_BYTES + 1))
    except OSError:
        pass
    return text._replace(refusal="unreadable.version")


def _as_shown(path: Path) -> str:
    try:
        return os.path.relpath(path)
    except (OSError, ValueError):  # no working directory, or one on another drive
        return str(path)
