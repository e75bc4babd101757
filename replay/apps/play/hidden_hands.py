"""Deals the hands that a record doesn't give, so that it can be played on."""

from replay.analysis.layouts import Layouts, UnsolvedError
from replay.core.cards import Card, Cards, gather, remove, spread
from replay.core.deal import Deal
from replay.core.family import new_deal
from replay.core.holdings import holds_all
from replay.core.moves import Exchange, Move, Play, is_unseen_exchange
from replay.core.table import Seat
from replay.core.view import view_of
from replay.verify import Record


def with_all_hands(record: Record) -> Deal | None:
    """For a deal with one hand, the others are one layout that fits all that was seen and assumed.

    It is None if there are no cards to go by, or if cards changed hands in a way that the record doesn't settle.
    """
    deal = record.deal
    if deal.setup.score_only or not (deal.seen or deal.setup.only):
        return None
    if deal.setup.only is None:
        return deal
    try:
        hands, kitty = _dealt(record, *deal.setup.only)
    except UnsolvedError:
        return None
    whole = new_deal(deal.rules, deal.setup._replace(hands=hands, kitty=kitty, only=None))

    def in_full(move: Move) -> Move:
        """A bidder whose discards nobody saw is taken to have kept none of the kitty."""
        return Exchange("discards", tuple(spread(kitty))) if is_unseen_exchange(move) else move

    fits = all(whole.make(seat, in_full(move)) is None for seat, move in deal.log)
    return whole if fits and all(hand.bit_count() == deal.setup.size for hand in hands) else None


def _dealt(record: Record, viewer: Seat, own: Cards) -> tuple[tuple[Cards, ...], Cards]:
    deal, size = record.deal, record.deal.setup.size
    view = view_of(deal, viewer, record.assumed_at(len(deal.log)))
    layout = Layouts(view, holds_all(viewer, deal.face_down_for(viewer), "")).draw(b"play on", range(1))[0]
    spare = spread(remove(view.unseen, [card for hand in layout for card in spread(hand)]))

    def drawn(count: int) -> list[Card]:
        return [spare.pop() for _ in range(min(count, len(spare)))]

    def hand_of(seat: Seat) -> Cards:
        played = (move.card for mover, move in deal.log if mover == seat and type(move) is Play)
        held = gather(drawn(size)) if seat in deal.sitting_out else gather(played, layout[seat])
        return deal.as_dealt(seat, held) or held

    hands = tuple(own if seat == viewer else hand_of(seat) for seat in deal.table.seats)
    return hands, deal.setup.kitty or gather(drawn(deal.rules.kitty_size(size)))
