"""What a script says, once its spelling is forgotten. Each kind of statement is a type of its own.

Seats and sides are the names that the clean form uses: ``N``, ``P1``, ``Ana``, ``NS``, ``P1+P3``, ``Reds``.
"""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias, TypeVar

from replay.core.cards import Card
from replay.core.holdings import Holds
from replay.core.moves import Move, Play

_Kind = TypeVar("_Kind", bound=type)
# A number for each of some sides or seats, by name.
BySide: TypeAlias = tuple[tuple[str, int], ...]


def _distinct(kind: _Kind) -> _Kind:
    """Makes a named tuple equal only to its own kind, and true even if it has no fields.

    Frozen dataclasses would do as much, but defining thirty of them adds a tenth to the time of a small check.
    """
    methods = {
        "__eq__": lambda self, other: type(other) is kind and tuple.__eq__(self, other),
        "__ne__": lambda self, other: type(other) is not kind or tuple.__ne__(self, other),
        "__bool__": lambda self: True,
    }
    for name, method in methods.items():
        setattr(kind, name, method)
    return kind


@_distinct
class GameId(NamedTuple):
    """``game: bela``"""

    game: str


@_distinct
class Title(NamedTuple):
    """``title: …``, which may be tagged with a language."""

    text: str
    language: str | None = None


@_distinct
class Credit(NamedTuple):
    """``source: …``, which may be tagged with a language."""

    text: str
    language: str | None = None


@_distinct
class Inference(NamedTuple):
    """``inference: none``, which names the model by which advice reads the calls."""

    model: str


@_distinct
class Language(NamedTuple):
    """``language: hr``"""

    language: str


@_distinct
class Rule(NamedTuple):
    """``rule target: 501``"""

    name: str
    value: str


@_distinct
class Players(NamedTuple):
    """``players: 3`` or ``players: Ana, Boris, Cvita``"""

    number: int
    names: tuple[str, ...] = ()


@_distinct
class SideNames(NamedTuple):
    """``sides: Reds, Blues``"""

    names: tuple[str, ...]


@_distinct
class Before(NamedTuple):
    """``before: NS 900, EW 750``"""

    figures: BySide


@_distinct
class DealNumber(NamedTuple):
    """``deal 3:``. In a game log the number may be left out, and is then the one that is due."""

    number: int | None


@_distinct
class Dealer(NamedTuple):
    """``dealer: W``"""

    seat: str


@_distinct
class FirstLead(NamedTuple):
    """``lead: S``, which makes the deal an ending."""

    seat: str


@_distinct
class HandSize(NamedTuple):
    """``cards: 7``"""

    size: int


@_distinct
class Broken(NamedTuple):
    """``broken: yes``"""

    is_broken: bool


@_distinct
class Hand(NamedTuple):
    """``S: JH 9H + AH``. ``pluses`` has, for each ``+``, the number of cards before it."""

    seat: str
    cards: tuple[Card, ...]
    pluses: tuple[int, ...] = ()


@_distinct
class SeenBy(NamedTuple):
    """``seen by: S``, which says that only this player's hand is given."""

    seat: str


@_distinct
class Kitty(NamedTuple):
    """``kitty: 9C 10C``"""

    cards: tuple[Card, ...]


@_distinct
class Turned(NamedTuple):
    """``turned: 7C``"""

    cards: tuple[Card, ...]


@_distinct
class Bids(NamedTuple):
    """``bids:``"""


@_distinct
class TrickNumber(NamedTuple):
    """``trick 4:``"""

    number: int


@_distinct
class Act(NamedTuple):
    """A move, by the player in turn if no seat is written.

    ``mark`` is ``!`` or ``?`` after a card, and ``soundness`` is ``sound`` or ``unsound``.
    """

    seat: str | None
    move: Move
    mark: str = ""
    soundness: str = ""


@_distinct
class AllPass(NamedTuple):
    """``all pass``"""


@_distinct
class TricksTaken(NamedTuple):
    """``taken: NS 7, EW 5``, in place of the play."""

    figures: BySide


@_distinct
class Counter(NamedTuple):
    """``not W QS because must-beat``: a move that is claimed to be refused."""

    seat: str | None
    move: Move
    because: str | None = None


@_distinct
class Legal(NamedTuple):
    """``legal: 10S AS``. It may also list a card with its announcement, as in ``KH bela``."""

    cards: tuple[Card, ...]
    announced: tuple[Play, ...] = ()


