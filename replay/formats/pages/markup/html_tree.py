"""Parses HTML as a browser does, and finds each piece of the tree again in its file."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from html import unescape
from itertools import islice
from typing import Any

from justhtml import Element, JustHTML

from replay.core import limits
from replay.core.problems import Problem, fault
from replay.formats.pages.markup.blocks import UnreadableError
from replay.notation.excerpt import ENTITY, Excerpt, joined

_TAG = re.compile(r"<(/?)([a-z]++)(?=[\s/>])[^<>]*+", re.IGNORECASE)
# Until it is closed, a browser opens one of these again in every paragraph.
_REOPENED = frozenset({"b", "big", "code", "em", "font", "i", "nobr", "s", "small", "strike", "strong", "tt", "u"})
_PIECE = re.compile(
    rf"(?P<markup><(?!!--)[!?/][^>]*+>)|(?P<unended><[a-z!?/][^<>]*+>?)|{ENTITY.pattern}|[^\s<&]++|.",
    re.IGNORECASE | re.DOTALL,
)
_MOST_SKIPPED = 200  # pieces of the file between two of one text
_SHORT_CELL = 12  # openings and closings in it
_MOST_COLUMNS = 32


def parsed(source: Excerpt) -> Any:
    root = JustHTML(source.text, sanitize=False, track_node_locations=True, scripting_enabled=False).root
    for section in [node for node, opens in walk(root) if opens and node.name in ("thead", "tbody", "tfoot")]:
        _fill_spans(section)
    return root


def walk(root: Any) -> Iterator[tuple[Any, bool]]:
    """Each node as it opens, and again as it closes."""
    stack = [(root, True)]
    while stack:
        node, opens = stack.pop()
        yield node, opens
        if opens:
            children = (getattr(node, "template_content", None) or node).children or ()
            stack += [(node, False), *((child, True) for child in reversed(children))]


def closed_elements(source: Excerpt) -> dict[int, int]:
    """Where each element that has an end tag of its own begins and ends. Raises ``UnreadableError``."""
    ends, reopened, work = {}, Counter[str](), 0
    unclosed = defaultdict[str, list[re.Match[str]]](list)
    for tag in _TAG.finditer(source.text):
        name = tag[2].lower()
        if not tag[1]:
            unclosed[name].append(tag)
            reopened.update([tag[0]] * (name in _REOPENED))
        elif unclosed[name]:
            ends[(start := unclosed[name].pop()).start()] = tag.end()
            reopened[start[0]] -= 1
            if reopened[start[0]] <= 0:
                del reopened[start[0]]
        if (work := work + len(reopened)) > limits.REOPENED_ELEMENTS:
            raise UnreadableError(Problem(fault("limit.elements"), source.place(tag.span())))
    return ends


def placed(text: str, source: Excerpt, start: int) -> tuple[Excerpt, int | None]:
    """A text node with the place of each character, and where a tag or comment in it that never ends begins.

    The parser gives only the node's start. It has put characters for entities, and joined text across stray tags.
    """
    if "&" not in text and "<" not in text and source.text.startswith(text, start):
        return source.cut(start, start + len(text)), None
    parts, done, skipped = [source.cut(0, 0)], 0, 0
    for piece in _PIECE.finditer(source.text, start):
        if done == len(text) or skipped > _MOST_SKIPPED:
            break
        written = source.cut(*piece.span())
        meant = written.standing_for(unescape(piece[0])) if ENTITY.fullmatch(piece[0]) else written
        if not text.startswith(meant.text, done):
            skipped += 1
        elif piece["unended"]:
            return joined(parts), piece.start()
        else:
            # When it keeps places, the parser leaves in the text such markup as `<?xml?>`, which a browser hides.
            parts += [meant] * (not piece["markup"])
            done, skipped = done + len(meant.text), 0
    return joined([*parts, source.cut(min(start, len(source.text) - 1)).standing_for(text[done:])]), None


def number_in(node: Any, attribute: str, default: int) -> int:
    written = (node.attrs.get(attribute) or "").strip()
    return int(written) if written.isdecimal() and len(written) <= limits.DIGITS else default


def _is_short(cell: Any) -> bool:
    return not any(islice(walk(cell), _SHORT_CELL, None)) and len(cell.to_text()) <= limits.NAME_CHARACTERS


def _fill_spans(section: Any) -> None:
    """Gives each row a cell for each column. A short cell stands in all the rows that it spans."""
    rows, blank = [row for row in section.children if row.name == "tr"], Element("td", {}, "html")
    above: dict[int, tuple[Any, int]] = {}  # for a column, its cell and the last row of that
    for number, row in enumerate(rows):
        cells = {column: cell for column, (cell, last) in above.items() if last >= number}
        column = 0
        for cell in (child for child in row.children if child.name in ("td", "th")):
            while column in cells:
                column += 1
            cells[column], width = cell, max(1, min(number_in(cell, "colspan", 1), _MOST_COLUMNS - column))
            if (height := number_in(cell, "rowspan", 1) or len(rows)) > 1 and column < _MOST_COLUMNS:
                above |= dict.fromkeys(range(column, column + width), (blank, number + height - 1))
                above[column] = (cell if _is_short(cell) else blank, number + height - 1)
            column += width
        others = [child for child in row.children if child.name not in ("td", "th")]
        row.children[:] = [*(cells.get(column, blank) for column in range(max(cells, default=-1) + 1)), *others]
