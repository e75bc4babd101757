"""One line of a page, and what it says."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from replay.core.problems import Fault, Place, Problem
from replay.notation.excerpt import Excerpt
from replay.notation.folding import BULLETS, fold_prose, fold_with_origins
from replay.notation.scanner import Span
from replay.notation.statements import Part, Statement
from replay.notation.trick_table import Untabled

_MARKUP = re.compile(rf"^o\t|^[\s#>*+{BULLETS}–—-]+|[*_`\t]")


class PageStatement(NamedTuple):
    """A statement, and where its parts stand on the page. A card from a table's row ``is_unordered``."""

    statement: Statement
    places: Mapping[Part, Place]
    is_unordered: bool = False


class Line:
    """A line as it was before it was wrapped. ``bare`` has spaces for bullets and emphasis. ``folded`` is for patterns.

    It has a ``row`` if it comes from a table of tricks.
    """

    def __init__(self, excerpt: Excerpt, *, is_heading: bool = False, row: Untabled | None = None) -> None:
        self.bare = _MARKUP.sub(lambda markup: " " * len(markup[0]), excerpt.text)
        self.excerpt, self.is_heading, self.row = excerpt.respelt(self.bare), is_heading, row
        self.folded, self._origins = fold_with_origins(self.bare, fold_prose)

    def span_of(self, found: re.Match[str], group: str | int = 0) -> Span:
        """Where a match in ``folded`` stands in ``bare``."""
        return self._origins[found.start(group)], self._origins[found.end(group)]

    def place(self, span: Span) -> Place:
        return self.excerpt.place(span)

    def place_of(self, found: re.Match[str], group: str | int = 0) -> Place:
        return self.place(self.span_of(found, group))

    @property
    def whole(self) -> Place:
        return self.excerpt.place()

    def said(self, statement: Statement, parts: Mapping[Part, Span]) -> PageStatement:
        return PageStatement(statement, {part: self.place(span) for part, span in parts.items()})

    def problem(self, fault: Fault, span: Span) -> Problem:
        return Problem(fault, self.place(span))
