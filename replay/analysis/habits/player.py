"""What each family's player provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, islice
from typing import Any, Generic, TypeVar

from replay.analysis.habits.natural_play import Memory, natural_card, surest_card
from replay.analysis.habits.rarities import Rarity
from replay.analysis.habits.rehearsal import worst_first
from replay.core.cards import Card, Cards
from replay.core.deal import Deal, Phase
from replay.core.family import family_named, load_part
from replay.core.moves import Exchange, Move, Play
from replay.core.ruleset import Ruleset

# The discards that are worth comparing are chosen from the worst cards and so many more, and are at most so many.
_SPARE_CARDS, _MOST_DISCARDS = 2, 8

R = TypeVar("R", bound=Ruleset)
D = TypeVar("D", bound=Deal)


class Player(ABC, Generic[R, D]):
    """The beginner. It plays whichever seat is in turn, and keeps nothing between moves."""

    def move(self, deal: D, totals: Sequence[int] = (), *, must_open: bool = False) -> Move:
        """The first legal move among the player's preferences. ``must_open`` forbids a pass."""
        return next(move for move in self.preferences(deal, totals, must_open) if not deal.refusal(deal.turn, move))

    def card(self, deal: D, among: Cards | None = None) -> Card:
        """The natural one of these cards, which by default are the legal ones."""
        play = deal.cardplay
        memory, among = Memory.of(play, deal.rules.pack), among or play.legal()
        own = (goal for goal in deal.goals() if deal.turn in goal.seats and deal.rules.unit == "tricks")
        if any(0 < it.needs - it.tricks_taken(play.tricks) == it.within - len(play.tricks) for it in own):
            return surest_card(play, memory, deal.bidder, among)
        return natural_card(play, memory, deal.bidder, among)

    def preferences(self, deal: D, totals: Sequence[int], must_open: bool) -> Iterable[Move]:
        """Moves that the player would like to make, the most wanted first. At least one is legal."""
        if deal.play:
            return [Play(self.card(deal))]
        return self.exchanges(deal) if deal.phase is Phase.EXCHANGE else self.calls(deal, totals, must_open)

    def exchanges(self, deal: D) -> Iterator[Exchange]:
        """The exchanges of cards that are worth a thought, the most wanted first."""
        assert deal.strain is not None
        yield (usual := self.usual_exchange(deal))
        worst = worst_first(deal.hands[deal.turn], deal.rules.ranking(deal.strain), deal.rules.pack)
        ways = dict.fromkeys(combinations(worst[: len(usual.cards) + _SPARE_CARDS], len(usual.cards)))
        others = (Exchange(usual.verb, cards) for cards in ways if sorted(cards) != sorted(usual.cards))
        yield from islice(others, _MOST_DISCARDS - 1)

    def usual_exchange(self, deal: D) -> Exchange:
        """The exchange that the judge supposes in a layout. Figures rest on it, so it must not change."""
        raise NotImplementedError

    def declare_all(self, deal: D) -> None:
        """Before the first lead of an imagined deal, have every player claim all that their cards are worth."""
        return

    @abstractmethod
    def calls(self, deal: D, totals: Sequence[int], must_open: bool) -> Iterator[Move]:
        """The preferences while the calling lasts. ``totals`` are the match's, if there is one."""

    @abstractmethod
    def is_lively(self, deal: D) -> bool:
        """Whether a shuffle is worth dealing as an example. It decides a seed's hands, so it must not change."""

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
