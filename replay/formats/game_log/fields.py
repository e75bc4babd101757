"""The fields of a record. Each has the name of a statement, and is read as the line of a script that it stands for.

So a new statement needs only a line in one of these tables, and another in ``schema.json``.
"""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from replay.core.moves import Contract
from replay.notation.statements import (
    Act,
    Comment,
    Counter,
    Credit,
    Hand,
    Note,
    Rule,
    ScoreItem,
    Statement,
    Title,
    WonBy,
    keyword_of,
)
from replay.notation.vocabulary import LANGUAGES


class Shape(StrEnum):
    """What a value is. Most may also be given as the text that a script has after the keyword."""

    WORDS = "words"
    NUMBER = "number"
    ANSWER = "answer"
    SETTING = "setting"
    CARDS = "cards"
    LIST = "list"
    FIGURES = "figures"
    TEXT = "text"
    FLAG = "flag"
    # These hold other fields.
    ENTRIES = "entries"
    DEALS = "deals"


class Field(NamedTuple):
    """``line`` is the line of a script that a value stands for.

    If it has ``{key}``, the field is an object, and each of its members stands for such a line.
    """

    shape: Shape
    line: str = "{name}: {value}"

    @property
    def is_keyed(self) -> bool:
        return "{key}" in self.line


def _fields(shape: Shape, *names: str) -> dict[str, Field]:
    return dict.fromkeys(names, Field(shape))


def _in_each_language(name: str) -> list[str]:
    return [name, *(f"{name} [{language}]" for language in LANGUAGES)]


# The order of the fields in an object means nothing in JSON. They are read in the order of these tables.
PROSE: Mapping[str, Field] = {
    **{name: Field(Shape.TEXT, f">{name.removeprefix('note')} {{value}}") for name in _in_each_language("note")},
    "comment": Field(Shape.TEXT, "# {value}"),
}
HEADERS: Mapping[str, Field] = {
    "game": Field(Shape.WORDS),
    **_fields(Shape.TEXT, *_in_each_language("title"), *_in_each_language("source")),
    **_fields(Shape.WORDS, "language", "inference"),
    **_fields(Shape.LIST, "players", "sides"),
    "rules": Field(Shape.SETTING, "rule {key}: {value}"),
    "before": Field(Shape.FIGURES),
}
PREAMBLE: Mapping[str, Field] = {
    "deal": Field(Shape.NUMBER, "deal {value}:"),
    **_fields(Shape.WORDS, "dealer", "seen by"),
    "cards": Field(Shape.NUMBER),
    "hands": Field(Shape.CARDS, "{key}: {value}"),
    **_fields(Shape.CARDS, "kitty", "turned"),
    "lead": Field(Shape.WORDS),
    "broken": Field(Shape.ANSWER),
}
CLOSING: Mapping[str, Field] = {
    **_fields(Shape.FIGURES, "taken", "tricks", "points", "declared"),
    "needs": Field(Shape.NUMBER),
    "result": Field(Shape.WORDS),
    "items": Field(Shape.FIGURES, "item {key}: {value}"),
    **_fields(Shape.FIGURES, "agreed", "score", "total"),
    "winner": Field(Shape.LIST),
    "stop": Field(Shape.FLAG, "{name}"),
}
ENTRY: Mapping[str, Field] = {
    "bids": Field(Shape.ENTRIES),
    "trick": Field(Shape.NUMBER, "trick {value}:"),
    "assume": Field(Shape.WORDS, "{name} {value}"),
    **_fields(Shape.WORDS, "known", "ask"),
    "legal moves": Field(Shape.LIST),
    "legal": Field(Shape.CARDS),
    "not": Field(Shape.WORDS, "{name} {value}"),
    "what if": Field(Shape.WORDS, "{name} {value}:"),
    "contract": Field(Shape.WORDS),
    "move": Field(Shape.WORDS, "{value}"),
    **dict.fromkeys(("all pass", "best play"), Field(Shape.FLAG, "{name}")),
    "won by": Field(Shape.WORDS, "{name} {value}"),
    **CLOSING,
    **PROSE,
}
DEAL: Mapping[str, Field] = {
    **PREAMBLE,
    "notes": Field(Shape.ENTRIES),
    "contract": ENTRY["contract"],
    **_fields(Shape.ENTRIES, "bids", "moves"),
    **CLOSING,
    "closing notes": Field(Shape.ENTRIES),
}
RECORD: Mapping[str, Field] = {**HEADERS, "notes": Field(Shape.ENTRIES), "deals": Field(Shape.DEALS)}

# The fields of an entry that only add to another, with the field that each belongs to.
COMPANIONS: Mapping[str, str] = {"seat": "move", "because": "not", "moves": "what if"}


def field_of(statement: Statement) -> str:
    """The name of the field that makes such a statement."""
    match statement:
        case Act(_, move):
            return "contract" if type(move) is Contract else "move"
        case Title(_, language) | Credit(_, language) | Note(_, language):
            name = "note" if type(statement) is Note else keyword_of(statement)
            return f"{name} [{language}]" if language else name
        case WonBy(seat):
            return "won by" if seat else "points"
    return _OWN_NAMES.get(type(statement)) or keyword_of(statement)


_OWN_NAMES: Mapping[type, str] = {Rule: "rules", Hand: "hands", ScoreItem: "items", Counter: "not", Comment: "comment"}
