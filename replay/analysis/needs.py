"""What each side must take for its contract, in the solver's terms: card points in Bela, tricks elsewhere."""

from replay.engine.deal import Deal
from replay.engine.score import add_up
from replay.engine.table import Side
from replay.games.back_alley.deal import AlleyDeal
from replay.games.back_alley.scoring import scorers, undertaking
from replay.games.bela.deal import BelaDeal
from replay.games.bela.scoring import announced
from replay.games.bid_euchre.deal import EuchreDeal


def declared_by_side(deal: Deal) -> tuple[int, ...]:
    """Bela's declarations and bela, as they stand so far."""
    return add_up(announced(deal) if isinstance(deal, BelaDeal) else [], deal.table)


def needs_of(deal: Deal, total: int) -> dict[Side, int]:
    """By side, out of the deal's ``total``. A contract that no such number decides is left out, as is an ending's."""
    if deal.setup.leader is not None:
        return {}
    side_of = deal.table.side_of
    match deal:
        case BelaDeal(bidder=int(caller)):
            declared = declared_by_side(deal)
            needs = (total + sum(declared)) // 2 + 1 - declared[side_of[caller]]
            # Beyond these limits the declarations leave it all to a štiglja, which card points can't foretell.
            return {side_of[caller]: needs} if 0 < needs <= total else {}
        case EuchreDeal(bidder=int(bidder)) if deal.rung:
            return {side_of[bidder]: deal.rung.tricks}
        case AlleyDeal() if len(scorers(deal)) == len(deal.table.sides):
            calls = [undertaking(deal, seats) for seats in scorers(deal)]
            tricks = [total if call.kind == "board" else call.tricks for call in calls]
            return {side: needs for side, needs in enumerate(tricks) if needs}
    return {}
