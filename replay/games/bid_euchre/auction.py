"""Bid Euchre's auction: what a bid means, whether it is high enough, and when the calling ends."""

from typing import NamedTuple

from replay.core.cards import Strain
from replay.core.moves import PASS, Bid
from replay.core.problems import Fault, fault
from replay.core.table import Seat

from .ladder import Rung
from .rules import EuchreRules
from .settings import BIG_PEPPER

# What a word means where the version gives it no meaning of its own.
_USUAL_WORDS = {"bid": "bid", BIG_PEPPER: BIG_PEPPER}
_USUAL_WORDS |= dict.fromkeys(("alone", "moon alone", "shooter", "call"), "alone")


class High(NamedTuple):
    """The highest bid so far."""

    seat: Seat
    rung: Rung
    strain: Strain | None


def read_bid(rules: EuchreRules, bid: Bid, *, with_strain: bool) -> Rung | Fault:
    """The rung that a bid names, or why this game has no such bid."""
    settings, hand = rules.settings, rules.schedule[0]
    meaning = {**_USUAL_WORDS, "moon": "all" if settings.moon else None, **settings.words}.get(bid.word)
    word = bid.word if bid.word in settings.stakes else BIG_PEPPER if meaning == BIG_PEPPER else ""
    meaning = "all" if word else meaning
    if meaning is None or (word == BIG_PEPPER and not settings.big_pepper):
        return fault("bid-not-allowed.word", game=rules.game, bid=bid)
    alone = meaning.startswith("alone")
    lone_rungs = [rung for rung in rules.ladder.values() if rung.alone] if alone else []
    if alone and not lone_rungs:
        return fault("bid-not-allowed.no-lone-bid", game=rules.game)
    if with_strain != (bid.strain is not None):
        return fault("bid-not-allowed.needs-strain" if with_strain else "bid-not-allowed.bare-number", game=rules.game)
    if bid.strain and bid.strain not in rules.strains:
        return fault("bid-not-allowed.strain", game=rules.game, strain=bid.strain)
    tricks = bid.number if bid.number is not None or meaning == "bid" else hand
    for_all = meaning == "all"
    if not alone and (tricks is None or not 1 <= tricks <= hand or (for_all and tricks != hand)):
        return fault("bid-not-allowed.number", low=hand if for_all else rules.least_bid(bid.strain), high=hand)
    if alone and tricks not in (lone_tricks := sorted({rung.tricks for rung in lone_rungs})):
        return fault("bid-not-allowed.lone-tricks", allowed=lone_tricks)
    unsaid = min(settings.unsaid_exchange, settings.lone_exchange) if meaning == "alone" else 0
    exchange = unsaid if bid.exchange is None else bid.exchange
    rung = rules.ladder.get((tricks or 0, alone, exchange, word))
    if rung and (meaning == "alone" or not exchange):
        return rung
    exchanges = sorted({rung.exchange for rung in lone_rungs if rung.exchange}) if meaning == "alone" else []
    return fault("bid-not-allowed.exchange" if exchanges else "bid-not-allowed.no-exchange", allowed=exchanges)


def minimum_refusal(rules: EuchreRules, rung: Rung, strain: Strain | None) -> Fault | None:
    least = rules.least_bid(strain)
    if rung.tricks >= least:
        return None
    return fault("bid-too-low.minimum" if least == rules.least_bid(None) else "bid-too-low.no-trump", least=least)


class Auction(NamedTuple):
    """The calling so far. ``passes`` counts those since the last bid."""

    rules: EuchreRules
    dealer: Seat
    high: High | None = None
    calls: int = 0
    passes: int = 0

    def refusal(self, seat: Seat, bid: Bid) -> Fault | None:
        rules, high, names = self.rules, self.high, self.rules.table.names
        if bid == PASS:
            forced = {"dealer": self.dealer, "first": rules.table.after(self.dealer)}.get(rules.settings.must_bid)
            if high is None and seat == forced:
                return fault(f"must-bid.{rules.settings.must_bid}", player=names[seat], least=rules.least_bid(None))
            return None
        rung = self._read(bid)
        if isinstance(rung, Fault):
            return rung
        if high is None or rung.height > high.rung.height or self._may_equal(seat, rung, high):
            return minimum_refusal(rules, rung, bid.strain)
        before = high.rung.as_bid(high.strain, rules.schedule[0])
        return fault("bid-too-low", player=names[seat], bid=bid, bidder=names[high.seat], high=before)

    def after(self, seat: Seat, bid: Bid) -> "Auction":
        if bid == PASS:
            return Auction(self.rules, self.dealer, self.high, self.calls + 1, self.passes + 1)
        rung = self._read(bid)
        assert isinstance(rung, Rung)
        return Auction(self.rules, self.dealer, High(seat, rung, bid.strain), self.calls + 1)

    @property
    def over(self) -> bool:
        style, players = self.rules.settings.auction, len(self.rules.table.seats)
        if style == "once" or self.high is None:
            return self.calls == players
        rung, settings = self.high.rung, self.rules.settings
        at_top = rung.alone or (rung.tricks == settings.hand and rung.word == settings.top_word)
        return self.passes == players - 1 or (style == "until-top" and at_top)

    def _read(self, bid: Bid) -> Rung | Fault:
        return read_bid(self.rules, bid, with_strain=self.rules.settings.name_trumps == "in-bid")

    def _may_equal(self, seat: Seat, rung: Rung, high: High) -> bool:
        privilege = self.rules.settings.dealer_equals
        has_privilege = privilege == "any" or (privilege == "lone" and rung.alone)
        return seat == self.dealer and has_privilege and rung.height == high.rung.height
