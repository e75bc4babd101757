"""Undoes the way that a page is set: joins lines that were wrapped, and rewrites tables and numbered lists."""

import re
from collections.abc import Sequence
from itertools import pairwise

from replay.core.problems import Problem
from replay.formats.pages.markup.blocks import Block, Kind
from replay.formats.pages.published.line import Line
from replay.formats.pages.published.reckoning import KEY_PHRASE, SIDE
from replay.formats.pages.published.sentences import asserts, is_title, sentences_of
from replay.formats.pages.published.shapes import TRICK_HEADING, shapes
from replay.notation.excerpt import Excerpt, joined
from replay.notation.folding import BULLETS
from replay.notation.trick_table import RULE, untabled

_QUOTE = re.compile(r"^(?: *+>)+")
_EMPHASIS = re.compile(r"[_`]|\*(?<!^\*)|^\*(?!\s)")
_HASHES = re.compile(r"#{1,6} ")
_UNDERLINE = re.compile(r"""([=~^"'#+-])\1{2,}$""")
_BULLET = re.compile(rf"\s*+(?:o\t|[*+{BULLETS}–—-])")
_ITEM_NUMBER = re.compile(r"\s*+(?:[0-9]{1,2}|#)[.)] ")
_TWO_CELLS = re.compile(r"\|?(?P<name>[^|\t]{1,40})[|\t](?P<value>[^|\t]++)\|?")
_CELLS = re.compile(r"\w[^|\t]*+[|\t]\W*\w")


def lines_of(blocks: Sequence[Block]) -> tuple[list[Line], list[Problem]]:
    """The lines that are not blank, and what is wrong with the tables among them."""
    set_lines = [(block.kind, _plain(line)) for block in blocks for line in _text_of(block).lines()]
    rows = untabled([line for _, line in set_lines])
    lines: list[Line] = []
    wrapped: list[tuple[Line, Excerpt]] = []
    for (kind, _), (row, below) in zip(set_lines, pairwise([*rows, None]), strict=True):
        assert row is not None
        excerpt = row.line if row.in_order is not None else _as_statement(row.line)
        is_underlined = bool(below and _UNDERLINE.match(below.line.text)) and not wrapped
        is_heading = kind is Kind.HEADING or is_underlined or bool(_HASHES.match(excerpt.text))
        line = Line(excerpt, is_heading=is_heading, row=None if row.in_order is None else row)
        if wrapped and not _continues(wrapped, line, excerpt):
            lines += _apart(_unwrapped(wrapped))
            wrapped = []
        if kind is Kind.HEADING or (line.bare.strip() and not _is_drawn(excerpt.text)):
            wrapped.append((line, excerpt))
    return lines + (_apart(_unwrapped(wrapped)) if wrapped else []), [it for row in rows for it in row.problems]


def _text_of(block: Block) -> Excerpt:
    return block.excerpt if block.kind in (Kind.LINE, Kind.HEADING, Kind.CODE) else block.excerpt.cut(0, 0)


def _plain(line: Excerpt) -> Excerpt:
    return line.without(_QUOTE).stripped(" ").without(_EMPHASIS)


def _is_drawn(text: str) -> bool:
    return bool(RULE.match(text) or _UNDERLINE.match(text))


def _as_statement(excerpt: Excerpt) -> Excerpt:
    """A hand or a label may be a row of two cells, or an item of a numbered list. So may a trick be an item."""
    if cells := _TWO_CELLS.fullmatch(excerpt.text):
        name, value = (excerpt.cut(*cells.span(group)).stripped(" :") for group in ("name", "value"))
        if name.text and _opens(Line(said := joined([name, value], ": ")).folded):
            return said
    if number := _ITEM_NUMBER.match(excerpt.text):
        rest = Line(excerpt.cut(number.end()))
        if not TRICK_HEADING.match(rest.folded) and len(shapes().play.findall(rest.folded)) > 1:
            return excerpt if "stih" in rest.folded else _with_heading(excerpt, number.end())
        if _opens(rest.folded):
            return rest.excerpt
    return excerpt


def _with_heading(item: Excerpt, number_end: int) -> Excerpt:
    return joined([item.cut(0, number_end), item.standing_for("štih: "), item.cut(number_end)])


def _opens(folded: str) -> bool:
    return bool(TRICK_HEADING.match(folded) or shapes().hand.match(folded) or shapes().label.match(folded.lstrip()))


def _continues(wrapped: Sequence[tuple[Line, Excerpt]], line: Line, excerpt: Excerpt) -> bool:
    """Plain text marks neither a paragraph nor a wrap, so this goes by how the one line ends and the other begins."""
    (above, written), text = wrapped[-1], line.folded.strip()
    end, is_small = above.folded.rstrip(), line.bare.lstrip()[:1].islower()
    if not text or above.is_heading or line.is_heading or above.row or line.row or _opens(text):
        return False
    if _is_drawn(excerpt.text) or _CELLS.search(excerpt.text) or _CELLS.search(written.text):
        return False
    if end.endswith(tuple(".!?")):
        return end[-2:-1].isdigit() and text.startswith("stih") and not _BULLET.match(excerpt.text)
    if _BULLET.match(excerpt.text):  # which may be the dash in a card or in a score
        return bool(shapes().suit.match(text) or (SIDE.match(text) and SIDE.search(end) and end[-1].isdigit()))
    if any(card.end() == len(end) for card in shapes().card.finditer(end)):
        return False
    if is_small or shapes().suit.match(text):
        return True
    if len(wrapped) == 1 and is_title(above):
        return False
    if end.endswith(tuple(",;:-/(")) or text[0].isdigit():
        return True
    if shapes().seat.match(text):
        return bool(shapes().wins.fullmatch(end.rpartition(" ")[2])) or not _has_cards(wrapped)
    return bool(SIDE.match(text)) and not _has_cards(wrapped)


def _has_cards(wrapped: Sequence[tuple[Line, Excerpt]]) -> bool:
    return any(shapes().card.search(line.folded) or shapes().won_by.match(line.folded) for line, _ in wrapped[-3:])


def _unwrapped(wrapped: Sequence[tuple[Line, Excerpt]]) -> Line:
    return wrapped[0][0] if len(wrapped) == 1 else Line(joined([excerpt.stripped() for _, excerpt in wrapped], " "))


def _apart(line: Line) -> list[Line]:
    """Prose may share a paragraph with a deal: before its labels, or after its reckoning."""
    label = shapes().label.search(line.folded)
    if line.row or not (label or KEY_PHRASE.search(line.folded)):
        return [line]
    sentences = list(sentences_of(line))
    if label:
        cut = next((at for at, it in enumerate(sentences) if shapes().label.search(it.folded)), 0)
        cut *= bool(shapes().label.match(sentences[cut].folded.lstrip()))
    else:
        cut = max((at + 1 for at, it in enumerate(sentences) if asserts(it.folded)), default=0)
    if not 0 < cut < len(sentences):
        return [line]
    return [Line(joined([it.excerpt for it in part])) for part in (sentences[:cut], sentences[cut:])]
