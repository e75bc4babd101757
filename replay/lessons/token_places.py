"""From markdown-it's tokens, which know lines at best, back to the lesson's own lines and columns."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from markdown_it.token import Token

from replay.core.problems import Place


class Span(NamedTuple):
    """A stretch of a text, in characters from its beginning."""

    start: int
    width: int


class Lines:
    """A text's lines. Rows count from 0, as in a token's ``map``."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._lines = text.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self._lines)]
        self._cell_ends: dict[int, int] = {}

    def __len__(self) -> int:
        return len(self._lines)

    def __getitem__(self, row: int) -> str:
        return self._lines[row] if row < len(self._lines) else ""

    def at(self, row: int, start: int, width: int) -> Place:
        line = self[row]
        start = max(0, min(start, len(line)))
        return Place(row + 1, start + 1, max(1, min(width, len(line) - start)), line)

    def whole(self, row: int) -> Place:
        """A line without its indentation."""
        line = self[row]
        return self.at(row, len(line) - len(line.lstrip()), len(line.strip()))

    def place_of(self, span: Span) -> Place:
        row = min(bisect_right(self._starts, span.start), len(self)) - 1
        return self.at(row, span.start - self._starts[row], span.width)

    def find(self, words: Sequence[str], rows: range | None = None, after: Place | None = None) -> Place:
        """The first of these words to be found in the rows, past an earlier find; failing that, the first row."""
        rows = rows or range(len(self))
        start, end = (self._starts[min(row, len(self))] for row in (rows.start, rows.stop))
        start = max(start, self._starts[after.line - 1] + after.column) if after else start
        for word in words:
            if word and (found := self.text.find(word, start, end)) >= 0:
                return self.place_of(Span(found, len(word)))
        return self.whole(rows.start)

    def in_fence(self, fence: Token, place: Place) -> Place:
        """A fence's lines are the lesson's, less the marks of the lists and quotes around it."""
        row = row_of(fence) + place.line
        inner = _lines_of(fence.content)[place.line - 1]
        return self.at(row, place.column - 1 + len(self[row]) - len(inner), place.width)

    def pass_cell(self, inline: Token) -> None:
        """Cells share a line and may read the same, so each is looked for after the one before."""
        row = row_of(inline)
        self._cell_ends[row] = self._start_of(row, inline.content) + len(inline.content)

    def in_text(self, inline: Token, span: Span) -> Place:
        line, column, _, inner, *_ = _lines_of(inline.content).place_of(span)
        row, indent = row_of(inline) + line - 1, len(inner) - len(inner.lstrip())
        return self.at(row, self._start_of(row, inner.strip()) + column - 1 - indent, span.width)

    def _start_of(self, row: int, text: str) -> int:
        # A cell has lost the backslash of each `\|`, so only its beginning is sure to match.
        return max(0, self[row].find(text.partition("|")[0], self._cell_ends.get(row, 0)))


# One token may have many problems, and must not be split into lines for each.
_lines_of = lru_cache(maxsize=1)(Lines)


def row_of(token: Token) -> int:
    return token.map[0] if token.map else 0


def rows_of(token: Token) -> range:
    return range(*token.map or (0, 0))
