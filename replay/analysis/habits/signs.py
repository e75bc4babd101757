"""What a call suggests about the hand that made it. Unlike what a duty proves, it may be wrong."""

from collections.abc import Callable
from functools import cache
from math import exp, inf, sqrt
from statistics import fmean, pvariance
from typing import NamedTuple

from replay.core.cards import Card, Strain, spread
from replay.core.ruleset import Ruleset
from replay.core.table import Seat

# How sharply a call tells hands above its limit from those below.
_SHARPNESS = 2.2
# People make calls that the computer wouldn't, so no hand is ever ruled out.
_LEAST_LIKELY = 0.02


class Sign(NamedTuple):
    """A seat's hand is probably from ``least`` to ``most`` strong, with this strain as trumps.

    Strength is in standard deviations above that of an average hand.
    """

    seat: Seat
    strain: Strain
    least: float = -inf
    most: float = inf

    def likelihood(self, strength: float) -> float:
        fit = 1 / (1 + exp(_SHARPNESS * (self.least - strength))) / (1 + exp(_SHARPNESS * (strength - self.most)))
        return max(fit, _LEAST_LIKELY)


@cache
def strength_in(rules: Ruleset, strain: Strain, size: int) -> Callable[[list[Card]], float]:
    """Measures hands of this size. Every trump counts, the top ones most; of a plain suit, little but the top does."""
    ranking, pack, worth = rules.ranking(strain), spread(rules.pack), {}
    for card in pack:
        above = (ranking.beaters[card] & ranking.same_suit[card]).bit_count()
        worth[card] = 1 + 1.2 * 0.6**above if ranking.is_trump(card) else 0.4**above
    worths = [worth[card] for card in pack]
    usual, spread_of_hands = size * fmean(worths), sqrt(size * pvariance(worths) * (1 - size / len(pack)))
    return lambda hand: (sum(map(worth.__getitem__, hand)) - usual) / spread_of_hands
