"""What a script says, once its spelling is forgotten.

Seats and sides are the names that the clean form uses: ``N``, ``P1``, ``Ana``, ``NS``, ``P1+P3``.
"""

from typing import Any, NamedTuple, TypeAlias

from replay.cards import Card
from replay.moves import Move


class Header(NamedTuple):
    """``game``, ``title``, ``source`` or ``language``. A title or a source may be tagged with a language."""

    name: str
    text: str
    language: str | None = None


class Rule(NamedTuple):
    name: str
    value: str


class Players(NamedTuple):
    number: int
    names: tuple[str, ...] = ()


class Setting(NamedTuple):
    """``deal`` and ``cards`` hold a number, ``dealer`` and ``lead`` a seat, and ``broken`` a bool."""

    name: str
    value: Any


class CardList(NamedTuple):
    """A seat's ``hand``, the ``kitty``, the cards ``turned``, or those claimed ``legal``."""

    name: str
    cards: tuple[Card, ...]
    seat: str | None = None


class Figures(NamedTuple):
    """A number for each of some sides or seats: ``before``, ``taken``, ``tricks``, ``points``, ``declared``,
    ``score`` or ``total``."""

    name: str
    figures: tuple[tuple[str, int], ...]


class Section(NamedTuple):
    """``bids``, or a ``trick`` with its number."""

    name: str
    number: int = 0


class Act(NamedTuple):
    """A move, by the player in turn if no seat is written. ``mark`` is ``!`` or ``?``."""

    seat: str | None
    move: Move
    mark: str = ""


class Counter(NamedTuple):
    """A move that is claimed to be refused."""

    seat: str | None
    move: Move
    because: str | None = None


class WonBy(NamedTuple):
    seat: str | None
    points: int | None = None


class Claim(NamedTuple):
    """``needs`` holds a number, ``result`` its words, and ``winner`` a tuple of sides."""

    name: str
    value: Any


class Word(NamedTuple):
    """``all pass`` or ``stop``."""

    name: str


class Ask(NamedTuple):
    """``legal``, ``best``, ``winner`` or ``points``."""

    kind: str


class Note(NamedTuple):
    text: str
    language: str | None = None


class Comment(NamedTuple):
    text: str


Statement: TypeAlias = (
    Header
    | Rule
    | Players
    | Setting
    | CardList
    | Figures
    | Section
    | Act
    | Counter
    | WonBy
    | Claim
    | Word
    | Ask
    | Note
    | Comment
)

# A part of a statement that an error can point at: "whole", "seat", "value" (a move, too), "because" or "points";
# the position of a card or a figure; or ("seat", position) for the name before a figure.
Part: TypeAlias = str | int | tuple[str, int]
