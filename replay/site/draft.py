"""One page's own content, read once and kept for as long as its files stay the same."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from markdown_it.token import Token

from replay.apps.play.openings import Openings, openings_of
from replay.core.problems import Place, Problem, fault
from replay.lessons.lesson import read_lesson
from replay.lessons.plugin import Manner, shown_in
from replay.lessons.prose import text_of
from replay.lessons.token_places import rows_of
from replay.project import own_versions
from replay.site.sources import Source

_OWN_ANCHOR = re.compile(r"\s*\{#([\w.-]+)\}$")
_NOT_IN_ANCHORS = re.compile(r"[^\w\- ]")
_ADDRESSES = {"link_open": "href", "image": "src"}
_EXTERNAL = re.compile("[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)
# Half a character, which no text that was read can hold. It marks the spots where each language's links go in.
_SLOT = "\ud800"


class PageSection(NamedTuple):
    """The words from one heading to the next. The first has no heading."""

    anchor: str
    heading: str
    level: int
    words: list[str]


class Link(NamedTuple):
    path: str
    anchor: str
    place: Place


class Draft:
    def __init__(self, source: Source, manner: Manner, budget: int | None) -> None:
        lesson = read_lesson(source.text, source.file, budget=budget, manner=manner)
        front, self._tokens, findings, self._render = lesson.front_matter, lesson.tokens, lesson.findings, lesson.render
        self._definitions = lesson.definitions
        # The pages that we write ourselves differ by language on purpose.
        self.gist = None if source.title else lesson.gist()
        self._lines = findings.lines
        self.source = source
        self.manner = manner
        self.language = source.language
        self.files = {file: _contents(file) for file in findings.files}
        self.versions = {file.parent: own_versions(file.parent) for file in (source.file, *self.files)}
        self.title = self._take_title(front.get("title")) or source.title
        self.description = front.get("description", source.description)
        self.order = int(front["order"]) if "order" in front else source.order
        self.by_model = source.by_model or front.get("translation") == "model"
        if not self.title and all(verdict.ok for verdict in findings.verdicts()):
            findings.add(Problem(fault("front-matter.no-title"), self._lines.at(0, 0, 1)))
        verdicts = findings.verdicts()
        self.troubles = [verdict for verdict in verdicts if verdict.problems]
        self.families = {verdict.rules.family for verdict in verdicts if verdict.rules}
        self.unmeasured = [(it.study, it.shuffles) for it in findings.studies if it.ok and not it.measured]
        self.has_deals = bool(findings.ids)
        self.anchors = {*findings.ids, *_own_ids(self._tokens), *source.anchors}
        self._repeats = Counter[str]()
        self.sections = self._divide()
        self.links = list(self._take_links())

    def __getstate__(self) -> dict[str, Any]:
        """A draft with no troubles travels between processes as finished HTML."""
        return {name: value for name, value in vars(self).items() if name[0] != "_"} | {
            "_parts": self._parts,
            "openings": self.openings,
        }

    @property
    def is_fresh(self) -> bool:
        if self.unmeasured:
            from replay.analysis.studies.measuring import is_measured

            if any(is_measured(*study) for study in self.unmeasured):
                return False
        has_same_files = all(_contents(file) == contents for file, contents in self.files.items())
        return has_same_files and all(own_versions(folder) == own for folder, own in self.versions.items())

    def html(self, addresses: Sequence[str]) -> str:
        """With an address, ready for an attribute, for each of the ``links``."""
        return "".join(addresses[int(part)] if position % 2 else part for position, part in enumerate(self._parts))

    @cached_property
    def _parts(self) -> list[str]:
        return self._render().split(_SLOT)

    @cached_property
    def openings(self) -> Openings:
        return openings_of(shown_in(self._tokens, self.manner))

    def _take_title(self, given: str | None) -> str | None:
        """A first-level heading at the top serves as the title, unless it says something else."""
        if self._tokens and self._tokens[0].tag == "h1":
            heading = text_of(self._tokens[1].children or [])
            if given in (None, heading):
                del self._tokens[:3]
                return heading
        return given

    def _divide(self) -> list[PageSection]:
        sections = [PageSection("", "", 1, [])]
        for before, token in pairwise(self._tokens):
            if before.type == "heading_open":
                before.attrs["id"] = anchor = self._anchor_for(token.children or [])
                sections.append(PageSection(anchor, text_of(token.children or []), int(before.tag[1]), []))
            elif token.type == "inline":
                sections[-1].words.append(text_of(token.children or []))
        return sections

    def _anchor_for(self, heading: Sequence[Token]) -> str:
        """The author's own, from ``{#anchor}`` at the end; or else the one that GitHub would give."""
        if heading and heading[-1].type == "text" and (own := _OWN_ANCHOR.search(heading[-1].content)):
            heading[-1].content, wanted = heading[-1].content[: own.start()], own[1]
        else:
            wanted = _NOT_IN_ANCHORS.sub(_if_a_mark, text_of(heading).lower()).replace(" ", "-") or "section"
        anchor = wanted
        while anchor in self.anchors:
            self._repeats[wanted] += 1
            anchor = f"{wanted}-{self._repeats[wanted]}"
        self.anchors.add(anchor)
        return anchor

    def _take_links(self) -> Iterator[Link]:
        """Leaves a numbered slot in place of each address within the site."""
        linking = [
            (inline, token) for inline in self._tokens for token in inline.children or () if token.type in _ADDRESSES
        ]
        inner = [(inline, token) for inline, token in linking if not _EXTERNAL.match(_address_of(token))]
        place = None
        for number, (inline, token) in enumerate(inner):
            address = _address_of(token)
            if address in self._definitions:
                found = self._lines.find([address, unquote(address)], self._definitions[address])
            else:
                found = place = self._place_of(address, inline, place)
            token.attrs[_ADDRESSES[token.type]] = f"{_SLOT}{number}{_SLOT}"
            parts = urlsplit(address)
            yield Link(unquote(parts.path), unquote(parts.fragment), found)

    def _place_of(self, address: str, inline: Token, last: Place | None) -> Place:
        """Each link is looked for after the last, so a paragraph is searched only once."""
        spellings = [f"{opening}{written}" for opening in ("](", "") for written in (unquote(address), address)]
        place = self._lines.find(spellings, rows_of(inline), last)
        is_bracketed = place.source.startswith("](", place.column - 1)
        return place._replace(column=place.column + 2, width=max(1, place.width - 2)) if is_bracketed else place


def _if_a_mark(found: re.Match[str]) -> str:
    """Accents and vowel signs that are typed apart from their letters stay in an anchor."""
    return found[0] if unicodedata.category(found[0]).startswith("M") else ""


def _own_ids(tokens: Sequence[Token]) -> Iterator[str]:
    return (str(child.attrs["id"]) for token in tokens for child in token.children or () if "id" in child.attrs)


def _address_of(token: Token) -> str:
    return str(token.attrs[_ADDRESSES[token.type]])


def _contents(file: Path) -> bytes | None:
    try:
        return file.read_bytes() if file.is_file() else None
    except OSError:
        return None
