"""How a club player turns the promise of a hand into a call.

Each family's margins of safety were chosen by trying a few values against other bidders.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from math import inf
from typing import Any, ClassVar, Generic, TypeVar

from replay.analysis.calling.valuation import Valuation, valuation_for
from replay.core.cards import Card, Strain, spread
from replay.core.deal import Deal, Phase
from replay.core.family import family_named, load_part
from replay.core.moves import PASS, Bid, Move, Name
from replay.core.ruleset import Ruleset

D = TypeVar("D", bound=Deal)
# The least step between the promises that two bids want, as a share of the spread.
_NARROWEST = 0.1


class Club(ABC, Generic[D]):
    """A family's part of the model. Each method is about the player in turn, and looks at no hand."""

    # How far a person's idea of a hand strays from its promise, as a share of how far results stray from it.
    doubt: ClassVar[float]
    # How often a person makes a lower call than the hand is good for, against how often they make that one.
    holds_back: ClassVar[float] = 0
    # Whether the cards that a player then chooses are weighed with their calls.
    watches_play: ClassVar[bool] = False
    # The games that the fit is made from, each with its number of players and the size of its hands.
    fitted_on: ClassVar[Sequence[tuple[str, int, int]]]

    def is_blind(self, deal: D) -> bool:
        """Whether the players call before they look at their cards."""
        return False

    @abstractmethod
    def strains(self, deal: D) -> Sequence[Strain]:
        """Those in which the hand could be played."""

    @abstractmethod
    def usual_bids(self, deal: D) -> Sequence[Bid]:
        """The bids that people think of here, from the lowest up and without their strains. Some may be illegal."""

    @abstractmethod
    def wanted_for(self, deal: D, bid: Bid, valuation: Valuation) -> float | None:
        """The promise from which people make this bid. It is None if the bid says nothing of the hand's strength."""


class Turn:
    """One player's turn to call, in a deal that must then stay as it is."""

    def __init__(self, deal: Deal) -> None:
        self.club, self.valuation = club_for(deal.rules), valuation_for(deal.rules, deal.setup.size)
        self.strains, self._deal = self.club.strains(deal), deal
        self.may_pass = not deal.refusal(deal.turn, PASS)
        bids = self.club.usual_bids(deal) if deal.phase is Phase.BIDDING else ()
        # The promise that each usual bid wants, from the lowest bid up. None stands for the naming of trumps.
        self._wants: dict[Bid | None, float] = {} if deal.phase is Phase.BIDDING else {None: -inf}
        ceiling = inf
        for bid in reversed(bids):
            if (wanted := self.club.wanted_for(deal, bid, self.valuation)) is not None:
                # A lower bid never wants more than a higher one, though that may have a stake which pays for a risk.
                ceiling = min(wanted, ceiling - self.valuation.spread * _NARROWEST)
                self._wants = {bid: ceiling, **self._wants}
        self._said: dict[tuple[Bid | None, Strain], Move | None] = {}

    def call(self, promises: Mapping[Strain, float], *, must_bid: bool = False) -> Move:
        """The highest call that the best strain is good for. Failing that it is a pass, or else the least bid."""
        best_first = sorted(self.strains, key=promises.__getitem__, reverse=True)
        for strain in best_first:
            for bid, wanted in reversed(self._wants.items()):
                if promises[strain] >= wanted and (call := self._say(bid, strain)):
                    return call
        least = (self._say(bid, strain) for strain in best_first for bid in self._wants)
        return PASS if self.may_pass and not must_bid else next(filter(None, least), PASS)

    def _say(self, bid: Bid | None, strain: Strain) -> Move | None:
        """The legal way to make a bid with a strain in mind, which may be to leave the strain unsaid."""
        if (bid, strain) not in self._said:
            ways = [Name(strain)] if bid is None else [bid._replace(strain=strain), bid]
            self._said[bid, strain] = next((way for way in ways if not self._deal.refusal(self._deal.turn, way)), None)
        return self._said[bid, strain]

    def plausible(self, promises: Mapping[Strain, float], reach: float) -> list[Move]:
        """The usual call, and those of a player who thinks more or less of the hand by up to so many spreads."""
        step = reach * self.valuation.spread / 2
        moods = [{strain: it + step * n for strain, it in promises.items()} for n in (0, 1, -1, 2, -2)]
        moods += [{**promises, strain: promises[strain] + step} for strain in self.strains]
        return list(dict.fromkeys(map(self.call, moods)))

    def wanted_for(self, bid: Bid) -> float | None:
        """The promise from which people make a bid, whether or not it is a usual one."""
        usual = self._wants.get(bid._replace(strain=None))
        return self.club.wanted_for(self._deal, bid, self.valuation) if usual is None else usual

    def next_above(self, wanted: float) -> float:
        """The promise from which people make a higher call than one that wants so much."""
        higher = (
            it for bid, it in self._wants.items() if it > wanted and any(self._say(bid, own) for own in self.strains)
        )
        return next(higher, inf)


def club_for(rules: Ruleset) -> Club[Any]:
    club: Club[Any] = load_part(rules.family, family_named(rules.family).club)()
    return club


def promises_of(cards: Sequence[Card], valuation: Valuation) -> dict[Strain, float]:
    """What the cards that a player has seen promise in each strain. A hand that is bid blind is taken as average.

    A script needn't say which cards are picked up after the call. Then it is the average over every choice.
    """
    if not cards:
        return dict.fromkeys(valuation.worths, valuation.fair_share)
    return {strain: valuation.promise(cards, strain) for strain in valuation.worths}


def own_promises(deal: Deal) -> dict[Strain, float]:
    """The same for the player in turn."""
    seen = spread(deal.hands[deal.turn] & ~deal.face_down_for(deal.turn))
    return promises_of(seen, valuation_for(deal.rules, deal.setup.size))


def usual_call(deal: Deal, *, must_bid: bool = False) -> Move:
    """What a club player would most likely call, or name as trumps, with the cards of the player in turn."""
    return Turn(deal).call(own_promises(deal), must_bid=must_bid)
