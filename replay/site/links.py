"""Where each page is built, and where a lesson's links lead from there."""

import os
import posixpath
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import quote

from replay.core.problems import Fault, fault, nearest
from replay.lessons.translations import split_name
from replay.project import project_of
from replay.site.draft import Draft, Link
from replay.site.page_tree import HOME, Page


class Atlas:
    """The site's own language is built at the top, and each other in a folder of the same shape.

    ``files`` gathers the pictures and other files that lessons link to. No others are published.
    """

    def __init__(self, folder: Path, pages: Mapping[str, Page], languages: Sequence[str]) -> None:
        self.languages = languages
        self.files: dict[str, Path] = {}
        self._folder, self._project, self.pages = folder, project_of(folder), pages

    def path_of(self, page: Page, language: str) -> str:
        return f"{page.name}.html" if language == self.languages[0] else f"{language}/{page.name}.html"

    def has_app(self, name: str) -> bool:
        return name in self.pages and bool(self.pages[name].original.source.app_data)

    def follow(self, link: Link, page: Page, draft: Draft, language: str) -> str | Fault:
        """The address of a link in a draft, when that is shown on this page in this language."""
        if link.path.startswith("/"):
            return fault("dead-link.absolute", word=link.path)
        here = self.path_of(page, language)
        wanted = posixpath.normpath(posixpath.join(posixpath.dirname(page.name), link.path))
        target, tag = self._page_at(wanted) if link.path else (page, None)
        if target is None:
            found = self._file_at(wanted, link)
            return found if isinstance(found, Fault) else address(here, wanted, link.anchor)
        # Untranslated text keeps the anchors of its own language, and so may have to lead there.
        choice = _language_with(link.anchor, target, [tag] if tag else [language, draft.language])
        return choice if isinstance(choice, Fault) else address(here, self.path_of(target, choice), link.anchor)

    def reach(self, link: Link, language: str) -> tuple[Page, str] | Fault:
        """The page that a link from the top of the site leads to, and the language in which it has the anchor."""
        target, tag = self._page_at(link.path)
        if target is None:
            return fault("dead-link", word=link.path, hint=nearest(link.path, [f"{name}.md" for name in self.pages]))
        choice = _language_with(link.anchor, target, [tag] if tag else [language, self.languages[0]])
        return choice if isinstance(choice, Fault) else (target, choice)

    def _page_at(self, path: str) -> tuple[Page | None, str | None]:
        if not path.lower().endswith(".md"):
            name = path.removesuffix(".html") if path.endswith(".html") else posixpath.join(path, HOME)
            return self.pages.get(posixpath.normpath(name)), None
        name, tag = split_name(path)
        page = self.pages.get(name)
        return (page, tag) if page and (tag is None or tag in page.drafts) else (None, None)

    def _file_at(self, path: str, link: Link) -> Fault | None:
        file = self._folder / path
        is_hidden = any(part.startswith(".") for part in path.split("/"))
        if not is_hidden and not path.lower().endswith(".md") and os.path.isfile(file):  # noqa: PTH113 - never raises
            if not file.resolve().is_relative_to(self._project):
                return fault("bad-site.outside")
            self.files[path] = file
            return None
        if path.startswith("../"):
            return fault("dead-link.outside", word=link.path)
        folder, name = posixpath.split(path)
        beside = [f"{posixpath.basename(other)}.md" for other in self.pages if posixpath.dirname(other) == folder]
        near = nearest(name, beside) if name.endswith(".md") else None
        return fault("dead-link", word=link.path, hint=near and posixpath.join(posixpath.dirname(link.path), near))


def _language_with(anchor: str, page: Page, languages: Sequence[str]) -> str | Fault:
    """The first of these languages in which the page has the anchor."""
    for language in languages:
        if not anchor or anchor in page.shown_in(language).anchors:
            return language
    return fault("dead-link.anchor", word=anchor, hint=nearest(anchor, sorted(page.shown_in(languages[-1]).anchors)))


def address(here: str, there: str, anchor: str = "") -> str:
    """From one built file to another. It needs no escaping in HTML."""
    fragment = f"#{quote(anchor)}" if anchor else ""
    if here == there and anchor:
        return fragment
    start, end = here.split("/")[:-1], there.split("/")
    while start and start[0] == end[0] and len(end) > 1:
        del start[0], end[0]
    return "../" * len(start) + quote("/".join(end)) + fragment
