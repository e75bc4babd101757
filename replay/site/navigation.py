"""The ways out of a page: the menu beside it, and the list of what is under it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from replay.site.links import address
from replay.site.page_tree import Page

# A menu lists this many pages around the open one. With all of them, a site's size would grow as its square.
_MENU_PAGES = 25


class PageLink(NamedTuple):
    """A link to a page. ``lessons`` are the names whose ticks it shows: its own, or those of a whole course."""

    url: str
    title: str
    language: str
    description: str = ""
    lessons: tuple[str, ...] = ()
    is_current: bool = False
    children: tuple["PageLink | None", ...] = ()


class Navigator:
    """Each language's pages have the same shape, so the addresses are the same in all."""

    def __init__(self, page: Page, language: str) -> None:
        self._page, self._language = page, language

    def entry(self, page: Page) -> PageLink:
        draft, lessons = page.shown_in(self._language), (page.name,) if page.is_lesson else ()
        url = address(self._page.name, f"{page.name}.html")
        is_current = page.name in (self._page.name, self._page.original.source.form_of)
        return PageLink(url, draft.title, draft.language, lessons=lessons, is_current=is_current)

    def menu(self, parent: Page) -> tuple[PageLink | None, ...]:
        """The pages under this one, unfolded along the way to the open page. None stands for some left out."""
        lineage = self._page.lineage
        on_the_way = lineage[len(parent.lineage)] if len(lineage) > len(parent.lineage) else None
        return tuple(
            self.entry(page)._replace(children=self.menu(page) if page is on_the_way else ()) if page else None
            for page in _around(parent.children, on_the_way.position if on_the_way else 0)
        )

    def contents(self, pages: Sequence[Page]) -> tuple[PageLink, ...]:
        return tuple(self._listed(page) for page in pages)

    def _listed(self, page: Page) -> PageLink:
        entry = self.entry(page)._replace(description=page.shown_in(self._language).description)
        if not page.is_course:
            return entry
        return entry._replace(lessons=tuple(each.name for each in page.walk() if each.is_lesson))


def _around(pages: Sequence[Page], position: int) -> Iterator[Page | None]:
    start = max(0, min(position - _MENU_PAGES // 2, len(pages) - _MENU_PAGES))
    yield from [None] if start else []
    yield from pages[start : start + _MENU_PAGES]
    yield from [None] if start + _MENU_PAGES < len(pages) else []
