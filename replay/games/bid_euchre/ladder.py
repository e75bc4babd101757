"""The bids that a version has, from lowest to highest."""

from typing import NamedTuple

from replay.core.cards import Strain
from replay.core.moves import Bid
from replay.core.problems import fault
from replay.core.settings import RuleError

from .settings import BIG_PEPPER, EuchreSettings


class Rung(NamedTuple):
    """A bid without its strain. ``value`` is what it wins or loses, if it has a stake of its own; plain numbers don't.

    A further and higher bid for all the tricks, such as big pepper, goes by its ``word``.
    """

    tricks: int
    alone: bool = False
    value: int = 0
    exchange: int = 0
    word: str = ""

    @property
    def big(self) -> bool:
        """Whether it asks no more tricks than the bid below it, and only raises the stake."""
        return bool(self.word)

    @property
    def kind(self) -> str:
        """``bid`` for a plain number. Messages about a bid have this in their keys."""
        return "lone" if self.alone else "big" if self.word == BIG_PEPPER else "moon" if self.value else "bid"

    @property
    def height(self) -> tuple[int, bool, int]:
        return self.tricks, self.alone, self.value

    def as_bid(self, strain: Strain | None, hand: int) -> Bid:
        if self.word:
            return Bid(self.word, None, strain)
        if not self.alone:
            return Bid("bid", self.tricks, strain)
        return Bid("alone", None if self.tricks == hand else self.tricks, strain, self.exchange or None)


def build_ladder(settings: EuchreSettings, *, partners: bool) -> dict[tuple[int, bool, int, str], Rung]:
    """The rungs in rising order, by their tricks, whether alone, the cards exchanged, and their word."""
    hand = settings.hand
    rungs = [Rung(tricks, value=settings.moon if tricks == hand else 0) for tricks in range(1, hand + 1)]
    lesser = settings.moon or hand
    for word, value in settings.further_stakes.items():
        if value <= lesser:
            blamed = ["big-pepper", "stakes"] if word == BIG_PEPPER else ["stakes"]
            raise RuleError(fault("bad-rule.big-too-small", word=word, value=lesser), *blamed, "moon", "hand")
        rungs.append(Rung(hand, value=value, word=word))
        lesser = value
    if partners and settings.lone:
        rungs += _lone_rungs(settings)
    rungs.sort(key=lambda rung: rung.height)
    return {(rung.tricks, rung.alone, rung.exchange, rung.word): rung for rung in rungs}


def _lone_rungs(settings: EuchreSettings) -> list[Rung]:
    hand, most, rows = settings.hand, settings.lone_exchange, settings.lone_ladder
    priced = {row.exchange: row.value for row in rows if row.exchange}
    if priced and most > max(priced):
        raise RuleError(fault("bad-rule.range", rule="lone-exchange", low=0, high=max(priced)), "lone-exchange")
    if (lesser := max((row.value for row in rows), default=0)) >= settings.lone:
        raise RuleError(fault("bad-rule.lone-too-small", value=lesser), "lone")
    values = {hand: settings.lone} | {hand - row.short: row.value for row in rows if row.short}
    return [
        Rung(tricks, True, priced.get(exchange, value), exchange)
        for tricks, value in values.items()
        for exchange in range(min(settings.least_exchange, most), most + 1)
        if tricks > 0
    ]
