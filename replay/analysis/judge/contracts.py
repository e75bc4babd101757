"""The contracts that the player in turn could call, and how a deal stands once the calling is over."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from replay.analysis.habits.player import player_for
from replay.analysis.layouts import Layouts
from replay.core.deal import Deal, Phase
from replay.core.moves import PASS, Bid, Move, Name
from replay.core.table import Seat
from replay.core.view import View

Moves: TypeAlias = tuple[tuple[Seat, Move], ...]


class Prospect(NamedTuple):
    """``calls`` end the bidding in this contract. ``deal`` is how it then stands at the first lead, in one layout."""

    bid: Bid
    calls: Moves
    deal: Deal


def started(deal: Deal, moves: Sequence[tuple[Seat, Move]]) -> Deal:
    """Make these moves, and then any exchange of cards in the usual way."""
    for seat, move in moves:
        deal.make(seat, move)
    while deal.phase is Phase.EXCHANGE:
        deal.make(deal.turn, player_for(deal.rules).usual_exchange(deal))
    return deal


def calls_open_to(deal: Deal) -> list[Move]:
    """Each call of the player in turn, but for one that only declares something and leaves the call still to come."""
    return [move for move in deal.moves() if type(move) in (Bid, Name) and not deal.keeps_turn(move)]


def contracts_open_to(view: View) -> Iterator[Prospect]:
    """Those that the count of one of two sides decides, in the order that the game lists its calls."""
    any_layout = Layouts(view).numbered(0)
    for bid, calls in _ways_to_call(view.deal):
        deal = started(view.imagine(any_layout), calls)
        is_its_bid = any(view.seat in goal.seats and goal.for_the_side for goal in deal.goals())
        if deal.phase is Phase.PLAY and not deal.solving_refusal() and is_its_bid:
            yield Prospect(bid, calls, deal)


def _ways_to_call(deal: Deal) -> Iterator[tuple[Bid, Moves]]:
    """Each call but a pass, with the passes that follow it and, where trumps are named afterwards, each naming."""
    for move in calls_open_to(deal):
        if move == PASS:
            continue
        after = deal.copy()
        after.make(deal.turn, move)
        while after.phase is Phase.BIDDING and not after.make(after.turn, PASS):
            pass
        bid = next(
            call for seat, call in reversed(after.log) if seat == deal.turn and type(call) is Bid and call != PASS
        )
        calls = tuple(after.log[len(deal.log) :])
        if after.phase is Phase.NAMING:
            namings = (naming for naming in after.moves() if type(naming) is Name)
            yield from ((bid._replace(strain=it.strain), (*calls, (deal.turn, it))) for it in namings)
        else:
            yield bid._replace(strain=move.strain) if type(move) is Name else bid, calls
