"""The deals that a Markdown file has outside its fences: in the published layout, or in HTML of its own."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from markdown_it.token import Token

from replay.lessons.fences import name_of
from replay.lessons.note_facts import with_notes_checked
from replay.lessons.token_places import rows_of
from replay.notation.script import Unread
from replay.project import own_versions
from replay.verify import Verdict, read_with, verify

# Few lessons have any of these, and the rest are spared a second reading.
_SIGNS = re.compile(r"(?:adut|zva(?:o|la)|адут|зва(?:о|ла))(?:[*_` ]|</\w+>)*+[:|]|sirov|сиров|-deal\b", re.IGNORECASE)


def published_in(text: str, tokens: Sequence[Token], path: Path, budget: int | None) -> list[Verdict]:
    """``text`` has blank lines in place of any front matter. Code that has a language is not read."""
    if not _SIGNS.search(text):
        return []
    from replay.formats.pages.markup.html import html_blocks
    from replay.formats.pages.markup.markdown import prose_of
    from replay.formats.pages.page_reader import deals_in
    from replay.notation.excerpt import Original

    code = [token for token in tokens if token.type == "deal" or (token.type == "fence" and _is_code(token))]
    prose = prose_of(Original(text), {row for token in code for row in rows_of(token)})
    own, verdicts = own_versions(path.parent), []
    for found in deals_in(prose, partial(html_blocks, keeps_lines=True)):
        script = read_with(found.read, own) if isinstance(found, Unread) else found
        # A lesson has warnings of its own for a script that is not in a fence.
        if not script.is_blank and [problem.fault.key for problem in script.problems] != ["unchecked.unmarked"]:
            verdict = verify(script, budget)
            verdicts.append(with_notes_checked(verdict, budget) if verdict.ok else verdict)
    return verdicts


def _is_code(fence: Token) -> bool:
    return bool(name_of(fence)) or "```" in fence.content or "-deal" in fence.content