@_distinct
class LegalMoves(NamedTuple):
    """``legal moves: pass, hearts``"""

    moves: tuple[Move, ...]


@_distinct
class WonBy(NamedTuple):
    """``won by W 14``"""

    seat: str | None
    points: int | None = None


@_distinct
class Ask(NamedTuple):
    """``ask:`` and then the kind of question, such as ``legal``. ``ask: known E`` says whose cards to ask about."""

    kind: str
    seat: str | None = None


@_distinct
class Assume(NamedTuple):
    """``assume W has 3+ hearts``"""

    seat: str
    holds: Holds


@_distinct
class Known(NamedTuple):
    """``known: E lacks hearts``"""

    seat: str
    holds: Holds


@_distinct
class Figures(NamedTuple):
    """A claim of each side's ``tricks``, ``points``, ``declared``, ``score`` or ``total``, or its ``agreed`` score."""

    name: str
    figures: BySide


@_distinct
class ScoreItem(NamedTuple):
    """``item last-trick: NS 10``, which claims one of the terms that a score is the sum of."""

    key: str
    figures: BySide


@_distinct
class NeedsClaim(NamedTuple):
    """``needs: 82``"""

    points: int


@_distinct
class ResultClaim(NamedTuple):
    """``result:`` and then ``made``, ``failed`` or ``thrown in``."""

    result: str


@_distinct
class WinnerClaim(NamedTuple):
    """``winner: NS``"""

    sides: tuple[str, ...]


@_distinct
class Stop(NamedTuple):
    """``stop``"""


@_distinct
class WhatIf(NamedTuple):
    """``what if spade:``, which opens a side line. The name is optional."""

    name: str | None = None


@_distinct
class BestPlay(NamedTuple):
    """``best play``, which has the solver finish a deal or a side line."""


@_distinct
class End(NamedTuple):
    """``end``, which closes a side line."""


@_distinct
class Note(NamedTuple):
    """``> Words for the reader.``"""

    text: str
    language: str | None = None


@_distinct
class Comment(NamedTuple):
    """``# Words for the author.``"""

    text: str


Header: TypeAlias = GameId | Title | Credit | Language | Inference | Rule | Players | SideNames | Before
# How one deal begins.
Preamble: TypeAlias = DealNumber | Dealer | FirstLead | HandSize | Broken | SeenBy | Hand | Kitty | Turned
Section: TypeAlias = Bids | TrickNumber
# What may stand inside a section.
InSection: TypeAlias = Act | AllPass | Counter | Legal | LegalMoves | WonBy | Ask | Assume | Known
# What is claimed about a deal that is over.
Claim: TypeAlias = Figures | ScoreItem | NeedsClaim | ResultClaim | WinnerClaim
Branching: TypeAlias = WhatIf | BestPlay | End
Prose: TypeAlias = Note | Comment
Statement: TypeAlias = Header | Preamble | Section | InSection | TricksTaken | Claim | Stop | Branching | Prose

# A part of a statement that an error can point at: "whole", "seat", "value" (a move, too), "because" or "points";
# the position of a card or a figure; or ("seat", position) for the name before a figure.
Part: TypeAlias = str | int | tuple[str, int]

# The word that each kind begins with in the clean form, where it has one.
KEYWORDS: Mapping[type, str] = {
    GameId: "game",
    Title: "title",
    Credit: "source",
    Language: "language",
    Inference: "inference",
    Rule: "rule",
    Players: "players",
    SideNames: "sides",
    Before: "before",
    DealNumber: "deal",
    Dealer: "dealer",
    FirstLead: "lead",
    HandSize: "cards",
    Broken: "broken",
    SeenBy: "seen by",
    Kitty: "kitty",
    Turned: "turned",
    Bids: "bids",
    TrickNumber: "trick",
    AllPass: "all pass",
    TricksTaken: "taken",
    Legal: "legal",
    LegalMoves: "legal moves",
    ScoreItem: "item",
    Ask: "ask",
    Assume: "assume",
    Known: "known",
    NeedsClaim: "needs",
    ResultClaim: "result",
    WinnerClaim: "winner",
    Stop: "stop",
    WhatIf: "what if",
    BestPlay: "best play",
    End: "end",
}


def keyword_of(statement: Statement) -> str:
    return statement.name if type(statement) is Figures else KEYWORDS[type(statement)]
