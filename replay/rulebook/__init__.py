"""The rules in words, written from the data that the engine runs on. A speaker for any of this needs ``DOMAINS``."""

from replay.rulebook.as_markdown import Markdown
from replay.rulebook.chapter import Chapter
from replay.rulebook.chapter_order import credit, describe, for_authors, for_players
from replay.rulebook.codes import CodeNote, explain
from replay.rulebook.comparison import compare, name_of, summary
from replay.rulebook.house_rules import house_rules
from replay.rulebook.new_version import new_version
from replay.rulebook.version_questions import questions

DOMAINS = ("book", "book_codes")

__all__ = [
    "DOMAINS",
    "Chapter",
    "CodeNote",
    "Markdown",
    "compare",
    "credit",
    "describe",
    "explain",
    "for_authors",
    "for_players",
    "house_rules",
    "name_of",
    "new_version",
    "questions",
    "summary",
]
