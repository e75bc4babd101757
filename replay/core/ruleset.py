"""One version of a game at one table, with its house rules applied."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from typing import ClassVar, Literal, NamedTuple

from replay.core.cards import Card, Cards, Strain
from replay.core.duties import Duties
from replay.core.problems import Fault
from replay.core.ranking import Ranking
from replay.core.settings import Settings
from replay.core.table import Seat, Side, Table
from replay.core.version import Version


class Setup(NamedTuple):
    """A deal before its first move. The engine trusts it: the cards are checked where they are read.

    ``hands`` is None if nobody recorded them. An ending has a ``leader``, and only the cards left in each hand.
    ``picked_up`` has, for each seat, those of its cards that it sees only once trumps are called. It is empty if no
    hand says which they are, and 0 for a hand that doesn't. Without ``hands``, ``only`` may give one seat's.
    ``before`` has the match's totals, but only where the rules have a side go out in the middle of a deal.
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
    picked_up: tuple[Cards, ...] = ()
    only: tuple[Seat, Cards] | None = None
    before: tuple[int, ...] = ()

    def known_hands(self) -> dict[Seat, Cards]:
        """The hands as dealt, for each seat whose hand is recorded."""
        return dict([self.only] if self.only else enumerate(self.hands or ()))


class Game(NamedTuple):
    """A version, the table's house rules as written, and the players' own names if they have any."""

    version: Version
    house_rules: tuple[tuple[str, str], ...] = ()
    names: tuple[str, ...] = ()


class Ruleset(ABC):
    """Never changed once made, so one serves every script with the same headers. Each family has its own subclass."""

    # What the play is counted in.
    unit: ClassVar[Literal["points", "tricks"]] = "tricks"
    # How many points of score a card may give away, against the best card, and still be sound.
    tolerance: ClassVar[float] = 1
    # The designs of card that the game is played with, the usual one first.
    packs: ClassVar[tuple[str, ...]] = ("french",)
    # Those that it has of the statements that only some games have: kitty, turned, broken, contract, taken, points,
    # declared and needs.
    statements: frozenset[str]
    table: Table
    pack: Cards
    duties: Duties
    strains: tuple[Strain, ...]
    # The cards dealt to each player, deal by deal. A match to a target has one size, and no last deal.
    schedule: tuple[int, ...]
    target: int | None = None
    # After so many deals, a match to a target is won by whoever is ahead. With 0 it has no such limit.
    most_deals = 0
    # Whether a side that reaches the target wins there and then, in the middle of a deal.
    goes_out_at_once = False
    # The extra points for winning the last trick.
    last_trick = 0
    # The extra points for a sweep, which is to take every trick. A family that has them supplies the messages whose
    # keys end in "sweep" or "swept".
    sweep_bonus = 0
    # How many cards of a hand are seen before trumps are called, if the rest are picked up afterwards.
    seen_at_call: int | None = None
    # Whether a rule depends on which cards those are, so that a shuffled deal has to say.
    parts_hands = False

    def __init__(self, game: Game, settings: Settings) -> None:
        self.version, self.house_rules = game.version, game.house_rules
        self.family, self.game = game.version.family, game.version.id
        self.settings = settings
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
        return self.undealt(size) if "kitty" in self.statements else 0

    @property
    def bidder_leads(self) -> bool:
        """Whether the first lead depends on the bidding, and so says nothing about who dealt."""
        return True

    def turned_refusal(self, setup: Setup) -> Fault | None:
        """Why these can't be the cards turned for trumps."""
        return None

    def at_totals(self, setup: Setup, totals: Sequence[int] | None) -> Setup:
        """The set-up with the match's totals in it, if the deal can depend on them. None stands for a new match."""
        if not self.goes_out_at_once or setup.leader is not None:
            return setup
        return setup._replace(before=tuple(totals or [0] * len(self.table.columns)))

    def won_already(self, totals: Sequence[int]) -> tuple[Side, ...]:
        """The winning columns, if the totals alone show that the match is over."""
        return ()

    @abstractmethod
    def _rank(self, strain: Strain) -> Ranking: ...


@lru_cache(maxsize=256)
def with_side_names(rules: Ruleset, names: tuple[str, ...]) -> Ruleset:
    """The same rules at a table whose columns have these names."""
    twin = copy(rules)
    twin.table = copy(rules.table)
    twin.table.columns = rules.table.columns.renamed(names)
    return twin


def sole_highest(totals: Sequence[int], columns: Sequence[Side], target: int) -> tuple[Side, ...]:
    """The highest of these columns, if it is at the target and alone at the top."""
    if max(totals) < target:
        return ()
    best = max((totals[column] for column in columns), default=target - 1)
    leaders = tuple(column for column in columns if totals[column] == best) if best >= target else ()
    return leaders if len(leaders) == 1 else ()
