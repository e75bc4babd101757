"""The rules in words, written from the data that the engine runs on. A speaker for any of this needs ``DOMAINS``."""

from replay.rulebook.chapter import Chapter
from replay.rulebook.codes import Explanation, explain
from replay.rulebook.comparison import compare, credit, describe, families, name_of, summary
from replay.rulebook.options import house_rules
from replay.rulebook.ours import rulings

DOMAINS = ("book", "book_bela", "book_bid_euchre", "book_back_alley", "book_house_rules", "book_rulings", "book_codes")

__all__ = [
    "DOMAINS",
    "Chapter",
    "Explanation",
    "compare",
    "credit",
    "describe",
    "explain",
    "families",
    "house_rules",
    "name_of",
    "rulings",
    "summary",
]
