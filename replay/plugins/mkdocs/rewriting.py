"""Rewrites a checked page for Python-Markdown: each fact becomes HTML, and each deal a slot for its walkthrough."""

import re
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from markdown_it.token import Token

from replay.lessons.lesson import Lesson
from replay.lessons.lookalikes import has_fact
from replay.lessons.prose import text_of
from replay.lessons.spans import visible
from replay.lessons.token_places import rows_of

SLOT_MARK = "data-replay-slot"
_SLOT = re.compile(rf'(<p>)?<div id="[^"]*" {SLOT_MARK}="(\d+)"></div>(?(1)</p>)')
_BEFORE_FENCE = re.compile("[^`~]*")
_LIST_MARK = re.compile(r"[^>\s]")
_DATA = re.compile(r'<script type="application/json">.*?</script>', re.DOTALL)


class _Edit(NamedTuple):
    row: int
    start: int
    width: int
    text: str


class Slots:
    """Walkthroughs go in only once a page is in its theme, which keeps them out of the search and the contents."""

    def __init__(self) -> None:
        self._waiting: list[tuple[Lesson, Token, str]] = []

    def reserve(self, lesson: Lesson, deal: Token, id: str) -> str:
        self._waiting.append((lesson, deal, id))
        return f'<div id="{id}" {SLOT_MARK}="{len(self._waiting) - 1}"></div>'

    def fill(self, html: str) -> str:
        """They are numbered afresh, because a page such as a blog's index shows the deals of several others."""
        numbers = count(1)
        return _SLOT.sub(lambda slot: self._filling(int(slot[2]), numbers), html)

    def _filling(self, slot: int, numbers: Iterator[int]) -> str:
        lesson, deal, id = self._waiting[slot]
        if deal.type == "study":
            return lesson.render(tokens=[deal])
        new_id = f"deal{next(numbers)}"
        html = lesson.render(tokens=[deal.copy(meta=deal.meta | {"examples": {new_id: deal.meta["examples"][id]}})])
        return _DATA.sub(r"<template>\g<0></template>", html)  # host.js takes it out again


def has_deals_or_facts(lesson: Lesson) -> bool:
    has_fences = bool(lesson.findings.ids or lesson.findings.studies)
    return has_fences or any(child.type == "fact_open" for _, child in _inline_tokens(lesson))


def rewritten(lesson: Lesson, slots: Slots) -> list[str]:
    """An entry for each line of the lesson. A fence's first line has its slots, and its other lines are blank."""
    lines = lesson.findings.lines.text.split("\n")
    for row, start, width, text in sorted(_edits(lesson), reverse=True):
        lines[row] = lines[row][:start] + text + lines[row][start + width :]
    for deal in (token for token in lesson.tokens if token.type in ("deal", "study")):
        rows = rows_of(deal)
        # The slots stay within the same lists, quotes and panels as the fence, each as a paragraph.
        opening = visible(_BEFORE_FENCE.findall(lines[rows.start])[0]).replace("\xa0", " ")
        indent = _LIST_MARK.sub(" ", opening)
        ids = deal.meta.get("examples", ["deal0"])  # a study takes one slot, and no number
        paragraphs = f"\n{indent}\n{indent}".join(slots.reserve(lesson, deal, id) for id in ids)
        lines[rows.start : rows.stop] = [indent] * len(rows)
        lines[rows.start] = f"{indent}\n" * (opening == indent) + f"{opening}{paragraphs}\n{indent}"
    return lines


def _inline_tokens(lesson: Lesson) -> Iterator[tuple[Token, Token]]:
    return ((inline, child) for inline in lesson.tokens for child in inline.children or ())


def _edits(lesson: Lesson) -> Iterator[_Edit]:
    """A fact's words stay as they are, between tags that take the places of its brackets and braces."""
    for inline, token in _inline_tokens(lesson):
        if token.type == "fact_open":
            words, braces = token.meta["place"], token.meta["name_place"]
            yield _Edit(words.line - 1, words.column - 2, 1, lesson.render(tokens=[token]))
            yield _Edit(braces.line - 1, braces.column - 2, braces.width + 1, "</bdi>")
        elif token.type == "image" and has_fact(token.content) and "\n" not in token.content:
            label = lesson.findings.lines.find([token.content], rows_of(inline))
            yield _Edit(label.line - 1, label.column - 1, label.width, text_of(token.children or []))
