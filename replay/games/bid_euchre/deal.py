"""A deal of Bid Euchre: the auction, the naming of trumps, the kitty and a lone bidder's exchange."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from replay.core.cards import Card, Cards, copies_of, first_missing, gather, remove, spread
from replay.core.deal import Deal, Phase
from replay.core.goals import Goal
from replay.core.holdings import Holding, holds_all
from replay.core.moves import PASS, Bid, Contract, Exchange, Move, Name
from replay.core.problems import Fault
from replay.core.ruleset import Setup, sole_highest
from replay.core.score import Outcome
from replay.core.table import Seat, Side

from .auction import Auction, High, minimum_refusal, read_bid
from .ladder import Rung
from .rules import EuchreRules
from .scoring import score


class Owed(NamedTuple):
    """Cards that a player must part with before the play. ``reason`` is ``kitty`` or ``lone``."""

    seat: Seat
    verb: str
    cards: int
    reason: str


class EuchreDeal(Deal):
    rules: EuchreRules
    took_kitty: bool = False

    def __init__(self, rules: EuchreRules, setup: Setup) -> None:
        super().__init__(rules, setup)
        self.auction = Auction(rules, setup.dealer)
        self.rung: Rung | None = None
        self.owed: list[Owed] = []
        # Given by the partner, and face down until the bidder has discarded.
        self.face_down: Cards = 0

    def rung_of(self, bid: Bid) -> Rung | Fault:
        """What a bid amounts to, with its strain or without."""
        return read_bid(self.rules, bid, with_strain=bid.strain is not None)

    def as_dealt(self, seat: Seat, played: Cards) -> Cards | None:
        if seat != self.bidder:
            return super().as_dealt(seat, played)
        held, received = gather(self._exchanged("discards"), played), self._exchanged("gives")
        received += spread(self.setup.kitty) if self.took_kitty else []
        if (self.took_kitty and not self.setup.kitty) or first_missing(held, received) is not None:
            return None
        return remove(held, received)

    def out_of_play(self) -> Sequence[Card]:
        return self._exchanged("discards")

    def shown_holdings(self) -> Iterator[Holding]:
        """A gift is the bidder's to play, unless it came in time to be discarded."""
        if self.bidder is None or self.is_seen(self.bidder) or not (gift := gather(self._exchanged("gives"))):
            return
        if self.rules.settings.exchange_order == "blind":
            yield from holds_all(self.bidder, gift, "given")
        for card in set(spread(gift)):
            others = copies_of(self.rules.pack, card) - copies_of(gift, card)
            yield from (
                Holding(seat, 1 << card, 0, others, "given") for seat in self.table.seats if seat != self.bidder
            )

    def _exchanged(self, verb: str) -> list[Card]:
        return [card for _, move in self.log if type(move) is Exchange and move.verb == verb for card in move.cards]

    def _setup_seen_by(self, seat: Seat) -> Setup:
        kitty = self.setup.kitty if self.took_kitty and seat == self.bidder else 0
        return super()._setup_seen_by(seat)._replace(kitty=kitty)

    def _move_seen_by(self, seat: Seat, mover: Seat, move: Move) -> Move:
        if type(move) is not Exchange or seat == mover or (seat == self.bidder and not self.face_down):
            return move
        return Exchange(move.verb, ())

    @property
    def contract(self) -> Bid | None:
        return self.rung.as_bid(self.strain, self.rules.schedule[0]) if self.rung else None

    def winners(self, totals: Sequence[int]) -> tuple[Side, ...]:
        if self.bidder is None or self.outcome is None:
            return self.rules.won_already(totals)
        rules, bidders, made = self.rules, self.columns.side_of[self.bidder], self.outcome.result == "made"
        if rules.settings.win == "highest" or rules.has_lost(min(totals)):
            return rules.won_already(totals)
        if made and totals[bidders] >= rules.target:
            return (bidders,)
        if rules.settings.win == "on-result" and not made:
            return sole_highest(totals, [column for column in self.columns if column != bidders], rules.target)
        return rules.won_already(totals)

    def _goals(self) -> Sequence[Goal]:
        assert self.bidder is not None
        assert self.rung is not None
        seats, size = (self.bidder,) if self.rung.alone else self.sides.team_of(self.bidder), self.setup.size
        return [Goal("all" if self.rung.tricks == size else "bid", seats, self.rung.tricks, size)]

    def _refusal(self, seat: Seat, move: Move) -> Fault | None:
        match move:
            case Bid():
                return self._call_refusal(seat) or self.auction.refusal(seat, move)
            case Contract():
                rung = self._read_contract(move.bid)
                return rung if isinstance(rung, Fault) else self._contract_refusal(High(seat, rung, move.bid.strain))
            case Name():
                return self._naming_refusal(seat, move)
            case Exchange():
                return self._exchange_refusal(seat, move)
        return self._fault("false-declaration.none", seat, game=self.rules.game)

    def _read_contract(self, bid: Bid) -> Rung | Fault:
        """A score doesn't depend on the strain, so a score-only record may leave it out."""
        return read_bid(self.rules, bid, with_strain=bid.strain is not None or not self.setup.score_only)

    def _contract_refusal(self, high: High) -> Fault | None:
        leader = self.setup.leader
        if leader is not None and high.rung.alone and leader in self.sides.partners_of(high.seat):
            return self._fault("out-of-turn.sitting-out", leader)
        return minimum_refusal(self.rules, high.rung, high.strain)

    def _naming_refusal(self, seat: Seat, move: Name) -> Fault | None:
        if self.rules.settings.name_trumps == "in-bid":
            return self._fault("bid-not-allowed.needs-strain", seat, game=self.rules.game)
        if self.phase is not Phase.NAMING or seat != self.turn:
            return self._fault(f"out-of-turn.{'bidding-over' if self.strain else self.phase}", seat)
        if move.strain not in self.rules.strains:
            return self._fault("bid-not-allowed.strain", seat, game=self.rules.game, strain=move.strain)
        return minimum_refusal(self.rules, self.rung, move.strain) if self.rung else None

    def _due(self) -> list[Owed]:
        """The exchanges that may come next: in a blind exchange, either half."""
        blind = self.rules.settings.exchange_order == "blind"
        return self.owed if blind and self.owed[0].reason == "lone" else self.owed[:1]

    def _exchange_refusal(self, seat: Seat, move: Exchange) -> Fault | None:
        if self.phase in (Phase.BIDDING, Phase.NAMING):
            return self._fault(f"out-of-turn.{self.phase}", seat)
        if not self.owed:
            return self._fault("wrong-exchange.none-due", seat)
        owed = next((owed for owed in self._due() if (owed.seat, owed.verb) == (seat, move.verb)), None)
        if owed is None:
            return self._fault(f"out-of-turn.{self.owed[0].verb}", seat)
        if len(move.cards) != owed.cards and (move.cards or self.is_seen(seat)):
            return self._fault(f"wrong-exchange.{move.verb}", seat, n=owed.cards, found=len(move.cards))
        if (missing := first_missing(self.hands[seat], move.cards)) is not None:
            card = move.cards[missing]
            return self._fault("not-in-hand.received" if self.face_down >> card & 1 else "not-in-hand", seat, card=card)
        return None

    def _make(self, seat: Seat, move: Move) -> None:
        match move:
            case Bid():
                self.auction = self.auction.after(seat, move)
                if not self.auction.over:
                    self.turn = self.table.after(seat)
                elif self.auction.high:
                    self._award(self.auction.high)
                else:
                    self._throw_in("all-passed")
            case Contract():
                rung = self._read_contract(move.bid)
                assert isinstance(rung, Rung)
                self._award(High(seat, rung, move.bid.strain), is_written=True)
            case Name() if self.rung:
                self._award(High(seat, self.rung, move.strain))
            case Exchange():
                self._exchange(seat, move)

    def _award(self, high: High, *, is_written: bool = False) -> None:
        self.bidder, self.rung, self.strain = seat, rung, strain = high
        if strain is None and not is_written:
            self.phase, self.turn = Phase.NAMING, seat
            return
        if rung.alone:
            self.sitting_out = tuple(self.sides.partners_of(seat))
        if not self.setup.score_only and self.setup.leader is None:
            self._open_exchanges(seat, rung)
        self._move_on(seat)

    def _open_exchanges(self, bidder: Seat, rung: Rung) -> None:
        kitty = self.rules.kitty_size(self.setup.size)
        if kitty and (self.rules.settings.lone_kitty or not rung.alone):
            self.took_kitty = True
            self.hands[bidder] = gather(spread(self.setup.kitty), self.hands[bidder])
            self.owed.append(Owed(bidder, "discards", kitty, "kitty"))
        if rung.exchange:
            halves = [Owed(bidder, "discards", rung.exchange, "lone")]
            halves.append(Owed(self.sitting_out[0], "gives", rung.exchange, "lone"))
            self.owed += halves if self.rules.settings.exchange_order == "blind" else reversed(halves)

    def _exchange(self, seat: Seat, move: Exchange) -> None:
        assert self.bidder is not None
        self.owed.remove(next(owed for owed in self._due() if owed.seat == seat))
        self.hands[seat] = remove(self.hands[seat], move.cards)
        if move.verb == "gives":
            self.face_down = gather(move.cards)
        if not self.owed or self.rules.settings.exchange_order != "blind":
            self.hands[self.bidder] = gather(spread(self.face_down), self.hands[self.bidder])
            self.face_down = 0
        self._move_on(self.bidder)

    def _move_on(self, bidder: Seat) -> None:
        if self.owed:
            self.phase, self.turn = Phase.EXCHANGE, self.owed[0].seat
        else:
            first = bidder if self.rules.bidder_leads else self.table.after(self.setup.dealer)
            self._start_play(self.table.after(first) if first in self.sitting_out else first)

    def _candidates(self) -> Iterator[Move]:
        rules = self.rules
        if self.phase is Phase.BIDDING:
            strains = rules.strains if rules.settings.name_trumps == "in-bid" else [None]
            yield PASS
            yield from (rung.as_bid(strain, self.setup.size) for rung in rules.ladder.values() for strain in strains)
        elif self.phase is Phase.NAMING:
            yield from map(Name, rules.strains)
        elif self.phase is Phase.EXCHANGE:
            owed, offered = self.owed[0], set()
            for cards in combinations(spread(self.hands[owed.seat]), owed.cards):
                if cards not in offered:
                    offered.add(cards)
                    yield Exchange(owed.verb, cards)

    def _score(self) -> Outcome:
        assert self.rung is not None
        return score(self, self.rules.settings, self.rung)
