"""Reads reStructuredText into blocks."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile

from replay.formats.pages.markup.blocks import TEXT_LANGUAGES, Block, Kind
from replay.notation.excerpt import Excerpt, joined

_EXPLICIT = re.compile(r"\s*+(?:[-*+] +)?(?P<dots>\.\.)(?:\s+(?:(?P<name>[\w:-]+?) ?::(?:\s+|$))?|$)")
_CODE = ("code", "code-block", "sourcecode")
# A directive with a slip in it is a comment, but nobody meant it to be skipped.
_LIKE_A_DIRECTIVE = re.compile(r"(?!todo|fixme)(?:[\w-]+ *[:;]|.*::|(?:source)?code)")
_OPTION = re.compile(r"\s*+:[\w-]+:(?:\s|$)")
_CELL = re.compile(r"\s*+(?P<row>\* +)?-(?: +|$)")
# A role, the address of a link, a footnote's mark, an escape, and what opens a field or a line of a line block.
_MARKUP = re.compile(
    r":[\w-]++:(?=`)|<[^<>]*+>(?=`_)|(?<=`)__?|\[[#*\w]++\]_|\\ ?|^\s*+:(?=[^:]++:\s)|^\s*+\|(?=\s[^|]*+$)"
)


def rst_blocks(page: Excerpt) -> Iterator[Block]:
    lines = list(page.lines())
    row, highlight = 0, ""
    while row < len(lines):
        line, row = lines[row], row + 1
        explicit = _EXPLICIT.match(line.text)
        name = (explicit["name"] or "").lower() if explicit else ""
        argument = line.text[explicit.end() :].strip().lower() if explicit else ""
        if not explicit:
            yield Block(Kind.LINE, line.without(_MARKUP))
            if line.text.rstrip().endswith("::") and (body := _body(lines, row, _indent_of(line))):
                row += len(body)
                yield from _code(body, highlight)
        elif name in (*_CODE, "list-table") or not (name or argument.startswith("[")):
            body = _body(lines, row, explicit.start("dots"))
            row += len(body)
            content = list(dropwhile(lambda line: _OPTION.match(line.text), body))
            if name:
                yield from _code(content, argument or highlight) if name in _CODE else _rows(content)
            elif not _LIKE_A_DIRECTIVE.match(argument):
                yield Block(Kind.SKIPPED, joined([line, *body]))
        elif name == "highlight":
            highlight = argument
        else:  # a box, such as a note, whose lines are read as they come
            yield Block(Kind.LINE, line.cut(explicit.end()).without(_MARKUP))


def _indent_of(line: Excerpt) -> int:
    return len(line.text) - len(line.text.lstrip())


def _body(lines: Sequence[Excerpt], start: int, margin: int) -> Sequence[Excerpt]:
    """The lines from ``start`` on that are blank, or stand further in than the margin."""
    end = start
    while end < len(lines) and (not lines[end].text.strip() or _indent_of(lines[end]) > margin):
        end += 1
    return lines[start:end]


def _code(lines: Sequence[Excerpt], language: str) -> Iterator[Block]:
    if any(line.text.strip() for line in lines):
        kind = Kind.SKIPPED if language in TEXT_LANGUAGES else Kind.SCRIPT if language == "deal" else Kind.CODE
        yield Block(kind, joined(lines, "\n"))


def _rows(lines: Sequence[Excerpt]) -> Iterator[Block]:
    """Those of a ``list-table``, in which ``* -`` opens a row and ``-`` opens another cell."""
    rows: list[list[list[Excerpt]]] = []
    for line in lines:
        if cell := _CELL.match(line.text):
            if cell["row"] or not rows:
                rows.append([])
            rows[-1].append([line.cut(cell.end()).without(_MARKUP)])
        elif rows and line.text.strip():
            rows[-1][-1].append(line.stripped().without(_MARKUP))
    for cells in rows:
        yield Block(Kind.LINE, joined([joined(cell, " ") for cell in cells], "\t"))
