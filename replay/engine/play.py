"""The tricks of a deal, from the first lead to the last card."""

from collections.abc import Collection, Iterator
from functools import cache, partial
from typing import NamedTuple, Self

from replay.cards import ONE_OF_EACH, Card, Cards, without_card
from replay.engine.duties import Openers
from replay.engine.ranking import Ranking
from replay.engine.ruleset import Ruleset
from replay.engine.table import Seat
from replay.problems import Fault, fault


class Trick(NamedTuple):
    leader: Seat
    cards: list[Card]
    winner: Seat
    winning: Card
    points: int


_new_trick = partial(tuple.__new__, Trick)  # takes half the time of calling the class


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
        ranking: Ranking,
        hands: list[Cards],
        size: int,
        leader: Seat,
        openers: Openers,
        sitting_out: Collection[Seat] = (),
    ) -> None:
        self.rules = rules.play
        self.table = rules.table
        self.ranking = ranking
        self.hands = hands
        self.size = size
        self.openers = openers
        self.leader = self.turn = self.winner = leader
        self.winning: Card = 0
        self.trick: list[Card] = []
        self.tricks: list[Trick] = []
        self.over = False
        self.playing, self.next_seat = _seating(self.table.seats, tuple(sitting_out))

    def legal(self) -> Cards:
        """The cards that the player in turn may play."""
        seat = self.turn
        if not self.trick:
            return self.rules.leads(self.hands[seat], self.ranking, seat, self.openers)
        side_of = self.table.side_of
        partner_led = side_of[seat] == side_of[self.leader]
        return self.rules.follows(self.hands[seat], self.ranking, self.trick[0], self.winning, partner_led)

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
        if bar := self.rules.trump_lead:
            self.openers = bar.reopen(self.openers, ranking, self.leader, trick[0], self.winner, self.winning)
        self.tricks.append(_new_trick((self.leader, trick, self.winner, self.winning, points)))
        self.leader = self.turn = self.winner
        self.trick = []

    def narrowings(self) -> Iterator[tuple[str, Cards]]:
        """Each rule that binds the player in turn, with the cards that it rules out."""
        hand = self.hands[self.turn]
        if self.trick:
            partner_led = self.table.side_of[self.turn] == self.table.side_of[self.leader]
            yield from self.rules.narrowings(hand, self.ranking, self.trick[0], self.winning, partner_led)
        elif barred := hand & ONE_OF_EACH & ~self.legal():
            yield "trump-lead", barred

    def refusal(self, card: Card) -> Fault | None:
        """Which rule forbids a card that the player in turn holds."""
        code = next((code for code, barred in self.narrowings() if barred >> card & 1), None)
        if code is None:
            return None
        ranking, hand = self.ranking, self.hands[self.turn]
        facts = {"player": self.table.names[self.turn], "card": card, "legal": self.legal(), "trump": ranking.strain}
        if self.rules.trump_lead and not self.trick:
            return fault(f"{code}.{self.rules.trump_lead.reason}", **facts)
        led = self.trick[0]
        held = hand & ranking.same_suit[led]
        return fault(code, led=led, suit=ranking.counts_as(led), held=held, winning=self.winning, **facts)

    def order_from(self, leader: Seat) -> list[Seat]:
        """Who plays to a trick that this seat leads."""
        return [seat for seat in self.table.round_from(leader) if seat in self.next_seat]

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = vars(self).copy()
        twin.hands, twin.trick, twin.tricks = self.hands[:], self.trick[:], self.tricks[:]
        return twin
