"""A deal of Back Alley: the turned card, the bids, and the hands that throw it in or earn a bonus."""

from collections.abc import Iterator, Sequence

from replay.core.cards import ACE, JACK, SUITS, Card, Cards, Strain, gather, pack_of
from replay.core.deal import Deal, Phase
from replay.core.duties import EVERYONE, NOBODY
from replay.core.goals import Goal
from replay.core.holdings import ANY_NUMBER, Holding
from replay.core.moves import PASS, Bid, Declare, Move, Play
from replay.core.problems import Fault
from replay.core.ruleset import Setup
from replay.core.score import Outcome
from replay.core.table import Seat, Side

from .auction import Call, Rainbow, leading_call, next_caller, read_call, undertaking
from .rules import AlleyRules
from .scoring import score
from .turned_card import before_swap, in_no_hand, strain_of, swap_of

REDEAL = Bid("redeal")
FREE_RAINBOW = Bid("declares rainbow")
_ACES_AND_PICTURES = pack_of(range(JACK, ACE + 1))


class AlleyDeal(Deal):
    rules: AlleyRules

    def __init__(self, rules: AlleyRules, setup: Setup) -> None:
        super().__init__(rules, setup)
        self.calls: list[Call] = []
        self.rainbows: list[Rainbow] = []
        self.strain = strain_of(rules.settings, setup.turned)
        self.ranking = rules.ranking(self.strain or Strain.NO_TRUMP)
        self.swap = swap_of(rules.settings, setup)
        if self.swap:
            self.hands[self.swap.seat] ^= 1 << self.swap.joker | 1 << self.swap.drawn
        if setup.leader is not None:
            broken = setup.broken and rules.settings.trump_lead == "broken"
            self._start_play(setup.leader, EVERYONE if broken else NOBODY)
        elif self._needs_trumps() and not all(hand & self.ranking.trumps for hand in self._hands_looked_at()):
            self._throw_in("trumpless", same_dealer=True)

    def _hands_looked_at(self) -> list[Cards]:
        return [hand for seat, hand in enumerate(self.hands) if hand and self.is_seen(seat)]

    def _needs_trumps(self) -> bool:
        least = self.rules.settings.trumpless_cards
        return bool(least and self.setup.size >= least and self.strain is not Strain.NO_TRUMP)

    def as_dealt(self, seat: Seat, played: Cards) -> Cards:
        return before_swap(self.rules.settings, self.setup, played)

    def face_down_for(self, seat: Seat) -> Cards:
        is_blind = self.phase is Phase.BIDDING and self.setup.size == self.rules.settings.blind_cards
        return self.hands[seat] if is_blind else 0

    def out_of_play(self) -> Sequence[Card]:
        return in_no_hand(self.rules.settings, self.rules, self.setup)

    def shown_holdings(self) -> Iterator[Holding]:
        if self.setup.leader is None and not self.thrown_in and self._needs_trumps():
            yield from (Holding(seat, self.ranking.trumps, 1, ANY_NUMBER, "not-thrown-in") for seat in self.table.seats)
        rainbows = [call.seat for call in self.calls if call.kind == "rainbow"]
        if self.rules.settings.false_rainbow == "refused":
            rainbows += [rainbow.seat for rainbow in self.rainbows]
        each = self.setup.size // len(SUITS)
        for seat in rainbows:
            yield from (Holding(seat, gather(suit), each, each, "declared") for suit in self.ranking.suits)

    def _setup_seen_by(self, seat: Seat) -> Setup:
        """The card drawn for a joker is seen only by the player who draws it, and then only as part of the hand."""
        setup = super()._setup_seen_by(seat)
        saw_it = self.swap and self.swap.seat == seat and not self.face_down_for(seat)
        if self.rules.settings.turned_joker == "no-trump" and not saw_it:
            setup = setup._replace(turned=setup.turned[:1])
        return setup._replace(only=(seat, 0)) if self.face_down_for(seat) else setup

    def needs_tricks_by_seat(self) -> bool:
        return self.rules.settings.scoring == "by-player" or any(call.kind == "rainbow" for call in self.calls)

    def score_follows_count(self) -> bool:
        return super().score_follows_count() and not self.rainbows and all(it.kind != "boston" for it in self.calls)

    def throw_in_unseen(self) -> None:
        if not self.seen and not self.log and self._needs_trumps():
            self._throw_in("trumpless", same_dealer=True)

    def is_rainbow(self, seat: Seat) -> bool:
        """Unseen hands are taken at their word, until they have been played."""
        return not self.is_seen(seat) or not self.hands[seat] or self._is_even(self.hands[seat])

    def _is_even(self, hand: Cards) -> bool:
        same_suit = self.ranking.same_suit
        lengths = {(hand & same_suit[suit[0]]).bit_count() * len(SUITS) for suit in self.ranking.suits}
        return lengths == {self.setup.size}

    def winners(self, totals: Sequence[int]) -> tuple[Side, ...]:
        if (self.setup.number or 1) < len(self.rules.schedule):
            return ()
        return tuple(column for column, total in enumerate(totals) if total == max(totals))

    def _goals(self) -> Sequence[Goal]:
        size, first, goals = self.setup.size, self.rules.settings.boston_tricks, []
        together = len(self.rules.scorers) == len(self.sides)
        for seats in self.rules.scorers:
            call = undertaking(self.calls, seats)
            if call.kind == "board":
                goals.append(Goal("all", seats, size, size, for_the_side=together))
            elif call.kind == "boston":
                goals.append(Goal("boston", seats, first, first, for_the_side=False))
            elif call.tricks:
                goals.append(Goal("bid", seats, call.tricks, size, for_the_side=together))
        rainbows = [call.seat for call in self.calls if call.kind == "rainbow"]
        return goals + [Goal("rainbow", (seat,), size // len(SUITS), size, for_the_side=False) for seat in rainbows]

    def _refusal(self, seat: Seat, move: Move) -> Fault | None:
        if isinstance(move, Declare | Play):
            return self._fault("false-declaration.none", seat, game=self.rules.game)
        if not isinstance(move, Bid):
            return self._fault("not-in-game.move", seat, game=self.rules.game)
        if refusal := self._call_refusal(seat):
            return refusal
        first_call = len(self.calls) < len(self.table.seats)
        if move == REDEAL and self.rules.settings.redeal and first_call:
            return self._redeal_refusal(seat)
        if move == FREE_RAINBOW and self.rules.rainbow_bonus and first_call:
            return self._free_rainbow_refusal(seat)
        call = read_call(self.rules, self.setup.size, self.calls, seat, move)
        if isinstance(call, Fault):
            return call
        if call.kind == "boston" and self.setup.score_only:
            return self._fault("bid-not-allowed.boston-unplayed", seat)
        if call.kind == "rainbow" and not self.is_rainbow(seat):
            return self._fault("false-declaration.rainbow", seat)
        return None

    def _redeal_refusal(self, seat: Seat) -> Fault | None:
        if self.setup.size < (least := self.rules.settings.redeal_cards):
            return self._fault("false-declaration.redeal-size", seat, least=least)
        if self.is_seen(seat) and (held := self.hands[seat] & (_ACES_AND_PICTURES | self.ranking.trumps)):
            return self._fault("false-declaration.redeal", seat, cards=held)
        return None

    def _free_rainbow_refusal(self, seat: Seat) -> Fault | None:
        if self.setup.size not in self.rules.rainbow_bonus:
            return self._fault("bid-not-allowed.rainbow-size", seat, allowed=tuple(self.rules.rainbow_bonus))
        if any(rainbow.seat == seat for rainbow in self.rainbows):
            return self._fault("false-declaration.rainbow-twice", seat)
        if self.rules.settings.false_rainbow == "refused" and not self.is_rainbow(seat):
            return self._fault("false-declaration.rainbow", seat)
        return None

    def _make(self, seat: Seat, move: Move) -> None:
        if move == REDEAL:
            self._throw_in("redeal", same_dealer=True)
        elif move == FREE_RAINBOW:
            self.rainbows.append(Rainbow(seat, self.is_rainbow(seat)))
        elif isinstance(move, Bid):
            call = read_call(self.rules, self.setup.size, self.calls, seat, move)
            assert isinstance(call, Call)
            self.calls.append(call)
            if (caller := next_caller(self.rules, self.setup.dealer, self.calls)) is None:
                self._close_bidding()
            else:
                self.turn = caller

    def _close_bidding(self) -> None:
        settings, leading = self.rules.settings, leading_call(self.rules, self.calls)
        if leading.kind == "pass":
            self._throw_in("all-passed", same_dealer=settings.all_pass == "same-dealer")
            return
        boards = {call.seat for call in self.calls if call.kind == "board" and settings.trump_lead == "broken"}
        self._start_play(leading.seat, sum(1 << seat for seat in boards))

    def _candidates(self) -> Iterator[Move]:
        if self.phase is Phase.BIDDING:
            numbers = range(1, self.rules.highest_number(self.setup.size) + 1)
            yield from (PASS, *(Bid("bid", number) for number in numbers))
            yield from (Bid(self.rules.settings.board_word), Bid("boston"), REDEAL, FREE_RAINBOW)
            yield from (Bid("rainbow", more) for more in (None, *numbers))

    def _finish(self, taken: tuple[int, ...]) -> None:
        if self.setup.only:
            self.rainbows = [Rainbow(seat, self._is_even(self._played_by(seat))) for seat, _ in self.rainbows]
        super()._finish(taken)

    def _played_by(self, seat: Seat) -> Cards:
        return gather(trick.cards[self.table.round_from(trick.leader).index(seat)] for trick in self.tricks)

    def _score(self) -> Outcome:
        return score(self, self.rules, self.calls, self.rainbows)
