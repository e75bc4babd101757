"""The files in a folder that are checked only if asked for: pages, plain text, and logs and sheets of any name."""

import re
from collections.abc import Sequence
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path

from replay.core import limits
from replay.core.files import LOG, PAGES, SHEET, kind_of
from replay.notation.encoding import text_in
from replay.notation.script import Unread
from replay.notation.statements import GameId
from replay.runner.readers import holds_a_sheet

TEXT = (".txt", ".text")
_LOG_BYTES = 1 << 16
_OF_A_LOG = re.compile(r'(?=.*"game"\s*:)(?=.*"deals"\s*:)', re.DOTALL)
# Quick to look for, so that most of a large site is never parsed.
_OF_A_PAGE = re.compile(
    r"(?:adut|zvao|zvala|адут|звао|звала)(?:[*_` ]|&nbsp;|</\w+>){0,9}+(?:[:|\t]|</?t[dh])"
    r"""|(?:lang\w*|highlight(?:-source)?)-deal|(?:lang\w*|class)=["']?deal\b|(?:::|```|~~~) *deal""",
    re.IGNORECASE,
)
_OF_A_SCRIPT = re.compile(r"^[^\w\n]*+(?:game|igra|игра|باز[یي]) *+:", re.IGNORECASE | re.MULTILINE)


def is_included(path: Path, folder: Path, globs: Sequence[str]) -> bool:
    """A glob may fit the file's name, its path from the folder, or its whole path. Most text has no deal at all."""
    names = (path.name, path.relative_to(folder).as_posix() if path.is_relative_to(folder) else "", path.as_posix())
    patterns = [form.removeprefix("./") for glob in globs for form in (glob, glob.replace("**/", ""))]
    if not any(fnmatch(name.lower(), pattern.lower()) for name in names if name for pattern in patterns):
        return False
    if kind_of(path) in TEXT and path.is_file():
        with suppress(OSError):  # which the check itself will report
            text = _head(path, limits.SCRIPT_CHARACTERS)
            return any(sign.search(text) for sign in (_OF_A_PAGE, _OF_A_SCRIPT)) or bool(_OF_A_LOG.match(text))
    return True


def seems_to_hold_a_deal(path: Path) -> bool:
    kind = kind_of(path)
    with suppress(OSError):
        if kind == SHEET:
            return holds_a_sheet(path, [GameId("bela")])
        if kind == LOG and path.is_file():
            return bool(_OF_A_LOG.match(text := _head(path, _LOG_BYTES))) and '"$defs"' not in text
        if kind in (*PAGES, *TEXT) and path.is_file():
            text = _head(path, limits.SCRIPT_CHARACTERS)
            if kind in TEXT and _OF_A_SCRIPT.search(text):
                return True
            return bool(_OF_A_PAGE.search(text)) and _has_deal(text, kind)
    return False


def _head(path: Path, size: int) -> str:
    with path.open("rb") as file:
        return text_in(file.read(size))


def _has_deal(text: str, kind: str) -> bool:
    from replay.formats.pages.page_reader import read_page

    return any(isinstance(found, Unread) or found.statements for found in read_page(text, kind) or ())
