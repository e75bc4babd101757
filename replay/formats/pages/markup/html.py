"""Reads HTML into blocks.

The standard ``html.parser`` is not used: on some versions of Python that we support, it takes quadratic time over tags
that are never closed.
"""

import re
from collections import Counter
from html import unescape
from typing import NamedTuple

from replay.core import limits
from replay.core.problems import Problem, fault
from replay.formats.pages.markup.blocks import TEXT_LANGUAGES, Block, Kind, UnreadableError
from replay.notation.excerpt import ENTITY, MASK, Excerpt, joined

# Whatever is opened runs to its end or to the page's, so no character is looked at twice.
_MARKUP = re.compile(
    r"""<!--(?:-?>|.*?(?:--!?>|(?P<open_comment>\Z)))
      | <(?P<raw>script|style|textarea|title)(?=[\s/>]).*?(?:</(?P=raw)\s*>|(?P<open_raw>\Z))
      | <(?P<closes>/?)(?P<name>[a-z][^\s/>]*+)(?P<attributes>(?:=\s*+"[^"]*+"|=\s*+'[^']*+'|[^>])*+)(?:>|(?P<open>\Z))
      | <[!?][^>]*+>?""",
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""([^\s=]++)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S++)))?""")
_LANGUAGE_CLASS = re.compile(r"(?:language|lang|highlight(?:-source)?)-(.+)")
_SPACES = re.compile(r"[ \t\r\n\f]")
_DROPPED = re.compile(f"[{MASK}\u00ad]")


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


_HEADINGS = _names("h1 h2 h3 h4 h5 h6")
_CELLS = _names("td th")
_BLOCKS = _HEADINGS | _names(
    "address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form "
    "header hr legend li main nav ol p pre section summary table ul"
)
# These have no end tag, or need none, so they don't count as open.
_NEVER_OPEN = _CELLS | _names(
    "area base br col embed hr img input link meta param source track wbr colgroup dd dt li option p tbody thead tr"
)
# What is struck out or never shown, and the marks of footnotes.
_UNSAID = _names("del s strike template sup")
_ASIDE = _names("aside footer nav")
_LINE_NUMBERS = _names("linenos lineno ln lnt")


class _Element(NamedTuple):
    """``language`` and ``is_hidden`` pass down to all that the element holds."""

    name: str
    language: str = ""
    is_hidden: bool = False


def html_blocks(source: Excerpt, *, keeps_lines: bool = False) -> list[Block]:
    """With ``keeps_lines``, a line of the source is a line of the text, as in Markdown. Raises ``UnreadableError``."""
    reader, position = _Reader(source, keeps_lines), 0
    for found in _MARKUP.finditer(source.text):
        reader.add_text(source.cut(position, found.start()))
        position = found.end()
        if found.lastgroup in ("open", "open_raw", "open_comment"):
            return [*reader.finish(), Block(Kind.LOST, source.cut(found.start()))]
        if found["closes"]:
            reader.close(found["name"].lower())
        elif found["name"]:
            reader.open(found["name"].lower(), found["attributes"], source.cut(*found.span()))
    reader.add_text(source.cut(position))
    return reader.finish()


def _unescaped(raw: Excerpt) -> Excerpt:
    parts, position = list[Excerpt](), 0
    for found in ENTITY.finditer(raw.text):
        text = unescape(found[0])
        parts += raw.cut(position, found.start()), raw.cut(*found.span()).standing_for(text)
        position = found.end()
    return (joined([*parts, raw.cut(position)]) if parts else raw).without(_DROPPED)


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
        self._nothing = source.cut(0, 0)
        self._keeps_lines = keeps_lines
        self._blocks: list[Block] = []
        self._parts: list[Excerpt] = []
        self._open = [_Element("")]
        self._counts = Counter[str]()
        self._item_numbers: list[int] = []
        self._kind = Kind.LINE
        self._language = ""
        self._cells = 0
        self._has_text = False  # in this cell, or else in this line
        self._owed: list[Excerpt] | None = None

    def open(self, name: str, written: str, tag: Excerpt) -> None:
        attributes = {key: "".join(values) for key, *values in _ATTRIBUTE.findall(written.lower())}
        self._part_at(name, tag)
        if name == "ol":
            self._item_numbers.append(_number(attributes.get("start"), 1))
        elif name == "li" and self._open[-1].name == "ol":
            number = _number(attributes.get("value"), self._item_numbers[-1])
            self._item_numbers[-1] = number + 1
            self._owed = [tag.standing_for(f"{number}. ")]
        elif name == "img" and attributes.get("alt"):
            self.add_text(tag.standing_for(f" {attributes['alt']} "))
        if name in _NEVER_OPEN or (written.endswith("/") and name != "ol"):
            return
        if len(self._open) > limits.ELEMENT_DEPTH:
            too_deep = fault("limit.elements", most=limits.ELEMENT_DEPTH)
            raise UnreadableError(Problem(too_deep, tag.place()))
        outer = self._open[-1]
        is_hidden = name in _UNSAID or not _LINE_NUMBERS.isdisjoint(attributes.get("class", "").split())
        language = "deal" if outer.language == "deal" else _language_of(name, attributes) or outer.language
        self._open.append(_Element(name, language, is_hidden or outer.is_hidden))
        self._counts[name] += 1

    def close(self, name: str) -> None:
        if name not in _CELLS and name != "br":
            self._part_at(name, None)
        while self._counts[name]:
            closed = self._open.pop().name
            self._counts[closed] -= 1
            if closed == "ol":
                self._item_numbers.pop()
            if closed == name:
                break
        if self._kind in (Kind.SCRIPT, Kind.CODE) and not self._in_code:
            self._end_block()

    @property
    def _in_code(self) -> bool:
        return bool(self._counts["pre"] or (self._counts["code"] and self._open[-1].language == "deal"))

    def _part_at(self, name: str, tag: Excerpt | None) -> None:
        """Parts the text as this tag does. ``tag`` is None for an end tag."""
        if self._in_code:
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
        elif self._cells and name not in _HEADINGS and name != "pre":
            # A cell that is one paragraph stays in its row. So the break waits to see if more text follows.
            if (name in _BLOCKS or name == "br") and self._has_text:
                self._owed = []
        elif name in _BLOCKS:
            if name in _HEADINGS and not tag:
                self._kind = Kind.HEADING
            self._end_paragraph()
            if name in _ASIDE or (name in ("article", "main") and not tag):
                self._blocks.append(Block(Kind.HEADING, self._nothing))

    def add_text(self, raw: Excerpt) -> None:
        if not raw.text or self._open[-1].is_hidden:
            return
        if self._in_code:
            self._add_code(_unescaped(raw))
        elif self._keeps_lines and not self._cells:
            lines = list(raw.lines())
            for row, line in enumerate(lines):
                if 0 < row < len(lines) - 1 and not line.text.strip():
                    self._end_paragraph()
                elif row:
                    self._end_block()
                self._add_words(_unescaped(line))
        else:
            words = _unescaped(raw)
            self._add_words(words.respelt(_SPACES.sub(" ", words.text)))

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
            if excerpt.text.strip() and not (self._kind is Kind.CODE and self._language in TEXT_LANGUAGES):
                self._blocks.append(Block(self._kind, excerpt))
        self._parts, self._kind, self._has_text = [], Kind.LINE, False

    def _end_paragraph(self) -> None:
        self._end_block()
        if self._blocks and self._blocks[-1].excerpt.text:
            self._blocks.append(Block(Kind.LINE, self._nothing))

    def finish(self) -> list[Block]:
        self._end_block()
        return self._blocks


def _number(written: str | None, default: int) -> int:
    return int(written) if written and written.isdecimal() and len(written) <= limits.DIGITS else default
