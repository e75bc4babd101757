"""The bids that a version has, from lowest to highest."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from replay.cards import Strain
from replay.games.options import RuleError
from replay.moves import Bid
from replay.problems import fault


class Rung(NamedTuple):
    """A bid without its strain. ``value`` is what a lone bid or a moon wins or loses; plain numbers have none."""

    tricks: int
    alone: bool = False
    value: int = 0
    exchange: int = 0

    @property
    def height(self) -> tuple[int, bool, int]:
        return self.tricks, self.alone, self.value

    def as_bid(self, strain: Strain | None, hand: int) -> Bid:
        if not self.alone:
            return Bid("bid", self.tricks, strain)
        return Bid("alone", None if self.tricks == hand else self.tricks, strain, self.exchange or None)


def build_ladder(settings: Mapping[str, Any], *, partners: bool) -> dict[tuple[int, bool, int], Rung]:
    """The rungs in rising order, by their tricks, whether alone, and the cards exchanged."""
    hand = settings["hand"]
    rungs = [Rung(tricks, value=settings["moon"] if tricks == hand else 0) for tricks in range(1, hand + 1)]
    if partners and settings["lone"]:
        rungs += _lone_rungs(settings)
    return {(rung.tricks, rung.alone, rung.exchange): rung for rung in sorted(rungs, key=lambda rung: rung.height)}


def _lone_rungs(settings: Mapping[str, Any]) -> list[Rung]:
    hand, most, rows = settings["hand"], settings["lone-exchange"], settings["lone-ladder"]
    priced = {row["exchange"]: row["value"] for row in rows if "exchange" in row}
    if priced and most > max(priced):
        raise RuleError(fault("bad-rule.range", rule="lone-exchange", low=0, high=max(priced)), "lone-exchange")
    if (lesser := max((row["value"] for row in rows), default=0)) >= settings["lone"]:
        raise RuleError(fault("bad-rule.lone-too-small", value=lesser), "lone")
    values = {hand: settings["lone"]} | {hand - row["short"]: row["value"] for row in rows if "short" in row}
    return [
        Rung(tricks, True, priced.get(exchange, value), exchange)
        for tricks, value in values.items()
        for exchange in range(min(settings["least-exchange"], most), most + 1)
        if tricks > 0
    ]
