"""Cuts a log into its records. The file is read as a stream, so its size is no object.

What the file is called makes no difference: records may stand in lists, on a line each, or one after another.
"""

import json
import re
from collections.abc import Generator, Iterator
from itertools import count
from typing import BinaryIO, NamedTuple, TextIO

from replay.core import limits
from replay.core.problems import Fault, fault
from replay.notation.encoding import decoded

_MOST = limits.SCRIPT_CHARACTERS
_LEAD_CHARACTERS = 80
# Files that were joined have a byte order mark in the middle, and some programs put a control between records.
_SPACE = re.compile("[ \t\n\ufeff\x1a\x1e]*")
_NEXT_RECORD = "\n{"
# A record is looked for in a short stretch first, since the cost of an error grows with the text that it is in.
_STRETCHES = (1 << 13, 1 << 17, _MOST + 1)
_LONGEST_WORD = len("-Infinity")
_DECODER = json.JSONDecoder(parse_int=str)


class LogRecord(NamedTuple):
    """The text of one record, which may not be valid JSON, and where it begins in its file.

    ``lead`` is the end of what stands before it on its line, and ``position`` is its place in a list of records.
    With a ``fault``, the text stands where a record or a comma was due.
    """

    text: str
    line: int = 1
    column: int = 1
    lead: str = ""
    position: int | None = None
    encoding: str = "utf-8"
    fault: Fault | None = None


class _Cursor:
    """Holds enough of the file ahead for the longest record."""

    def __init__(self, stream: TextIO) -> None:
        self._stream, self._text, self._at, self._has_ended = stream, "", 0, False
        self._line = self._column = 1

    def peek(self) -> str:
        """The next character that is not a space. It is empty at the end of the file."""
        while True:
            self._fill()
            space = _SPACE.match(self._text, self._at)
            if not space or not space[0]:
                return self._text[self._at : self._at + 1]
            self.advance(len(space[0]))

    def ahead(self, size: int) -> str:
        return self._text[self._at : self._at + size]

    def up_to(self, mark: str) -> str:
        """The text before the next such mark, or else as much as shows that it is over the limit."""
        end = self._text.find(mark, self._at, self._at + _MOST + 1)
        return self.ahead(_MOST + 1 if end < 0 else end - self._at)

    def skip_to(self, mark: str) -> None:
        while (end := self._text.find(mark, self._at)) < 0 and not self._has_ended:
            self.advance(len(self._text) - self._at - len(mark))
            self._fill()
        self.advance((len(self._text) if end < 0 else end) - self._at)

    def advance(self, size: int) -> None:
        start, self._at = self._at, self._at + size
        if breaks := self._text.count("\n", start, self._at):
            self._line, self._column = self._line + breaks, self._at - self._text.rfind("\n", start, self._at)
        else:
            self._column += size

    def record(self, text: str, position: int | None = None, problem: Fault | None = None) -> LogRecord:
        lead = self._text[self._at - min(self._column - 1, _LEAD_CHARACTERS) : self._at]
        return LogRecord(text, self._line, self._column, lead, position, self._stream.encoding, problem)

    def _fill(self) -> None:
        if not self._has_ended and len(self._text) - self._at <= _MOST:
            more, kept = self._stream.read(2 * _MOST), min(self._at, _LEAD_CHARACTERS)
            self._text, self._at, self._has_ended = self._text[self._at - kept :] + more, kept, len(more) < 2 * _MOST


def records_in(file: BinaryIO) -> Iterator[LogRecord]:
    """There is always at least one, if only to say that the file has none."""
    if (stream := decoded(file, only_unicode=True)) is None:
        yield LogRecord("", fault=fault("encoding.binary"))
        return
    with stream:
        records = _records(_Cursor(stream))
        yield next(records, LogRecord("", fault=fault("nothing-to-check.log")))
        yield from records


def _records(cursor: _Cursor) -> Iterator[LogRecord]:
    while sign := cursor.peek():
        if sign == "[":
            if broken := (yield from _listed(cursor)):
                yield broken  # past an error in a list, there is no telling where a record begins
                return
        elif text := sign == "{" and (_whole_line(cursor) or _whole_value(cursor)):
            yield cursor.record(text)
            cursor.advance(len(text))
        else:  # a line that was cut short must not take the next record with it
            yield cursor.record(cursor.up_to(_NEXT_RECORD))
            cursor.skip_to(_NEXT_RECORD)


def _listed(cursor: _Cursor) -> Generator[LogRecord, None, LogRecord | None]:
    """Yields the records of a list. Returns the text at which it breaks off, if it does."""
    cursor.advance(1)
    for position in count():
        has_comma = position > 0 and cursor.peek() == ","
        cursor.advance(has_comma)
        if (sign := cursor.peek()) == "]" and not has_comma:
            break
        if sign in ("]", "") or (position and not has_comma):
            key = {"": "syntax.json-cut", "]": "syntax.json-comma"}.get(sign, "syntax.json-no-comma")
            return cursor.record(cursor.ahead(_LEAD_CHARACTERS), problem=fault(key))
        if not (text := _whole_value(cursor)):
            return cursor.record(cursor.ahead(_MOST + 1), position)
        yield cursor.record(text, position)
        cursor.advance(len(text))
    cursor.advance(1)
    return None


def _whole_line(cursor: _Cursor) -> str | None:
    """The rest of the line, if it looks like one whole record. That is far quicker to tell than whether it is one."""
    line, end, _ = cursor.ahead(_STRETCHES[0]).partition("\n")
    is_whole = end and line.endswith("}") and line.count("{") == line.count("}") and line.count('"game"') == 1
    return line if is_whole else None


def _whole_value(cursor: _Cursor) -> str | None:
    """The JSON value that begins here, if it is valid."""
    for size in _STRETCHES:
        text = cursor.ahead(size)
        try:
            return text[: _DECODER.raw_decode(text)[1]]
        except json.JSONDecodeError as error:
            if error.pos < size - _LONGEST_WORD and not error.msg.startswith("Unterminated"):
                break
        except RecursionError:
            break
    return None
