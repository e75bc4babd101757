"""What a player can do. The notation reads these without judging them; the engine judges them without reading."""

from typing import NamedTuple, TypeAlias

from replay.core.cards import Card, Strain


class Play(NamedTuple):
    """A card played. ``announces`` is a word said with it, such as ``bela``."""

    card: Card
    announces: str = ""


class Bid(NamedTuple):
    """A call, as it was said.

    ``word`` is ``bid`` for a plain number or suit. Otherwise it is the word used: ``pass``, or one of a
    family's own, such as ``alone``. ``number`` is the tricks, or what multiplies or raises such a word.
    """

    word: str
    number: int | None = None
    strain: Strain | None = None
    exchange: int | None = None


class Name(NamedTuple):
    """Trumps named after an auction of bare numbers."""

    strain: Strain


class Declare(NamedTuple):
    cards: tuple[Card, ...]


class Exchange(NamedTuple):
    """Cards leaving a hand before play. ``verb`` is ``discards``, ``gives`` or ``swaps``.

    A swap is for the turned card. The rules say with which card, so it needn't list one.
    """

    verb: str
    cards: tuple[Card, ...]


class Contract(NamedTuple):
    """The winning bid, in place of an auction that nobody recorded.

    If it is ``by_side``, the record names only a side, and the seat that makes the move stands in for it.
    """

    bid: Bid
    by_side: bool = False


class Taken(NamedTuple):
    """The tricks of each seat, in place of play that nobody recorded.

    A game played for card points has the ``points`` and ``declared`` of each column too, with None for points that
    are left out. Its ``tricks`` may then be empty. ``first_out`` is the column said to have gone out first.
    """

    tricks: tuple[int, ...]
    points: tuple[int | None, ...] = ()
    declared: tuple[int, ...] = ()
    first_out: int | None = None


Move: TypeAlias = Play | Bid | Name | Declare | Exchange | Contract | Taken

PASS = Bid("pass")


def is_unseen_exchange(move: Move) -> bool:
    """Whether cards were discarded or given that the one known player didn't see."""
    return type(move) is Exchange and move.verb in ("discards", "gives") and not move.cards
