"""Outcomes that a deal may be asked to show, and the hands that make them likely enough to find."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from replay.core.cards import SUIT_STRAINS, Card, is_joker
from replay.core.deal import Deal
from replay.core.dealing import pick
from replay.core.ranking import Ranking
from replay.core.ruleset import Ruleset


class Rarity(NamedTuple):
    """``stack`` chooses some cards of one hand of this size, where a fair shuffle would take too long."""

    is_in: Callable[[Deal], bool]
    stack: Callable[[Ruleset, Random, int], Sequence[Card]] | None = None


def scores_for(*keys: str) -> Callable[[Deal], bool]:
    """The test of whether a deal's score has one of these items."""
    return lambda deal: deal.outcome is not None and any(item.key in keys for item in deal.outcome.items)


def whole_suit(rules: Ruleset, rng: Random, size: int) -> Sequence[Card]:
    return [card for card in _any_trumps(rules, rng).suits[0] if not is_joker(card)][:size]


def strong_hand(rules: Ruleset, rng: Random, size: int) -> Sequence[Card]:
    """Top trumps and then the other suits' best cards, for part of the hand or all of it."""
    ranking = _any_trumps(rules, rng)
    pack, tops = ranking.sort(rules.pack), {suit[0] for suit in ranking.suits[1:]}
    trumps = [card for card in pack if ranking.is_trump(card)][: pick(rng, range((size + 1) // 2, size + 1))]
    return [*trumps, *(card for card in pack if card in tops)][: pick(rng, range(len(trumps), size + 1))]


def _any_trumps(rules: Ruleset, rng: Random) -> Ranking:
    return rules.ranking(pick(rng, SUIT_STRAINS))
