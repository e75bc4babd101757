"""The search index of one language. It is a script, because a page opened from a folder may fetch nothing else."""

import json
import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote

from replay.site.draft import Draft
from replay.site.page_tree import Page

# How much a match counts, by the kind of page. The rules of a family's versions repeat each other, and so count least.
_WEIGHTS = {"course": 2, "page": 1.5, "reference": 1, "games": 0.5}
_UNTRANSLATED = 0.3
_WORD = re.compile(r"[^\W\d_]{3,}")


def search_index(pages: Iterable[Page], language: str) -> bytes:
    entries = [_entry(page, language) for page in pages if not page.original.source.form_of]
    return f"window.replaySearchIndex={json.dumps(entries, ensure_ascii=False, separators=(',', ':'))}".encode()


def _entry(page: Page, language: str) -> dict[str, Any]:
    draft, kind = page.shown_in(language), _kind_of(page)
    sections = [[section.anchor, section.heading, " ".join(section.words)] for section in draft.sections]
    sections[0][2] = f"{draft.description} {sections[0][2]}".strip()
    if kind == "course" and draft is not page.original:
        for section, words in zip(sections, _original_words(page.original, len(sections)), strict=False):
            section.append(words)
    anchors = [section.anchor for section in draft.sections]
    for_authors = anchors.index("house-rules") if draft.source.is_rule_sheet else len(anchors)
    return {
        "url": f"{quote(page.name)}.html",
        "title": draft.title,
        "part": page.name.partition("/")[0],
        "part_title": page.lineage[0].shown_in(language).title if len(page.lineage) > 1 else "",
        "language": draft.language,
        "weight": _WEIGHTS[kind] * (1 if draft.language == language else _UNTRANSLATED),
        # The sections from this one on are for reference.
        "reference_from": 0 if kind == "reference" else for_authors,
        "sections": sections,
    }


def _original_words(original: Draft, sections: int) -> list[str]:
    """The words of each section of a translation's original, since players know many terms only in that language.

    If the two pages are divided differently, the first section has them all.
    """
    texts = [" ".join([section.heading, *section.words]) for section in original.sections]
    texts = texts if len(texts) == sections else [" ".join(texts)]
    return [" ".join(dict.fromkeys(_WORD.findall(text.lower()))) for text in texts]


def _kind_of(page: Page) -> str:
    """A page at the top stands by itself. A folder is a course, the games' rules, or else for reference."""
    if "/" not in page.name:
        return "page"
    if page.lineage[0].is_course:
        return "course"
    return "games" if page.name.startswith("games/") else "reference"
