"""Reads HTML into blocks: the text that a browser shows, parted as a browser parts it."""

import re
from typing import Any, NamedTuple

from replay.formats.pages.markup.blocks import TEXT_LANGUAGES, Block, Kind
from replay.formats.pages.markup.html_tree import closed_elements, number_in, parsed, placed, walk
from replay.notation.excerpt import Excerpt, joined

_LANGUAGE_CLASS = re.compile(r"(?:language|lang|highlight(?:-source)?)-(.+)")
_SPACES = re.compile(r"[ \t\r\n\f]")
_SOFT_HYPHEN = re.compile("\u00ad")
_MARK_CHARACTERS = 4


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


_HEADINGS = _names("h1 h2 h3 h4 h5 h6")
_CELLS = _names("td th")
_CODE = _names("pre listing xmp")
_BLOCKS = _names(
    "address article aside blockquote body caption center dd details dir div dl dt fieldset figcaption figure footer "
    "form header hgroup hr legend li main menu nav ol option p section summary table ul"
).union(_HEADINGS, _CODE)
# What is struck out or never shown is skipped on purpose, but only if its author has closed it.
_SKIPPED = _names("del s strike template script style title")
# These hold no text of the page, even if they are never closed.
_UNSHOWN = _names("script style title textarea iframe noembed noframes plaintext")
_ASIDE = _names("aside footer nav")
_LINE_NUMBERS = _names("linenos lineno ln lnt")


class _Element(NamedTuple):
    """All but the ``name`` pass down to what the element holds."""

    name: str
    language: str = ""
    is_hidden: bool = False
    is_code: bool = False


def html_blocks(source: Excerpt, *, keeps_lines: bool = False) -> list[Block]:
    """With ``keeps_lines``, a line of the source is a line of the text, as in Markdown. Raises ``UnreadableError``."""
    reader = _Reader(source, keeps_lines)
    for node, opens in walk(parsed(source)):
        if not node.name.startswith(("#", "!")):
            reader.open(node) if opens else reader.close(node.name)
        elif opens and node.name == "#text":
            reader.read_text(node)
        elif opens and node.name == "#comment":
            reader.skip_comment(node)
    return reader.finish()


def _language_of(name: str, attributes: dict[str, str]) -> str:
    """Each highlighter has its own way to name it, on the code or on an element around it."""
    classes = attributes.get("class", "").split()
    named = [found[1] for found in map(_LANGUAGE_CLASS.fullmatch, classes) if found]
    named += filter(None, map(attributes.get, ("data-lang", "data-language")))
    if name in ("pre", "code") and "deal" in (*classes, attributes.get("lang")):
        return "deal"
    return "deal" if "deal" in named else next(iter(named), "")


