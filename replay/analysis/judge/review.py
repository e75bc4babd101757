"""Goes over one player's calls and cards, and tells a mistake from bad luck."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from replay.analysis.judge.calls import CallAdviser, Chances, obstacle_to_call
from replay.analysis.judge.cards import CardAdvice, CardAdviser
from replay.analysis.layouts import UnsolvedError
from replay.analysis.solver import values_at
from replay.core.cards import Card
from replay.core.deal import Deal, Phase
from replay.core.holdings import Assumption
from replay.core.moves import Bid, Move, Name, Play
from replay.core.problems import Fault
from replay.core.table import Seat
from replay.core.view import view_of


class CallReviewed(NamedTuple):
    """``call`` is None for the one that is due. ``chances`` is a fault if they can't be given."""

    call: Move | None
    chances: Chances | Fault


class CardReviewed(NamedTuple):
    """``card`` is None for the one that is due. ``advice`` is a fault if it can't be given.

    ``cost`` is what the card lost with open hands, as the cards really lay. It is None if that isn't known.
    """

    trick: int
    card: Card | None
    advice: CardAdvice | Fault
    cost: int | None

    @property
    def verdict(self) -> str | None:
        """``forced``, ``sound``, ``unlucky``, ``mistake``, ``lucky`` or ``unsettled``."""
        if self.card is None or not isinstance(self.advice, CardAdvice):
            return None
        if len(self.advice.choices) == 1:
            return "forced"
        if (sound := self.advice.choices[self.card].sound) is None:
            return "unsettled"
        if sound:
            return "unlucky" if self.cost else "sound"
        return "lucky" if self.cost == 0 else "mistake"


def review_seat(
    deal: Deal, seat: Seat, assumed_at: Callable[[int], Sequence[Assumption]], layouts: int, budget: int
) -> Iterator[CallReviewed | CardReviewed]:
    """The deal must have two sides once it is played, and that seat's hand."""
    moves: list[tuple[Seat, Move | None]] = [*deal.log, (deal.turn, None)]
    played = [position for position, (mover, move) in enumerate(moves) if mover == seat and type(move) is Play]
    values = values_at(deal, played, budget) if deal.seen and played else {}
    for position, (before, (mover, move)) in enumerate(zip(deal.positions(), moves, strict=True)):
        if mover != seat:
            continue
        if before.phase in (Phase.BIDDING, Phase.NAMING) and (move is None or type(move) in (Bid, Name)):
            yield CallReviewed(move, chances_at(before, assumed_at(position), layouts, budget))
        elif before.play and before.phase is Phase.PLAY and (move is None or type(move) is Play):
            card, open_hands = move.card if type(move) is Play else None, values.get(position)
            cost = max(open_hands.values()) - open_hands[card] if open_hands and card is not None else None
            yield CardReviewed(
                len(before.tricks) + 1, card, advice_at(before, assumed_at(position), layouts, budget), cost
            )


def chances_at(deal: Deal, assumed: Sequence[Assumption], layouts: int, budget: int | None) -> Chances | Fault:
    try:
        return obstacle_to_call(deal) or CallAdviser(deal, assumed, budget).chances(layouts)
    except UnsolvedError as error:
        return error.fault


def advice_at(deal: Deal, assumed: Sequence[Assumption], layouts: int, budget: int | None) -> CardAdvice | Fault:
    try:
        return CardAdviser(view_of(deal, deal.turn, assumed), budget).advice(layouts)
    except UnsolvedError as error:
        return error.fault
