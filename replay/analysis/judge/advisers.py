"""The advisers for the last few positions. A lesson, its facts and its translations ask about the same ones."""

from collections.abc import Sequence
from functools import lru_cache

from replay.analysis.judge.calls import CallAdviser
from replay.analysis.judge.cards import CardAdviser
from replay.core.deal import Deal
from replay.core.family import new_deal
from replay.core.holdings import Assumption
from replay.core.moves import Move
from replay.core.ruleset import Ruleset, Setup
from replay.core.table import Seat
from replay.core.view import view_of


def card_adviser(deal: Deal, assumed: Sequence[Assumption], budget: int | None) -> CardAdviser:
    adviser = _adviser(deal.rules, deal.setup, tuple(deal.log), tuple(assumed), budget)
    assert isinstance(adviser, CardAdviser)
    return adviser


def call_adviser(deal: Deal, assumed: Sequence[Assumption], budget: int | None) -> CallAdviser:
    adviser = _adviser(deal.rules, deal.setup, tuple(deal.log), tuple(assumed), budget)
    assert isinstance(adviser, CallAdviser)
    return adviser


@lru_cache(maxsize=16)
def _adviser(
    rules: Ruleset,
    setup: Setup,
    log: tuple[tuple[Seat, Move], ...],
    assumed: tuple[Assumption, ...],
    budget: int | None,
) -> CardAdviser | CallAdviser:
    deal = new_deal(rules, setup)
    for seat, move in log:
        deal.make(seat, move)
    return CardAdviser(view_of(deal, deal.turn, assumed), budget) if deal.play else CallAdviser(deal, assumed, budget)
