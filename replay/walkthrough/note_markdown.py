"""Authors' notes: Markdown that can neither run nor load anything, and in which ``:10S:`` draws a card."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

from replay.core.cards import CARD_BY_NAME
from replay.i18n import Speaker, speaker_for
from replay.walkthrough.markup import inline_card

_CARD = re.compile(rf":({'|'.join(CARD_BY_NAME)}):", re.IGNORECASE | re.ASCII)
_SCHEME = re.compile(r"([a-z][a-z0-9+.-]*):", re.IGNORECASE)
_SAFE_SCHEMES = ("http", "https", "mailto")


class RenderedNote(NamedTuple):
    """``language`` is not the page's where the author wrote the note only in another."""

    html: Markup
    language: str
    direction: str


def cards_plugin(markdown: MarkdownIt) -> None:
    """Makes ``:10S:`` a ``card`` token. The ``speaker`` in the rendering's ``env`` names it; by default in English."""
    markdown.inline.ruler.push("card", _read_card)
    markdown.add_render_rule("card", _draw_card)


def _read_card(state: StateInline, silent: bool) -> bool:
    found = _CARD.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        state.push("card", "", 0).content = found[1].upper()
    state.pos = found.end()
    return True


def _draw_card(renderer: object, tokens: Sequence[Token], index: int, options: object, env: Mapping[str, Any]) -> str:
    return str(inline_card(CARD_BY_NAME[tokens[index].content], env.get("speaker") or speaker_for("en")))


class _NotesMarkdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        scheme = _SCHEME.match(url.strip())
        return not scheme or scheme[1].lower() in _SAFE_SCHEMES


@cache
def notes_markdown() -> MarkdownIt:
    """HTML stays text, and an image is only a link. Headings stay text too: they would upset the page's outline."""
    return _NotesMarkdown("commonmark", {"html": False}).disable(["image", "heading", "lheading"]).use(cards_plugin)


def choose_language(written: Mapping[str, str], wanted: str, own: str) -> str:
    """The reader's language, else the script's own, else whichever there is."""
    return next(language for language in (wanted, own, *written) if language in written)


def note_for(notes: Mapping[str, str], reader: Speaker, own_language: str) -> RenderedNote:
    language = choose_language(notes, reader.language, own_language)
    writer = reader if language == reader.language else speaker_for(language)
    return RenderedNote(
        Markup(notes_markdown().render(notes[language], {"speaker": writer})), language, writer.direction
    )
