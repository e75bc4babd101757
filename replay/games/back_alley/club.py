"""How club players bid in Back Alley: a little under their own tricks, or a board on a hand that should take all."""

from collections.abc import Sequence

from replay.analysis.calling import Club, Valuation
from replay.core.cards import Strain
from replay.core.moves import Bid

from .auction import Call, read_call
from .deal import AlleyDeal

# With a partner, the hand's own tricks must be this share of the spread above a number, less what a partner who rounds
# down usually has to spare.
_SAFETY, _TO_SPARE = 0.5, 0.8
# The share of the bidder's head start that a number leaves out, since only one player will have the first lead.
_NO_LEAD = 0.75
# How far short of all the tricks the promise of a board may fall, and how much less after another player's board.
_BOARD, _AFTER_A_BOARD = 0.38, 0.25


class AlleyClub(Club[AlleyDeal]):
    doubt = 0.17
    holds_back = 0.02
    fitted_on = (
        *(("back-alley", 4, size) for size in (1, 2, 3, 4, 5, 6, 8, 10, 13)),
        *(("back-alley-individual", 4, size) for size in (1, 2, 4, 7, 12)),
        *(("back-alley-six", 6, size) for size in (2, 4, 8)),
    )

    def is_blind(self, deal: AlleyDeal) -> bool:
        return deal.setup.size == deal.rules.settings.blind_cards

    def strains(self, deal: AlleyDeal) -> Sequence[Strain]:
        return [deal.ranking.strain]

    def usual_bids(self, deal: AlleyDeal) -> list[Bid]:
        partners = [call for call in deal.calls if call.seat in deal.sides.partners_of(deal.turn)]
        if any(call.kind in ("board", "boston") for call in partners):
            return []
        room = deal.setup.size - sum(call.tricks for call in partners)
        return [*(Bid("bid", number) for number in range(1, room + 1)), Bid(deal.rules.settings.board_word)]

    def wanted_for(self, deal: AlleyDeal, bid: Bid, valuation: Valuation) -> float | None:
        rules, size = deal.rules, deal.setup.size
        if not isinstance(call := read_call(rules, size, deal.calls, deal.turn, bid), Call):
            return None
        if call.kind == "board":
            return size - _BOARD + _AFTER_A_BOARD * any(it.kind == "board" for it in deal.calls)
        # A promise is for the whole side, and the cards that make this hand strong are missing from a partner's.
        partners = len(deal.sides.partners_of(deal.turn))
        kept = 1 - partners * size / (rules.pack.bit_count() - size)
        tricks = rules.settings.boston_tricks if call.kind == "boston" else call.tricks
        safety = _SAFETY * valuation.spread - _TO_SPARE if partners else 0
        above_usual = tricks + safety - size / len(deal.table.seats)
        return valuation.fair_share + _NO_LEAD * valuation.head_start[deal.ranking.strain] + above_usual * kept
