"""Chooses the reader for a file, by its name. Every reader gives the same statements, with places in its own file."""

import io
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, TypeAlias

from replay.core import limits
from replay.core.files import LOG, PAGES, SCRIPTS, SHEET, kind_of, suffix_of
from replay.core.problems import Place, Problem, fault
from replay.core.version_file import OwnVersions
from replay.notation.encoding import decoded, text_in
from replay.notation.script import Script, Unread, only_problems
from replay.notation.source import read_texts, split_texts
from replay.notation.statements import GameId, Statement
from replay.project import own_versions
from replay.runner.script_verdicts import unread

# A reader gives at least one script, if only to hold a problem. Only a page may give none.
Reader: TypeAlias = Callable[[BinaryIO], Iterator[Script | Unread]]

_PAGE_BYTES = 4 * limits.SCRIPT_CHARACTERS
_TOP_BYTES = 1 << 13
# As no script, page or sheet begins.
_LIKE_A_LOG = re.compile(r'\ufeff?\s*(?:\[\s*)?\{\s*"')


def _game_log(stream: BinaryIO) -> Iterator[Unread]:
    from replay.formats.game_log.record_reader import read_log

    return read_log(stream)


def _sheets(stream: BinaryIO, given: Sequence[Statement] = (), own: OwnVersions = ()) -> Iterator[Script]:
    from replay.formats.sheet.as_script import read_sheet

    return read_sheet(stream, given, own)


def _page(stream: BinaryIO, kind: str) -> Iterator[Script | Unread]:
    """Text that is no page is read as scripts."""
    from replay.formats.pages.page_reader import read_page

    content = stream.read(_PAGE_BYTES + 1)
    if len(content) > _PAGE_BYTES:
        return iter([only_problems(Problem(fault("limit.page", most=limits.SCRIPT_CHARACTERS), Place(1, 1, 1, "")))])
    found = read_page(text.read(), kind, text.encoding) if (text := decoded(io.BytesIO(content))) else None
    return _nameless_sheet(content) or unread(read_texts(io.BytesIO(content))) if found is None else iter(found)


# By the kind of file. Each imports what it needs when it is called, so that no check pays for another's reader.
READERS: Mapping[str, Reader] = {LOG: _game_log, SHEET: _sheets, **{kind: partial(_page, kind=kind) for kind in PAGES}}


def read_file(stream: BinaryIO, file: str, given: Sequence[Statement] = ()) -> Iterator[Script | Unread]:
    """A file whose name doesn't say what it holds may be a game log, a score sheet, a page, or scripts.

    ``given`` are headers for a score sheet that lacks them.
    """
    if reader := _reader_of(file, given):
        return reader(stream)
    if suffix_of(file) == SCRIPTS:
        return unread(read_texts(stream))
    head = stream.read(_PAGE_BYTES)
    if _LIKE_A_LOG.match(text_in(head[:_TOP_BYTES])):
        return _game_log(io.BufferedReader(_Rewound(head, stream)))
    if len(head) == _PAGE_BYTES:
        return unread(read_texts(io.BufferedReader(_Rewound(head, stream))))
    if _is_sheet(head, given):
        return _sheets(io.BytesIO(head), given, own_versions(Path(file).parent))
    return _page(io.BytesIO(head), kind_of(file))


def read_text(text: str, file: str) -> Iterator[Script | Unread]:
    """As if the text were in this file."""
    is_log = suffix_of(file) != SCRIPTS and _LIKE_A_LOG.match(text)
    if reader := _reader_of(file) or (_game_log if is_log else None):
        return reader(io.BytesIO(text.encode(errors="surrogatepass")))
    if suffix_of(file) != SCRIPTS and len(text) <= limits.SCRIPT_CHARACTERS:
        from replay.formats.pages.page_reader import read_page

        plain = io.StringIO(text.removeprefix("\ufeff"), newline=None).read()
        if (found := read_page(plain, kind_of(file))) is not None:
            return iter(found)
        if sheet := _nameless_sheet(text.encode(errors="surrogatepass")):
            return sheet
    return unread(split_texts(text))


def read_pasted(text: str, own: OwnVersions) -> Iterator[Script | Unread]:
    """Text that comes from no file, and may be of any kind."""
    content = text.encode(errors="surrogatepass")
    return _sheets(io.BytesIO(content), own=own) if _is_sheet(content) else read_text(text, "-")


def holds_a_sheet(path: Path, given: Sequence[Statement] = ()) -> bool:
    """Whether a CSV file or a workbook in a folder is one of ours. Only those that name a game are taken."""
    try:
        if kind_of(path) != SHEET or not path.is_file():
            return False
        with path.open("rb") as stream:
            return _is_sheet(stream.read(_PAGE_BYTES if suffix_of(path) in (".xlsx", ".xlsm") else _TOP_BYTES), given)
    except OSError:
        return False


def _is_sheet(content: bytes, given: Sequence[Statement] = ()) -> bool:
    """Semicolons part a script's moves as they do a sheet's cells, but no sheet has the headings of moves."""
    from replay.formats.leftovers import heading_of
    from replay.formats.sheet.sheet_reader import is_sheet

    headings = (heading_of(line)[0] for line in text_in(content[:_TOP_BYTES]).splitlines())
    return {"bids", "contract", "lead", "trick", "taken"}.isdisjoint(headings) and is_sheet(content, given)


def _nameless_sheet(content: bytes) -> Iterator[Script] | None:
    """A sheet that names no game goes to the reader of sheets, which says how to name one."""
    return _sheets(io.BytesIO(content)) if _is_sheet(content, [GameId("")]) else None


def _reader_of(file: str, given: Sequence[Statement] = ()) -> Reader | None:
    """A sheet can't be made into a script without its rules, so its reader is told where to find them."""
    if kind_of(file) == SHEET:
        return partial(_sheets, given=given, own=own_versions(Path(file).parent))
    return READERS.get(kind_of(file))


class _Rewound(io.RawIOBase):
    """A stream from its start again, once its head has been read. A pipe can't seek."""

    def __init__(self, head: bytes, rest: BinaryIO) -> None:
        self._head, self._rest = io.BytesIO(head), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return self._head.readinto(buffer) or io.BytesIO(self._rest.read(len(buffer))).readinto(buffer)
