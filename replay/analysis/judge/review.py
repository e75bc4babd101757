"""Goes over one player's moves, and tells a mistake from bad luck."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from replay.analysis.judge.efforts import Effort
from replay.analysis.judge.positions import Chances, Position, chances_at, judge_at, obstacle_to_call
from replay.analysis.judge.verdicts import Appraisal
from replay.analysis.layouts import UnsolvedError
from replay.analysis.solver import values_at
from replay.core.deal import Deal, Phase
from replay.core.moves import Bid, Move, Name, Play
from replay.core.problems import Fault
from replay.core.table import Seat


class Reviewed(NamedTuple):
    """``move`` is None for the one that is due. A fault stands in place of figures that can't be given.

    A card has its ``trick`` and its ``cost``, which is what it lost with open hands as the cards really lay, if that is
    known. A call has the ``chances`` of the contracts.
    """

    move: Move | None
    appraisal: Appraisal | Fault
    trick: int = 0
    cost: int | None = None
    chances: Chances | Fault | None = None

    @property
    def verdict(self) -> str | None:
        """``forced``, ``sound``, ``unlucky``, ``mistake``, ``lucky`` or ``unsettled``."""
        if self.move is None or not isinstance(self.appraisal, Appraisal):
            return None
        if len(self.appraisal.choices) == 1:
            return "forced"
        if (sound := self.appraisal.choices[self.move].sound) is None:
            return "unsettled"
        if sound:
            return "unlucky" if self.cost else "sound"
        return "lucky" if self.cost == 0 else "mistake"


def review_seat(
    deal: Deal, seat: Seat, position_at: Callable[[int], Position], effort: Effort, budget: int
) -> Iterator[Reviewed]:
    """The seat's calls and cards, and the one that is due. The deal must have that seat's hand."""
    moves: list[tuple[Seat, Move | None]] = [*deal.log, (deal.turn, None)]
    played = [at for at, (mover, move) in enumerate(moves) if mover == seat and type(move) is Play]
    values = values_at(deal, played, budget) if deal.seen and played else {}
    for at, (before, (mover, move)) in enumerate(zip(deal.positions(), moves, strict=True)):
        if mover != seat:
            continue
        if before.phase in (Phase.BIDDING, Phase.NAMING) and (move is None or type(move) in (Bid, Name)):
            if move is None or not before.keeps_turn(move):
                yield review_call(position_at(at), move, effort, budget)
        elif before.play and before.phase is Phase.PLAY and (move is None or type(move) is Play):
            card, open_hands = Play(move.card) if type(move) is Play else None, values.get(at)
            cost = max(open_hands.values()) - open_hands[card.card] if open_hands and card else None
            yield Reviewed(card, appraisal_at(position_at(at), None, effort, budget), len(before.tricks) + 1, cost)


def review_call(position: Position, call: Move | None, effort: Effort, budget: int | None) -> Reviewed:
    if obstacle := obstacle_to_call(position.deal()):
        return Reviewed(call, obstacle, chances=obstacle)
    try:
        chances = chances_at(position, effort, budget)
    except UnsolvedError as error:
        return Reviewed(call, error.fault, chances=error.fault)
    return Reviewed(call, appraisal_at(position, call, effort, budget), chances=chances)


def appraisal_at(position: Position, also: Move | None, effort: Effort, budget: int | None) -> Appraisal | Fault:
    try:
        return judge_at(position, budget, also=also).appraise(effort)
    except UnsolvedError as error:
        return error.fault
