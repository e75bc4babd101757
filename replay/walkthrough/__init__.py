"""The walkthrough: a deal as a page to step through."""

from replay.walkthrough.assets import font_face, script, stylesheet
from replay.walkthrough.embedding import embed
from replay.walkthrough.markup import inline_card
from replay.walkthrough.note_markdown import cards_plugin, notes_markdown
from replay.walkthrough.page import render_page

__all__ = [
    "cards_plugin",
    "embed",
    "font_face",
    "inline_card",
    "notes_markdown",
    "render_page",
    "script",
    "stylesheet",
]
