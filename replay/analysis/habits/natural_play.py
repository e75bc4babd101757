"""Natural card play: draw trumps, cash winners, win cheaply, feed a winning partner, throw the least.

Figures and seeds rest on ``natural_card``, so better habits go beside it and not into it.
"""

from typing import Self

from replay.core.cards import LAYER, ONE_OF_EACH, Card, Cards, spread, without_card
from replay.core.deal import Deal, Phase
from replay.core.play import Cardplay
from replay.core.ranking import Ranking
from replay.core.table import Seat


class Memory:
    """What everyone has seen: the cards not yet played, and the suits that each player has shown out of."""

    def __init__(self, play: Cardplay, pack: Cards) -> None:
        self.same_suit = play.ranking.same_suit
        self.unplayed = pack
        self.lacks: list[Cards] = [0] * len(play.hands)

    @classmethod
    def of(cls, play: Cardplay, pack: Cards) -> Self:
        memory = cls(play, pack)
        for leader, cards in [*(trick[:2] for trick in play.tricks), (play.leader, play.trick)]:
            for seat, card in zip(play.order_from(leader), cards, strict=False):
                memory.note(seat, card, cards[0])
        return memory

    def note(self, seat: Seat, card: Card, led: Card) -> None:
        self.unplayed = without_card(self.unplayed, card)
        if not self.same_suit[led] >> card & 1:
            self.lacks[seat] |= self.same_suit[led]


def unseen_from(hand: Cards, cards: Cards) -> Cards:
    """The cards of which a copy lies outside this hand."""
    rest, unseen = cards & ~hand, 0
    while rest:
        unseen |= rest & ONE_OF_EACH
        rest >>= LAYER
    return unseen


def dearness(card: Card, ranking: Ranking, hand: Cards, unseen: Cards) -> tuple[int, ...]:
    """Orders cards from the first to part with to the last: losers, then winners, then trumps."""
    suit = ranking.same_suit[card]
    higher = ranking.beaters[card] & suit
    is_master = not higher & unseen
    return ranking.trumps >> card & 1, is_master, ranking.points[card], -higher.bit_count(), (hand & suit).bit_count()


def natural_card(play: Cardplay, memory: Memory, bidder: Seat | None, among: Cards) -> Card:
    if not among & among - 1:
        return among.bit_length() - 1
    view = _View(play, memory, among)
    return view.follow() if play.trick else view.lead(bidder)


def surest_card(play: Cardplay, memory: Memory, bidder: Seat | None, among: Cards) -> Card:
    """For a side that needs every trick: the natural card if that should win, or else the one most likely to."""
    natural, view = natural_card(play, memory, bidder, among), _View(play, memory, among)
    if play.trick and view.is_ours(play.winner):
        return natural
    takers = [card for card in view.cheapest_first if not play.trick or play.ranking.beaters[play.winning] >> card & 1]
    if not takers or (natural in takers and view.holds(natural, play.trick[0] if play.trick else natural)):
        return natural
    return min(reversed(takers), key=lambda card: (play.ranking.beaters[card] & view.unseen).bit_count())


def play_out(deal: Deal, card: Card | None = None) -> None:
    """Let everyone play naturally to the end, after this ``card`` if one is given. The deal must have all its hands.

    That is rougher than solving it, but it is quick, and works for any number of sides.
    """
    play = deal.cardplay
    memory = Memory.of(play, deal.rules.pack)
    while deal.phase is Phase.PLAY:
        card = natural_card(play, memory, deal.bidder, play.legal()) if card is None else card
        memory.note(play.turn, card, play.trick[0] if play.trick else card)
        deal.play_unchecked(card)
        card = None


class _View:
    """The table as the player in turn sees it. No other hand is looked at."""

    def __init__(self, play: Cardplay, memory: Memory, among: Cards) -> None:
        self.play, self.ranking, self.seat = play, play.ranking, play.turn
        self.hand = hand = play.hands[play.turn]
        self.unseen = unseen = unseen_from(hand, memory.unplayed)
        self.cheapest_first = sorted(spread(among), key=lambda card: dearness(card, play.ranking, hand, unseen))
        # What each opponent who is still to play might hold.
        self.opposition: list[Cards] = []
        self.partner_to_come = False
        later = play.next_seat[self.seat]
        while later != play.leader:
            if self.is_ours(later):
                self.partner_to_come = True
            else:
                self.opposition.append(unseen & ~memory.lacks[later])
            later = play.next_seat[later]

    def is_ours(self, seat: Seat) -> bool:
        return self.play.sides.side_of[seat] == self.play.sides.side_of[self.seat]

    def holds(self, card: Card, led: Card) -> bool:
        """Whether a card should keep the trick. Nobody is feared to trump who may yet be able to follow."""
        suit, beaters = self.ranking.same_suit[led], self.ranking.beaters[card]
        return not any(beaters & (cards & suit or cards) for cards in self.opposition)

    def lead(self, bidder: Seat | None) -> Card:
        ranking, cards = self.ranking, self.cheapest_first
        trumps = [card for card in cards if ranking.is_trump(card)]
        plain = cards[: len(cards) - len(trumps)]
        is_long = len(trumps) > 2 and len(trumps) * len(self.play.playing) > (self.unseen & ranking.trumps).bit_count()
        attacking = is_long if bidder is None else self.is_ours(bidder)
        if trumps and any(held & ranking.trumps for held in self.opposition):
            # A card that dictates the replies is worth most when it is led.
            if self.play.duties.commanding >> trumps[-1] & 1 or (attacking and self.holds(trumps[-1], trumps[-1])):
                return trumps[-1]
            if attacking and is_long:
                return trumps[0]
        if winners := [card for card in plain or trumps if self.holds(card, card)]:
            return winners[-1]
        # Low from length, and away from card points.
        return min(plain or trumps, key=lambda card: (ranking.points[card], -self._length(card)))

    def follow(self) -> Card:
        play, ranking, cards = self.play, self.ranking, self.cheapest_first
        led, beaters = play.trick[0], ranking.beaters[play.winning]
        takers = [card for card in cards if beaters >> card & 1]
        others = [card for card in cards if not beaters >> card & 1]
        if self.is_ours(play.winner) and self.holds(play.winning, led):
            return self._feed(others) if others else takers[0]
        if keepers := [card for card in takers if self.holds(card, led)]:
            return self._feed(keepers)
        if not takers or not others:
            return cards[0]
        ruffing = not ranking.same_suit[led] >> takers[0] & 1
        if self.is_ours(play.winner) or (self.partner_to_come and not ruffing):
            return others[0]
        return takers[0] if ruffing or ranking.points[takers[-1]] else takers[-1]

    def _feed(self, cards: list[Card]) -> Card:
        """For a trick that is ours: the most points that no later trick is sure to bring home, or else the cheapest."""
        ranking = self.ranking
        losers = [card for card in cards if ranking.beaters[card] & ranking.same_suit[card] & self.unseen]
        spare = [card for card in losers if not ranking.is_trump(card)] or losers
        return max(spare, key=ranking.points.__getitem__, default=cards[0])

    def _length(self, card: Card) -> int:
        return (self.hand & self.ranking.same_suit[card]).bit_count()