class _Reader:
    def __init__(self, source: Excerpt, keeps_lines: bool) -> None:
        self._source, self._nothing = source, source.cut(0, 0)
        self._ends = closed_elements(source)
        self._last_end_tags = {name: source.text.lower().rfind(f"</{name}") for name in _UNSHOWN}
        self._keeps_lines = keeps_lines
        self._blocks: list[Block] = []
        self._skipped: dict[int, Block] = {}  # by where each begins, since a browser may open an element again
        self._lost: list[Block] = []
        self._parts: list[Excerpt] = []
        self._open = [_Element("")]
        self._item_numbers: list[int] = []
        self._kind = Kind.LINE
        self._language = ""
        self._at = self._cells = 0
        self._has_text = False  # in this cell, or else in this line
        self._owed: list[Excerpt] | None = None

    def _start_of(self, node: Any) -> int:
        """A node that the parser has added stands where the last one did."""
        self._at = self._at if node.origin_offset is None else min(node.origin_offset, len(self._source.text) - 1)
        return self._at

    def open(self, node: Any) -> None:
        name, outer, start = node.name, self._open[-1], self._start_of(node)
        attributes = {key: (value or "").lower() for key, value in node.attrs.items()}
        tag, end = self._source.cut(start, start + 1), self._ends.get(start)
        self._part_at(name, tag)
        if name == "ol":
            self._item_numbers.append(number_in(node, "start", 1))
        elif name == "li" and outer.name == "ol":
            number = number_in(node, "value", self._item_numbers[-1])
            self._item_numbers[-1] = number + 1
            self._owed = [tag.standing_for(f"{number}. ")]
        elif name == "img" and attributes.get("alt") and not outer.is_hidden:
            self._add_text(tag.standing_for(f" {attributes['alt']} "))
        language = "deal" if outer.language == "deal" else _language_of(name, attributes) or outer.language
        if name in _CODE and language in TEXT_LANGUAGES and not end:
            language = ""
        if is_skipped := bool(name in _SKIPPED and end):
            self._skipped.setdefault(start, Block(Kind.SKIPPED, self._source.cut(start, end)))
        is_mark = (name == "sup" and bool(end or _holds_a_mark(node))) or not _LINE_NUMBERS.isdisjoint(
            attributes.get("class", "").split()
        )
        is_hidden = outer.is_hidden or is_skipped or is_mark or name in _UNSHOWN
        is_code = outer.is_code or name in _CODE or (name == "code" and language == "deal")
        self._open.append(_Element(name, language, is_hidden, is_code))

    def close(self, name: str) -> None:
        if name not in _CELLS and name != "br":
            self._part_at(name, None)
        if self._open.pop().name == "ol":
            self._item_numbers.pop()
        if self._kind in (Kind.SCRIPT, Kind.CODE) and not self._open[-1].is_code:
            self._end_block()

    def skip_comment(self, node: Any) -> None:
        """One that has another's opening in it has lost its own end."""
        if "<!--" not in node.data:
            start = self._start_of(node)
            self._skipped[start] = Block(Kind.SKIPPED, self._source.cut(start, start + len(f"<!--{node.data}-->")))

    def read_text(self, node: Any) -> None:
        start, inner, unended = self._start_of(node), self._open[-1], None
        if not inner.is_hidden:
            text, unended = placed(node.data, self._source, start)
            self._add_text(text.without(_SOFT_HYPHEN))
        elif start > self._last_end_tags.get(inner.name, start):
            unended = self._start_of(node.parent)
        if unended is not None and not self._lost:
            self._lost.append(Block(Kind.LOST, self._source.cut(unended)))

    def _part_at(self, name: str, tag: Excerpt | None) -> None:
        """Parts the text as this tag does. ``tag`` is None for an end tag."""
        if self._open[-1].is_code:
            if self._parts and (name == "br" or (name in _BLOCKS and not self._parts[-1].text.endswith("\n"))):
                self._parts.append(self._parts[-1].cut(-1).standing_for("\n"))
        elif name in _CELLS and tag:
            if self._cells:
                self._parts.append(tag.standing_for("\t"))
            self._cells, self._has_text, self._owed = self._cells + 1, False, None
        elif name == "table":
            self._end_paragraph()
            self._cells = 0
        elif name == "tr" or (name == "br" and not self._cells):
            self._end_block()
            self._cells = 0
        elif self._cells and name not in _HEADINGS and name not in _CODE:
            # A cell that is one paragraph stays in its row. So the break waits to see if more text follows.
            if (name in _BLOCKS or name == "br") and self._has_text:
                self._owed = []
        elif name in _BLOCKS:
            if name in _HEADINGS and not tag:
                self._kind = Kind.HEADING
            self._end_paragraph()
            if name in _ASIDE or (name in ("article", "main") and not tag):
                self._blocks.append(Block(Kind.HEADING, self._nothing))

    def _add_text(self, text: Excerpt) -> None:
        if self._open[-1].is_code:
            self._add_code(text)
        elif self._keeps_lines and not self._cells:
            lines = list(text.lines())
            for row, line in enumerate(lines):
                if 0 < row < len(lines) - 1 and not line.text.strip():
                    self._end_paragraph()
                elif row:
                    self._end_block()
                self._add_words(line)
        else:
            self._add_words(text.respelt(_SPACES.sub(" ", text.text)))

    def _add_code(self, code: Excerpt) -> None:
        if self._kind not in (Kind.SCRIPT, Kind.CODE):
            self._end_paragraph()
        if code.text.strip() or not self._parts:
            self._language = "deal" if self._kind is Kind.SCRIPT else self._open[-1].language
            self._kind = Kind.SCRIPT if self._language == "deal" else Kind.CODE
        self._parts += [code] * bool(code.text)

    def _add_words(self, words: Excerpt) -> None:
        if words.text.strip():
            if (owed := self._owed) is not None:
                if self._has_text:
                    self._end_block()
                self._parts += owed
            self._has_text, self._owed = True, None
        self._parts += [words] * bool(words.text)

    def _end_block(self) -> None:
        if self._parts:
            excerpt = joined(self._parts)
            if self._kind is Kind.CODE and self._language in TEXT_LANGUAGES:
                self._blocks.append(Block(Kind.SKIPPED, excerpt))
            elif excerpt.text.strip():
                self._blocks.append(Block(self._kind, excerpt))
        self._parts, self._kind, self._has_text = [], Kind.LINE, False

    def _end_paragraph(self) -> None:
        self._end_block()
        if self._blocks and self._blocks[-1].excerpt.text:
            self._blocks.append(Block(Kind.LINE, self._nothing))

    def finish(self) -> list[Block]:
        self._end_block()
        return [*self._blocks, *self._skipped.values(), *self._lost]


def _holds_a_mark(mark: Any) -> bool:
    """Whether an element holds no more than a footnote's mark, and so can't have run on over other text."""
    return len(mark.children) == 1 and 0 < len(mark.children[0].data or "") <= _MARK_CHARACTERS
