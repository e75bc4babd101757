"""The rulebook's sentences and chapters as Markdown. Whatever a version's author wrote stays text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from replay.i18n import Sentence, Token
from replay.rulebook.chapter import Chapter

_MARKUP = re.compile(r"[\\`*_\[\]{}<>|#&!~]|:(?!\s|$)")
_LEFT_TO_RIGHT, _OWN_DIRECTION, _END_ISOLATE = "\u2066", "\u2068", "\u2069"


class Markdown(NamedTuple):
    """``for_lessons`` writes cards and headings' anchors as lessons do. ``isolates`` is for right-to-left prose."""

    for_lessons: bool = False
    isolates: bool = True

    def chapter(self, chapter: Chapter) -> list[str]:
        """Its blocks, which need a blank line between them."""
        table = [self.table(self.cells(chapter))] if chapter.table else []
        return [self.heading(chapter.title, chapter.anchor), *map(self.sentence, chapter.paragraphs), *table]

    def heading(self, title: Sentence, anchor: str) -> str:
        return f"## {self.sentence(title)}" + (f" {{#{anchor}}}" if self.for_lessons else "")

    def cells(self, chapter: Chapter) -> list[list[str]]:
        return [list(map(self.sentence, row)) for row in chapter.table]

    @staticmethod
    def table(rows: Sequence[Sequence[str]]) -> str:
        return "\n".join(f"| {' | '.join(row)} |" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]])

    def sentence(self, sentence: Sentence) -> str:
        return "".join(map(self._piece, sentence))

    def _piece(self, piece: str | Token) -> str:
        match piece:
            case Token("card", _, name) if self.for_lessons:
                return f":{name}:"
            case Token("code", text):
                return f"`{text}`"
            case Token(kind, text) if self.isolates:
                return f"{_OWN_DIRECTION if kind == 'text' else _LEFT_TO_RIGHT}{self._piece(text)}{_END_ISOLATE}"
            case Token(_, text):
                return self._piece(text)
            case _:
                return _MARKUP.sub(r"\\\g<0>", str(piece))
