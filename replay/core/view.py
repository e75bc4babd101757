"""What one seat knows about a deal. Whatever is given a ``View``, and not the deal, cannot see a hidden card."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from replay.core.cards import LAYER, MAX_COPIES, ONE_OF_EACH, Card, Cards, Strain, gather, remove, spread
from replay.core.deal import Deal
from replay.core.holdings import Assumption, Holding
from replay.core.moves import Exchange, Move, Play, is_unseen_exchange
from replay.core.table import Seat


class View(NamedTuple):
    """``deal`` is the deal with all that the seat hasn't seen left out of it.

    ``hand`` is as much as the seat has seen of its present hand, and ``seen`` is every card that it has seen or been
    told of. ``unseen`` are the cards whose places it doesn't know. ``sizes`` says how many of those each seat holds;
    the rest are in a kitty, out of play, or with a player who sits out. ``holdings`` say what else is known of them.
    """

    deal: Deal
    seat: Seat
    hand: Cards
    seen: Cards
    unseen: Cards
    sizes: tuple[int, ...]
    holdings: tuple[Holding, ...]

    def imagine(self, layout: Sequence[Cards]) -> Deal:
        """A deal to play on with, in which each seat holds these of the unseen cards."""
        deal = self.deal.copy()
        deal.hands[:] = layout
        deal.hands[self.seat] = gather(spread(layout[self.seat]), self.hand)
        deal.seen = True
        if deal.rules.kitty_size(deal.setup.size):
            deal.imagine_undealt(self._left_over(layout))
        return deal

    def imagine_from_start(self, layout: Sequence[Cards]) -> Deal | None:
        """A whole deal, with every hand recorded, whose moves lead to this layout.

        It is None if cards changed hands in a way that the view doesn't settle.
        """
        deal, size = self.deal, self.deal.setup.size
        spare = spread(self._left_over(layout))

        def drawn(count: int) -> Cards:
            return gather(spare.pop() for _ in range(min(count, len(spare))))

        def hand_of(seat: Seat) -> Cards:
            played = (move.card for mover, move in deal.log if mover == seat and type(move) is Play)
            held = drawn(size) if seat in deal.sitting_out else gather(played, layout[seat])
            return deal.as_dealt(seat, held) or held

        def in_full(move: Move) -> Move:
            """A bidder whose discards nobody saw is taken to have kept none of the kitty."""
            return Exchange("discards", tuple(spread(kitty))) if is_unseen_exchange(move) else move

        hands = tuple(deal.setup.known_hands().get(seat) or hand_of(seat) for seat in deal.table.seats)
        kitty = deal.setup.kitty or drawn(deal.rules.kitty_size(size))
        whole = type(deal)(deal.rules, deal.setup._replace(hands=hands, kitty=kitty, only=None))
        fits = all(whole.make(seat, in_full(move)) is None for seat, move in deal.log)
        return whole if fits and all(hand.bit_count() == size for hand in hands) else None

    def _left_over(self, layout: Sequence[Cards]) -> Cards:
        """The unseen cards that no hand holds in this layout."""
        return remove(self.unseen, [card for hand in layout for card in spread(hand)])


def among(cards: Cards, kinds: Cards) -> Cards:
    """Every copy in ``cards`` of the cards in ``kinds``."""
    return cards & sum((kinds & ONE_OF_EACH) << LAYER * copy for copy in range(MAX_COPIES))


def view_of(deal: Deal, seat: Seat, assumed: Iterable[Assumption] = (), strain: Strain | None = None) -> View:
    """Before trumps are settled, ``strain`` may say what they would be, since an assumption can speak of them."""
    known, seats = deal.as_seen_by(seat), deal.table.seats
    played: list[list[Card]] = [[] for _ in seats]
    for player, move in deal.log:
        if type(move) is Play:
            played[player].append(move.card)
    hand = known.hands[seat]
    placed = [*spread(hand), *known.out_of_play(), *(card for cards in played for card in cards)]
    if deal.setup.leader is None:
        unseen = remove(deal.rules.pack, placed)
    else:  # An ending has only the cards in its hands, as a player who had counted would know.
        unseen = gather(card for other in seats if other != seat for card in spread(deal.hands[other]))
    sizes = [0 if other in deal.sitting_out else deal.setup.size - len(played[other]) for other in seats]
    sizes[seat] = deal.face_down_for(seat).bit_count()

    told = list(known.shown_holdings())
    at_the_start = [*told, *holdings_assumed(deal, assumed, strain)]
    gone = [gather(cards, hand if other == seat else 0) for other, cards in enumerate(played)]
    holdings = [*(_less(holding, gone[holding.seat]) for holding in at_the_start), *_proved_by_duties(known, seat)]
    shown = gather(known.setup.turned) | sum({holding.cards for holding in told if holding.cards.bit_count() == 1})
    seen = gather(placed) | shown
    return View(known, seat, hand, seen, unseen, tuple(sizes), tuple(holdings))


def holdings_assumed(deal: Deal, assumed: Iterable[Assumption], strain: Strain | None = None) -> Iterator[Holding]:
    """An assumption about trumps says nothing until there are some, and one about a player who sits out never does."""
    strain = deal.strain or strain
    for seat, holds in assumed:
        if seat not in deal.sitting_out and (strain or holds.suit != "trumps"):
            yield from holds.holdings(seat, deal.rules.ranking(strain or Strain.NO_TRUMP), "assumed")


def _less(holding: Holding, gone: Cards) -> Holding:
    """What is left to say of a hand once these cards of it have been seen."""
    count = among(gone, holding.cards).bit_count()
    return holding._replace(least=holding.least - count, most=holding.most - count)


def _proved_by_duties(deal: Deal, seat: Seat) -> Iterator[Holding]:
    """Each card of another player shows that they held nothing that a duty would have made them play instead."""
    positions = deal.positions()
    later = [0] * len(deal.table.seats)
    for position, card in reversed(deal.cards_played().items()):
        play = positions[position].cardplay
        if play.turn == seat:
            continue
        for code, cards in play.proofs(card):
            yield _less(Holding(play.turn, cards, 0, 0, code, len(play.tricks) + 1, card), later[play.turn])
        later[play.turn] = gather([card], later[play.turn])
