"""Where a deal was won or lost, judged by the open-hand values that ``values_of`` gives. Facts only."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from replay.analysis.solver.deals import Line, lines_from
from replay.analysis.solver.values import DEFAULT_BUDGET, SweepSlip, Values
from replay.core.cards import Card
from replay.core.deal import Deal
from replay.core.play import Cardplay
from replay.core.table import Seat, Side


class TurningPoint(NamedTuple):
    """A card that was not the best. ``position`` counts the cards before it; the values are for the mover's side."""

    position: int
    trick: int
    seat: Seat
    card: Card
    value: int
    best: Card
    best_value: int
    # Best play to the end, beginning with ``best``. None if the budget ran out.
    line: Line | None
    # The mover's own contract could have been made, and now can't; the opponents' could have been set, and now can't.
    loses_contract: bool
    concedes_contract: bool
    sweep: SweepSlip | None

    @property
    def loss(self) -> int:
        return self.best_value - self.value

    @property
    def decisive(self) -> bool:
        return self.loses_contract or self.concedes_contract


class Review(NamedTuple):
    """``total`` is what the two sides share: the card points or the tricks."""

    total: int
    needs: Mapping[Side, int]
    # For each side, its value before the first card and after each card played. None where the budget ran out.
    courses: tuple[tuple[int | None, ...], ...]
    cards_per_trick: int
    turning_points: tuple[TurningPoint, ...]

    def by_trick(self, side: Side) -> tuple[int | None, ...]:
        """A side's value before the first trick, and after each whole one."""
        return self.courses[side][:: self.cards_per_trick]


def review(deal: Deal, values: Sequence[Values | None], budget: int = DEFAULT_BUDGET) -> Review | None:
    """None if no card was played. The budget is for the better lines."""
    cards, positions = deal.cards_played(), deal.positions()
    if not cards:
        return None
    side_of, total, needs = deal.sides.side_of, deal.total, deal.needs()
    course: list[int | None] = [None] * (len(cards) + 1)
    slips = {}
    for position, ((moment, card), worth) in enumerate(zip(cards.items(), values, strict=True)):
        play = positions[moment].cardplay
        if worth is None:
            continue
        side, best = side_of[play.turn], best_card(play, worth)
        before, after = worth[best], worth[card]
        course[position : position + 2] = (total - before, total - after) if side else (before, after)
        if card not in worth.best:
            loses = side in needs and after < needs[side] <= before
            concedes = 1 - side in needs and total - before < needs[1 - side] <= total - after
            trick, sweep = len(play.tricks) + 1, worth.sweep_slip(card)
            slips[moment] = TurningPoint(
                position, trick, play.turn, card, after, best, before, None, loses, concedes, sweep
            )
    lines = lines_from(deal, [(moment, slip.best) for moment, slip in slips.items()], budget)
    turning_points = tuple(slip._replace(line=lines[moment]) for moment, slip in slips.items())
    courses = tuple(course), tuple(None if value is None else total - value for value in course)
    return Review(total, needs, courses, len(deal.cardplay.playing), turning_points)


def best_card(play: Cardplay, values: Values) -> Card:
    """The cheapest of the best cards."""
    return max(reversed(play.ranking.sort(play.legal())), key=values.worth)
