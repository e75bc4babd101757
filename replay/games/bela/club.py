"""How club players call in Bela: on a suit that promises well over half the points."""

from collections.abc import Sequence

from replay.analysis.calling import Club, Valuation
from replay.core.cards import Strain
from replay.core.moves import Bid

from .calling import callable_suits, is_second_round
from .deal import BelaDeal

# How far above half the promise must be, as a share of the spread, by the number of players still to speak.
_SAFETY = {1: 0.55}
_USUAL_SAFETY = 0.45


class BelaClub(Club[BelaDeal]):
    doubt = 0.3
    # A caller who doesn't lead the jack seldom has it. By the calls alone, mid-deal figures flatter the calling side.
    watches_play = True
    fitted_on = (("bela", 4, 8), ("bela-three", 3, 10), ("bela-two", 2, 10))

    def strains(self, deal: BelaDeal) -> Sequence[Strain]:
        return callable_suits(deal)

    def usual_bids(self, deal: BelaDeal) -> list[Bid]:
        return [Bid("bid")]

    def wanted_for(self, deal: BelaDeal, bid: Bid, valuation: Valuation) -> float:
        players = len(deal.table.seats)
        to_speak = (deal.setup.dealer - deal.turn) % players
        if deal.setup.turned and not is_second_round(deal):
            to_speak += players
        return valuation.total / 2 + _SAFETY.get(to_speak, _USUAL_SAFETY) * valuation.spread
