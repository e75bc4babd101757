"""Verifies the scripts in a file or a text."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from replay.core.cards import CARD_BY_NAME
from replay.core.version_file import OwnVersions
from replay.notation.grammar import SOFT_BREAK
from replay.notation.parser import parse
from replay.notation.script import Script, Unread
from replay.notation.source import Text
from replay.notation.statements import Comment, Credit, Note, Title
from replay.verify import Verdict, read_with, verify

# Whatever might be a fact, a card that doesn't exist, or a statement that free text has swallowed.
_ODD_CARD = rf"(?<![\w:]):(?!(?:{'|'.join(CARD_BY_NAME)}):)[^:]{{2,8}}:"
_MARKUP = re.compile(rf"[{{]|\]\W*f|{_ODD_CARD}|{SOFT_BREAK.pattern}", re.IGNORECASE)
_PROSE = frozenset({Note, Comment, Title, Credit})


def unread(texts: Iterable[Text]) -> Iterator[Unread]:
    for text in texts:
        yield Unread(sum(map(len, text.lines)) + len(text.lines) + len("---\n"), partial(parse, text))


def script_of(found: Script | Unread, own: OwnVersions = ()) -> Script:
    return read_with(found.read, own) if isinstance(found, Unread) else found._replace(own=own)


def scripts(found: Iterable[Script | Unread], own: OwnVersions = ()) -> Iterator[Script]:
    """Stretches with only comments are passed over, but a file of nothing else gives one, which won't verify."""
    blank, has_any = None, False
    for script in (script_of(each, own) for each in found):
        if script.is_blank:
            blank = blank or script
        else:
            has_any = True
            yield script
    if blank and not has_any:
        yield blank


def verdict_of(script: Script, budget: int | None = None) -> Verdict:
    """As ``verify``, and checks the facts in the script's notes too."""
    verdict = verify(script, budget)
    prose: list[Any] = [said for said in script.statements if type(said) in _PROSE]
    if prose and verdict.ok and any(_MARKUP.search(said.text) for said in prose):
        from replay.lessons.note_facts import with_notes_checked  # brings in Markdown, which few scripts need

        return with_notes_checked(verdict, budget)
    return verdict


def verdicts(texts: Iterable[Text], budget: int | None = None) -> Iterator[Verdict]:
    return (verdict_of(script, budget) for script in scripts(unread(texts)))
