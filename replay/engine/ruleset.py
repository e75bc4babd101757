"""One version of a game at one table, with its house rules resolved."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from replay.cards import Card, Cards, Strain
from replay.engine.duties import PlayRules
from replay.engine.ranking import Ranking
from replay.engine.table import Seat, Side, Table
from replay.problems import Fault

if TYPE_CHECKING:
    from replay.engine.deal import Deal


class Setup(NamedTuple):
    """A deal before its first move. The engine trusts it: the cards are checked where they are read.

    ``hands`` is None if nobody recorded them. An ending has a ``leader``, and only the cards left in each hand.
    """

    dealer: Seat
    size: int
    hands: tuple[Cards, ...] | None
    kitty: Cards = 0
    turned: tuple[Card, ...] = ()
    leader: Seat | None = None
    broken: bool = False
    score_only: bool = False
    number: int | None = None


class Ruleset(ABC):
    """Never changed once made, so one serves every script with the same headers."""

    family: ClassVar[str]
    # The statements that only some games have: kitty, turned, broken, contract, taken, points, declared, needs, made.
    features: frozenset[str]
    table: Table
    pack: Cards
    play: PlayRules
    strains: tuple[Strain, ...]
    # The cards dealt to each player, deal by deal. A match to a target has one size, and no last deal.
    schedule: tuple[int, ...]
    target: int | None = None
    # The designs of card that the game is played with, the usual one first.
    packs: tuple[str, ...] = ("french",)

    def __init__(self, game: str, settings: Mapping[str, Any]) -> None:
        self.game = game
        self.settings = MappingProxyType(dict(settings))
        self._rankings: dict[Strain, Ranking] = {}

    def ranking(self, strain: Strain) -> Ranking:
        if strain not in self._rankings:
            self._rankings[strain] = self._rank(strain)
        return self._rankings[strain]

    def size_of(self, number: int) -> int | None:
        """The hand size of a numbered deal, or None past the end of the schedule."""
        if self.target is not None:
            return self.schedule[0]
        return self.schedule[number - 1] if number <= len(self.schedule) else None

    def undealt(self, size: int) -> int:
        return self.pack.bit_count() - size * len(self.table.seats)

    def kitty_size(self, size: int) -> int:
        return self.undealt(size) if "kitty" in self.features else 0

    @property
    def unit(self) -> str:
        """What the play is counted in: ``points`` or ``tricks``."""
        return "points" if "points" in self.features else "tricks"

    @property
    def bidder_leads(self) -> bool:
        """Whether the first lead says nothing about who dealt."""
        return True

    def turned_refusal(self, setup: Setup) -> Fault | None:
        """Why these can't be the cards turned for trumps."""
        return None

    def won_already(self, totals: Sequence[int]) -> tuple[Side, ...]:
        """The winners, if the totals alone show that the match is over."""
        return ()

    @abstractmethod
    def winners(self, totals: Sequence[int], deal: "Deal") -> tuple[Side, ...]:
        """Who has won the match with these totals, after this deal was played out."""

    @abstractmethod
    def deal(self, setup: Setup) -> "Deal": ...

    @abstractmethod
    def _rank(self, strain: Strain) -> Ranking: ...


def sole_highest(totals: Sequence[int], sides: Sequence[Side], target: int) -> tuple[Side, ...]:
    """The highest of these sides, if it is at the target and alone at the top."""
    if max(totals) < target:
        return ()
    best = max((totals[side] for side in sides), default=target - 1)
    leaders = tuple(side for side in sides if totals[side] == best) if best >= target else ()
    return leaders if len(leaders) == 1 else ()
