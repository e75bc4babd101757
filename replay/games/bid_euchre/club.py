"""How club players bid in Bid Euchre: as many tricks as the hand usually takes, and no more than the auction needs."""

from collections.abc import Sequence

from replay.analysis.calling import Club, Valuation
from replay.core.cards import Strain
from replay.core.moves import Bid

from .deal import EuchreDeal
from .ladder import Rung

# How far above its tricks the promise must be, as a share of the spread: for a number, for a bid of all the tricks with
# a stake of its own, and for a lone bid.
_SAFETY, _STAKE, _ALONE = 0.65, 0.05, 0.25
# So much more is wanted to take the bid from a partner, and so much less for each card that a partner will give.
_OVER_PARTNER, _GIFT = 0.35, 0.04


class EuchreClub(Club[EuchreDeal]):
    doubt = 0.14
    holds_back = 0.02
    fitted_on = (
        ("bid-euchre", 4, 12),
        ("bid-euchre-hoosier", 4, 10),
        ("bid-euchre-barrie", 4, 8),
        ("bid-euchre-pepper", 4, 6),
        ("bid-euchre-kokomo", 4, 11),
        ("bid-euchre-cutthroat", 3, 7),
        ("bid-euchre-hoosier-three", 3, 10),
        ("bid-euchre", 6, 8),
    )

    def strains(self, deal: EuchreDeal) -> Sequence[Strain]:
        return deal.rules.strains

    def usual_bids(self, deal: EuchreDeal) -> list[Bid]:
        rules, size = deal.rules, deal.setup.size
        least = deal.auction.high.rung.tricks if deal.auction.high else rules.least_bid(None)
        rungs = [rung for rung in rules.ladder.values() if rung.tricks >= least]
        if rules.settings.overtricks and (rules.settings.auction != "once" or deal.turn == deal.setup.dealer):
            # Extra tricks score anyway, so whoever has the last word, or another turn, bids only enough.
            height = deal.auction.high.rung.height if deal.auction.high else (size // len(deal.sides), False, 0)
            enough = next((rung for rung in rungs if rung.height > height), None)
            rungs = [rung for rung in rungs if rung.value or rung == enough or rung.height <= height]
        return [rung.as_bid(None, size) for rung in rungs]

    def wanted_for(self, deal: EuchreDeal, bid: Bid, valuation: Valuation) -> float | None:
        if not isinstance(rung := deal.rung_of(bid), Rung):
            return None
        safety = _ALONE - _GIFT * rung.exchange if rung.alone else _STAKE if rung.value else _SAFETY
        wanted, high = rung.tricks + safety * valuation.spread, deal.auction.high
        if high and high.seat in deal.sides.partners_of(deal.turn):
            return wanted + _OVER_PARTNER * valuation.spread
        # A hand that promises less than its fair share would rather defend.
        return max(wanted, valuation.fair_share + rung.tricks * valuation.tick)
