"""Advice from the reader's seat, with no more work than a reader will wait for. It is counted in nodes, not timed."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from replay.analysis.judge.calls import CallAdviser, Chances, obstacle_to_call
from replay.analysis.judge.cards import CardAdvice, CardAdviser
from replay.analysis.layouts import UnsolvedError
from replay.analysis.solver import solvable
from replay.core.deal import Deal
from replay.core.family import new_deal
from replay.core.moves import PASS, Bid, Move
from replay.core.ruleset import Ruleset, Setup
from replay.core.table import Seat
from replay.core.view import view_of

NODES = 6_000_000
_LAYOUTS_FOR_A_CARD = 500
_LAYOUTS_FOR_A_CALL = 100


def advice_on_cards(deal: Deal) -> CardAdvice | None:
    """None with three sides or more, or if too few layouts could be solved.

    A card is unsound only if the sample leaves no real doubt. It is sound if its average is within the tolerance.
    """
    return _advice(deal.rules, deal.setup, tuple(deal.log)) if solvable(deal) else None


# The hint, the coach and the review ask about the same positions.
@lru_cache(maxsize=32)
def _advice(rules: Ruleset, setup: Setup, log: tuple[tuple[Seat, Move], ...]) -> CardAdvice | None:
    deal = new_deal(rules, setup)
    for seat, move in log:
        deal.make(seat, move)
    try:
        advice = CardAdviser(view_of(deal, deal.turn), NODES).promptly(_LAYOUTS_FOR_A_CARD)
    except UnsolvedError:
        return None
    enough = advice.choices[advice.best].merit.value - advice.tolerance
    near = {card: it._replace(sound=True) for card, it in advice.choices.items() if it.merit.value >= enough}
    return advice._replace(choices=advice.choices | near)


def chances_of_calls(deal: Deal, choose: Callable[[Sequence[Bid]], Sequence[Bid]]) -> Chances | None:
    """Of the contracts chosen from those that the player in turn could call. None if they can't be given."""
    if obstacle_to_call(deal):
        return None
    adviser = CallAdviser(deal, (), NODES)
    try:
        return adviser.promptly(_LAYOUTS_FOR_A_CALL, bids) if (bids := choose(adviser.contracts)) else None
    except UnsolvedError:
        return None


def rivals_of(call: Move, contracts: Sequence[Bid]) -> Sequence[Bid]:
    """Where the bidder chooses trumps, the call's own level in each suit, or after a pass the lowest. Otherwise all."""
    if not any(bid.strain for bid in contracts):
        return contracts
    level = (call if type(call) is Bid and call != PASS else contracts[0])._replace(strain=None)
    return [bid for bid in contracts if bid._replace(strain=None) == level]
