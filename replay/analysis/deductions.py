"""What a seat can work out about the hands that it doesn't see. None of it needs the solver."""

from collections.abc import Iterator
from typing import NamedTuple

from replay.analysis.layouts import Layouts
from replay.core.cards import ONE_OF_EACH, Cards, gather, spread
from replay.core.holdings import ANY_NUMBER, Holding
from replay.core.table import Seat
from replay.core.view import View, among


class Deduction(NamedTuple):
    """Of the unseen cards, ``seat`` may hold the ``possible`` ones, and must hold the ``certain`` ones.

    ``reasons`` are the things known about that seat, in order, each cut down to the unseen cards that it adds.
    """

    seat: Seat
    possible: Cards
    certain: Cards
    reasons: list[Holding]


def is_possible(view: View, *holdings: Holding) -> bool:
    return Layouts(view, holdings).exist()


def is_certain(view: View, holding: Holding) -> bool:
    """Whether a hand is like this now, in every layout."""
    own = among(view.hand, holding.cards).bit_count() if holding.seat == view.seat else 0
    hidden = holding._replace(least=holding.least - own, most=holding.most - own)
    fewer, more = (
        hidden._replace(least=0, most=hidden.least - 1),
        hidden._replace(least=hidden.most + 1, most=ANY_NUMBER),
    )
    return not is_possible(view, fewer) and not is_possible(view, more)


def deduce(view: View, seat: Seat) -> Deduction:
    unseen = spread(view.unseen & ONE_OF_EACH)
    holding_it = {card: Holding(seat, 1 << card, 1, ANY_NUMBER, "") for card in unseen}
    possible = gather(card for card in unseen if is_possible(view, holding_it[card]))
    certain = gather(card for card in spread(possible) if is_certain(view, holding_it[card]))
    return Deduction(seat, possible, certain, list(reasons_about(view, seat)))


def reasons_about(view: View, seat: Seat) -> Iterator[Holding]:
    open_to_it = view.unseen & ONE_OF_EACH
    for holding in sorted(view.holdings, key=lambda it: it.trick):
        if holding.seat == seat and (cards := holding.cards & open_to_it):
            if holding.most <= 0:
                open_to_it &= ~cards
            if holding.least > 0 or holding.most < among(view.unseen, cards).bit_count():
                yield holding._replace(cards=cards)


def most_telling(view: View) -> Seat:
    """The other player whose card last proved something; or else the next one."""
    deal = view.deal
    others = [seat for seat in deal.table.round_from(view.seat)[1:] if seat not in deal.sitting_out]
    return max(others, key=lambda seat: max((it.trick for it in reasons_about(view, seat)), default=-1))


def trumps_out(view: View) -> Cards:
    """The trumps that the seat hasn't seen played and doesn't hold. Some may be in a kitty, or out of play."""
    return among(view.unseen, view.deal.cardplay.ranking.trumps)
