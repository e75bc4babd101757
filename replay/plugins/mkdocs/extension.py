"""The part of the plugin that works inside Python-Markdown, which knows best where a card is prose and not code."""

import re
from collections.abc import Callable

from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.preprocessors import Preprocessor

from replay.core.cards import CARD_BY_NAME
from replay.i18n import speaker_for
from replay.walkthrough import inline_card

_CARD = rf"(?ai::({'|'.join(CARD_BY_NAME)}):)"
_BEFORE_EMOJI = 76
_AFTER_SNIPPETS_AND_BEFORE_FENCES = 31.5


class ReplayExtension(Extension):
    """Draws cards, and shows each page to ``inspect`` once its snippets are in. ``speaker`` is the current page's."""

    def __init__(self, inspect: Callable[[str], None]) -> None:
        super().__init__()
        self.inspect = inspect
        self.speaker = speaker_for("en")

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        md.inlinePatterns.register(_Cards(md, self), "trick-replay", _BEFORE_EMOJI)
        md.preprocessors.register(_Inspection(md, self), "trick-replay", _AFTER_SNIPPETS_AND_BEFORE_FENCES)


class _Cards(InlineProcessor):
    def __init__(self, md: Markdown, extension: ReplayExtension) -> None:
        super().__init__(_CARD, md)
        self._stash, self._extension = md.htmlStash, extension

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]  # noqa: N802
        card = inline_card(CARD_BY_NAME[m[1].upper()], self._extension.speaker)
        return self._stash.store(str(card)), m.start(), m.end()


class _Inspection(Preprocessor):
    def __init__(self, md: Markdown, extension: ReplayExtension) -> None:
        super().__init__(md)
        self._extension = extension

    def run(self, lines: list[str]) -> list[str]:
        self._extension.inspect("\n".join(lines))
        return lines
