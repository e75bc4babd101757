"""What a hand promises in each strain, from what each of its cards was worth in solved deals."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from math import fsum, sqrt
from pathlib import Path
from typing import NamedTuple

from replay.core.cards import LAYER, SUIT_STRAINS, Card, Strain, spread
from replay.core.folders import family_folders
from replay.core.ranking import Ranking
from replay.core.ruleset import Ruleset

# Worths are whole numbers of ticks, so that adding them up is exact. A fit's ``spread`` is this many.
TICKS = 48


class Fit(NamedTuple):
    """How the bidder's side did in the solved deals of one game, either with trumps or without.

    ``trumps`` and ``plain`` are the worths of the cards of a suit, from its best card down. An average hand took
    ``base`` more than its fair share, and each standard deviation of its worth added ``slope``. The results lay around
    that forecast with the standard deviation ``spread``.
    """

    trumps: Sequence[float]
    plain: Sequence[float]
    base: float
    slope: float
    spread: float

    def worth(self, card: Card, ranking: Ranking) -> float:
        worths = self.trumps if ranking.is_trump(card) else self.plain
        return worths[min(depth_of(card, ranking), len(worths) - 1)]


class GameShape(NamedTuple):
    """The figures by which one game is like another. ``total`` is all that a deal is played for."""

    players: int
    columns: int
    size: int
    pack: int
    total: int

    @classmethod
    def of(cls, rules: Ruleset, size: int) -> "GameShape":
        points = sum(rules.ranking(Strain.SPADES).points[card] for card in spread(rules.pack)) + rules.last_trick
        total = max(points, 1) if rules.unit == "points" else size
        return cls(len(rules.table.seats), len(rules.table.columns), size, rules.pack.bit_count(), total)

    def distance(self, other: "GameShape") -> float:
        return fsum(max(own, theirs) / min(own, theirs) for own, theirs in zip(self[:-1], other[:-1], strict=True))


class Valuation:
    """Values hands of ``seen`` cards in one game. A game that has no fit of its own borrows the most similar one."""

    def __init__(self, rules: Ruleset, size: int) -> None:
        shape, fitted, pack = GameShape.of(rules, size), _fits(rules.family), spread(rules.pack)
        like = min(fitted, key=shape.distance)
        scale = shape.total / like.total if rules.unit == "points" else sqrt(shape.total / like.total)
        self.total, self.seen = shape.total, rules.seen_at_call or size
        self.fair_share = shape.total / shape.columns
        self.spread = fitted[like]["suit"].spread * scale
        self.tick = self.spread / TICKS
        # For each strain: each card's worth in ticks, what a hand takes besides, and the variance of one card's worth.
        self.worths: dict[Strain, list[int]] = {}
        self.besides: dict[Strain, float] = {}
        self.variance: dict[Strain, float] = {}
        # The part of a promise that comes from having the contract, and not from the cards.
        self.head_start: dict[Strain, float] = {}
        for strain in (*SUIT_STRAINS, Strain.NO_TRUMP, Strain.NO_TRUMP_LOW):
            fit = fitted[like].get("suit" if strain in SUIT_STRAINS else "no-trump")
            if fit and (strain in rules.strains or strain is Strain.NO_TRUMP):
                self._add(strain, fit, rules.ranking(strain), pack, scale)

    def _add(self, strain: Strain, fit: Fit, ranking: Ranking, pack: Sequence[Card], scale: float) -> None:
        worths = {card: fit.worth(card, ranking) for card in pack}
        deviation = deviation_of_hands([worths[card] for card in pack], self.seen)
        ticks = fit.slope * scale / deviation / self.tick if deviation else 0
        least = min(worths.values())
        self.worths[strain] = own = [round((worths.get(card, least) - least) * ticks) for card in range(LAYER)]
        mean = sum(own[card] for card in pack) / len(pack)
        self.head_start[strain] = fit.base * scale
        self.besides[strain] = self.fair_share + self.head_start[strain] - self.seen * mean * self.tick
        self.variance[strain] = sum(own[card] * own[card] for card in pack) / len(pack) - mean * mean

    def promise(self, hand: Sequence[Card], strain: Strain) -> float:
        """The points or tricks that the side may expect, if this hand has the contract and the others are unknown."""
        ticks = sum(map(self.worths[strain].__getitem__, hand))
        return self.besides[strain] + ticks * self.tick * self.seen / len(hand)


@lru_cache(maxsize=64)
def valuation_for(rules: Ruleset, size: int) -> Valuation:
    return Valuation(rules, size)


def depth_of(card: Card, ranking: Ranking) -> int:
    """How many different cards of its own suit beat a card."""
    return (ranking.beaters[card] & ranking.same_suit[card]).bit_count()


def deviation_of_hands(worths: Sequence[float], size: int) -> float:
    """The standard deviation of the sum of so many cards, drawn from a pack that has these worths."""
    mean = fsum(worths) / len(worths)
    variance = fsum((worth - mean) * (worth - mean) for worth in worths) / len(worths)
    return sqrt(size * variance * (1 - size / len(worths)))


def fits_file(family: str) -> Path:
    return family_folders()[family] / "club.toml"


@cache
def _fits(family: str) -> Mapping[GameShape, Mapping[str, Fit]]:
    games = tomllib.loads(fits_file(family).read_text(encoding="utf-8"))["games"]
    return {GameShape(**game["shape"]): {kind: Fit(**fit) for kind, fit in game["fits"].items()} for game in games}
