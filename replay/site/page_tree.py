"""The pages of a site as a tree, in reading order. A folder's own page is its ``index``."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from replay.site.draft import Draft

HOME = "index"


class Page:
    """One page, in all the languages that it has. The first of its ``drafts`` is the original."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.drafts: dict[str, Draft] = {}
        self.parent: Page | None = None
        self.children: list[Page] = []
        # Its place among its parent's children, and its neighbours in its part of the site.
        self.position = 0
        self.previous: Page | None = None
        self.next: Page | None = None
        self.is_course = False

    @property
    def original(self) -> Draft:
        return next(iter(self.drafts.values()))

    def shown_in(self, language: str) -> Draft:
        return self.drafts.get(language) or self.original

    @cached_property
    def lineage(self) -> list["Page"]:
        """From the top of its part of the site down to itself."""
        return [*self.parent.lineage, self] if self.parent else []

    @property
    def is_lesson(self) -> bool:
        return len(self.lineage) > 1 and self.lineage[0].is_course and not self.children

    def walk(self) -> Iterator["Page"]:
        yield self
        for child in self.children:
            yield from child.walk()


def parent_name(name: str) -> str | None:
    folder, last = posixpath.split(name)
    if last != HOME:
        return posixpath.join(folder, HOME)
    return posixpath.join(posixpath.dirname(folder), HOME) if folder else None


def outline(drafts: Iterable[Draft], languages: Sequence[str]) -> dict[str, Page]:
    """Every folder must have an index among the drafts."""
    pages: dict[str, Page] = {}
    for draft in sorted(drafts, key=lambda draft: languages.index(draft.language)):
        pages.setdefault(draft.source.name, Page(draft.source.name)).drafts[draft.language] = draft
    for page in sorted(pages.values(), key=_rank):
        if (parent := parent_name(page.name)) and not page.original.source.form_of:
            page.parent, page.position = pages[parent], len(pages[parent].children)
            page.parent.children.append(page)
    for part in pages[HOME].children:
        for earlier, later in pairwise(part.walk()):
            earlier.next, later.previous = later, earlier
    forms = [page for page in pages.values() if page.original.source.form_of]
    for page in forms:
        listed = pages[page.original.source.form_of]
        page.parent, page.position = listed.parent, listed.position
    return {page.name: page for page in (*pages[HOME].walk(), *forms)}


def _rank(page: Page) -> tuple[bool, int, str]:
    """By ``order``, and then by name, with ``2-tricks`` before ``10-scoring``."""
    order = page.original.order
    return order is None, order or 0, re.sub(r"\d+", lambda number: number[0].zfill(9), page.name.lower())
