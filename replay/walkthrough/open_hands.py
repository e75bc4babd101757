"""The analysis of one deal: each card's value, the turning points, and the better line at each."""

from collections.abc import Sequence
from typing import NamedTuple

from replay.analysis.solver import PAGE_BUDGET, Review, TurningPoint, Values, review, solvable, values_of
from replay.core.moves import Play
from replay.core.table import Side
from replay.i18n import Sentence, Speaker
from replay.verify import Record

# However long a match is, all its deals together get no more than this many deals' budget.
_DEALS_IN_FULL = 3


class Slip(NamedTuple):
    """A turning point in words. ``line`` is the better line, unless the budget ran out, and ``outcome`` ends it."""

    point: TurningPoint
    summary: Sentence
    sentences: tuple[Sentence, ...]
    line: Record | None
    outcome: Sentence


class OpenHands(NamedTuple):
    """``values`` go by the moves made so far, and ``slips`` by the cards played once the slip is made.

    ``side`` is the one whose fortunes the graph follows.
    """

    review: Review
    side: Side
    values: dict[int, Values]
    slips: dict[int, Slip]


def can_analyse(record: Record) -> bool:
    deal = record.deal
    return solvable(deal) and deal.seen and deal.play is not None and bool(deal.play.trick or deal.tricks)


def budget_for_each(records: Sequence[Record]) -> int:
    return PAGE_BUDGET * _DEALS_IN_FULL // max(sum(map(can_analyse, records)), _DEALS_IN_FULL)


def analyse(record: Record, speaker: Speaker, budget: int) -> OpenHands | None:
    if not can_analyse(record):
        return None
    deal = record.deal
    positions = list(deal.cards_played())
    # What the script's own claims settled, with their larger budget, is known too.
    values = [found or record.values.get(at) for at, found in zip(positions, values_of(deal, budget), strict=True)]
    reviewed = review(deal, values, budget // 2)
    if reviewed is None or not any(values):
        return None
    slips = {
        point.position + 1: _slip(point, record, positions[point.position], speaker)
        for point in reviewed.turning_points
    }
    side = deal.sides.side_of[deal.log[positions[0]][0] if deal.bidder is None else deal.bidder]
    return OpenHands(reviewed, side, {at: found for at, found in zip(positions, values, strict=True) if found}, slips)


def _slip(point: TurningPoint, record: Record, fork: int, speaker: Speaker) -> Slip:
    say, deal, unit = speaker.say, record.deal, record.deal.rules.unit
    facts = point._asdict() | {"loss": point.loss, "player": deal.table.names[point.seat]}
    sentences = [say(f"open.slip.{unit}", **facts)] if point.loss else []
    sentences += [say(f"open.{point.sweep}", **facts)] if point.sweep else []
    sentences += [say("open.loses-contract")] if point.loses_contract else []
    sentences += [say("open.concedes-contract")] if point.concedes_contract else []
    line = None
    if point.line:
        line = record.branch(fork)
        for seat, card in point.line:
            line.deal.make(seat, Play(card))
    side = deal.sides.names[deal.sides.side_of[point.seat]]
    outcome = say(f"open.line-ends.{unit if point.loss else point.sweep}", side=side, **facts)
    return Slip(point, say("open.summary", **facts), tuple(sentences), line, outcome)
