"""What each family's player provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Generic, TypeVar

from replay.analysis.habits.natural_play import Memory, natural_card
from replay.analysis.habits.rarities import Rarity
from replay.analysis.habits.signs import Sign
from replay.core.cards import Card, Cards
from replay.core.deal import Deal
from replay.core.family import family_named, load_part
from replay.core.moves import Move, Play
from replay.core.ruleset import Ruleset

R = TypeVar("R", bound=Ruleset)
D = TypeVar("D", bound=Deal)


class Player(ABC, Generic[R, D]):
    """Plays whichever seat is in turn, and keeps nothing between moves."""

    # The margin that a side expects after passing. Where a family knows it, the strong player calls by solving.
    worth_of_a_pass: float | None = None

    def move(self, deal: D, *, must_open: bool = False) -> Move:
        """The first legal move among the player's preferences. ``must_open`` forbids a pass."""
        return next(move for move in self.preferences(deal, must_open) if not deal.refusal(deal.turn, move))

    def card(self, deal: D, among: Cards | None = None) -> Card:
        """The natural one of these cards, which by default are the legal ones."""
        assert deal.play is not None
        memory = Memory.of(deal.play, deal.rules.pack)
        return natural_card(deal.play, memory, deal.bidder, among or deal.play.legal())

    def preferences(self, deal: D, must_open: bool) -> Iterable[Move]:
        """Moves that the player would like to make, the most wanted first. At least one is legal."""
        return [Play(self.card(deal))] if deal.play else self.before_play(deal, must_open)

    @abstractmethod
    def before_play(self, deal: D, must_open: bool) -> Iterator[Move]:
        """The preferences while no card can be played."""

    @abstractmethod
    def signs(self, deal: D) -> Iterator[Sign]:
        """What the calls so far suggest about the hands that made them."""

    @abstractmethod
    def slips(self, deal: D) -> Iterator[Move]:
        """Moves, other than plain cards, that might tempt a beginner here. Some may be legal."""

    @abstractmethod
    def slip_codes(self, rules: R) -> Iterator[str]:
        """The codes that such slips can earn in this game."""

    @abstractmethod
    def rarities(self, rules: R) -> Mapping[str, Rarity]:
        """The outcomes that a deal of this game can be asked to show, by name."""


def player_for(rules: Ruleset) -> Player[Any, Any]:
    """The computer player of a game's family."""
    player: Player[Any, Any] = load_part(rules.family, family_named(rules.family).player)()
    return player
