"""The tricks of a deal, from the first lead to the last card."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache, partial
from typing import NamedTuple, Self

from replay.core.cards import ONE_OF_EACH, Card, Cards, spread, without_card
from replay.core.duties import Facing, Openers
from replay.core.problems import Fault, fault
from replay.core.ranking import Ranking
from replay.core.ruleset import Ruleset
from replay.core.table import Seat, Side, Sides


class PlayedTrick(NamedTuple):
    leader: Seat
    cards: list[Card]
    winner: Seat
    winning: Card
    points: int


_new_trick = partial(tuple.__new__, PlayedTrick)  # takes half the time of calling the class


@cache
def _seating(seats: range, sitting_out: tuple[Seat, ...]) -> tuple[list[Seat], dict[Seat, Seat]]:
    """Who plays, and who follows whom."""
    playing = [seat for seat in seats if seat not in sitting_out]
    return playing, dict(zip(playing, playing[1:] + playing[:1], strict=True))


class Cardplay:
    """Mutable, for speed. ``winner`` and ``winning`` describe the trick on the table, while there is one."""

    def __init__(
        self,
        rules: Ruleset,
        sides: Sides,
        ranking: Ranking,
        hands: list[Cards],
        size: int,
        leader: Seat,
        openers: Openers,
        sitting_out: Collection[Seat] = (),
    ) -> None:
        self.rules = rules
        self.duties = rules.duties
        self.sides = sides
        self.table = rules.table
        self.ranking = ranking
        self.hands = hands
        self.size = size
        self.openers = openers
        self.leader = self.turn = self.winner = leader
        self.winning: Card = 0
        self.trick: list[Card] = []
        self.tricks: list[PlayedTrick] = []
        self.over = False
        # The card points that each seat has from cards that it put aside before the play.
        self.put_aside: Mapping[Seat, int] = {}
        self.playing, self.next_seat = _seating(self.table.seats, tuple(sitting_out))

    def legal(self) -> Cards:
        """The cards that the player in turn may play."""
        hand = self.hands[self.turn]
        if not self.trick:
            return self.duties.leads(hand, self.ranking, self.turn, self.openers)
        side_of = self.sides.side_of
        partner_led = side_of[self.turn] == side_of[self.leader]
        for tier in self.duties.tiers(self.ranking, self.trick[0], self.winning, partner_led):
            if cards := hand & tier:
                return cards
        return 0

    def facing(self) -> Facing:
        """The trick on the table, as the player in turn finds it."""
        side_of = self.sides.side_of
        return Facing(self.ranking, self.trick[0], self.winning, side_of[self.turn] == side_of[self.leader])

    def play(self, card: Card) -> None:
        """Play a card that the player in turn holds. Whether it is legal is for the caller to ask."""
        seat, trick, hands = self.turn, self.trick, self.hands
        hand = hands[seat]
        hands[seat] = hand ^ 1 << card if hand <= ONE_OF_EACH else without_card(hand, card)
        if not trick or self.ranking.beaters[self.winning] >> card & 1:
            self.winner, self.winning = seat, card
        trick.append(card)
        self.turn = self.next_seat[seat]
        if self.turn == self.leader:
            self._gather()

    def _gather(self) -> None:
        trick, ranking, points = self.trick, self.ranking, 0
        for card in trick:
            points += ranking.points[card]
        if len(self.tricks) + 1 == self.size:
            self.over = True
            points += self.rules.last_trick
        if bar := self.duties.lead_bar:
            self.openers = bar.openers_after(self.openers, ranking, self.leader, trick[0], self.winner, self.winning)
        self.tricks.append(_new_trick((self.leader, trick, self.winner, self.winning, points)))
        self.leader = self.turn = self.winner
        self.trick = []

    def narrowings(self) -> Iterator[tuple[str, Cards]]:
        """Each rule that binds the player in turn, with the cards that it rules out."""
        hand = self.hands[self.turn]
        if self.trick:
            yield from self.duties.narrowings(hand, self.facing())
        elif barred := hand & ONE_OF_EACH & ~self.legal():
            yield "trump-lead", barred

    def proofs(self, card: Card) -> Iterator[tuple[str, Cards]]:
        """Each rule by which playing this card shows that the player in turn holds none of some others."""
        if self.trick:
            yield from self.duties.proofs(card, self.facing())
        elif not self.duties.leads(ONE_OF_EACH, self.ranking, self.turn, self.openers) >> card & 1:
            yield "trump-lead", ONE_OF_EACH & ~self.ranking.trumps

    def refusal(self, card: Card) -> Fault | None:
        """Which rule forbids a card that the player in turn holds."""
        code = next((code for code, barred in self.narrowings() if barred >> card & 1), None)
        if code is None:
            return None
        ranking, hand = self.ranking, self.hands[self.turn]
        facts = {"player": self.table.names[self.turn], "card": card, "legal": self.legal(), "trump": ranking.strain}
        if self.duties.lead_bar and not self.trick:
            return fault(f"{code}.{self.duties.lead_bar.reason}", **facts)
        led = self.trick[0]
        held = hand & ranking.same_suit[led]
        return fault(code, led=led, suit=ranking.counts_as(led), held=held, winning=self.winning, **facts)

    def taken_by(self, side: Side) -> int:
        """What a side has won so far, in the game's unit."""
        won = [trick.points for trick in self.tricks if self.sides.side_of[trick.winner] == side]
        if self.rules.unit == "tricks":
            return len(won)
        return sum(won) + sum(points for seat, points in self.put_aside.items() if self.sides.side_of[seat] == side)

    def at_stake(self) -> int:
        """All that is still to be won, in the game's unit. The trick on the table is part of it."""
        if self.over or self.rules.unit == "tricks":
            return self.size - len(self.tricks)
        cards = self.trick + [card for seat in self.playing for card in spread(self.hands[seat])]
        return sum(self.ranking.points[card] for card in cards) + self.rules.last_trick

    def order_from(self, leader: Seat) -> list[Seat]:
        """Who plays to a trick that this seat leads."""
        return [seat for seat in self.table.round_from(leader) if seat in self.next_seat]

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = vars(self).copy()
        twin.hands, twin.trick, twin.tricks = self.hands[:], self.trick[:], self.tricks[:]
        return twin
