"""The analysis of one deal: each card's value, the turning points, and the better lines as frames."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from replay.analysis import Review, TurningPoint, review
from replay.cards import Card
from replay.engine.deal import Deal
from replay.engine.table import Seat, Side
from replay.moves import Play
from replay.narration import Sentence
from replay.solver import PAGE_BUDGET, Values, cards_in, solvable, values_of
from replay.verify import Record
from replay.walkthrough.frames import Frame
from replay.walkthrough.staging import Stage

# However long a match is, all its deals together get no more than this many deals' budget.
_DEALS_IN_FULL = 3


class Slip(NamedTuple):
    """A turning point in words. ``line`` is empty if the budget ran out before the better line was found."""

    point: TurningPoint
    summary: Sentence
    sentences: tuple[Sentence, ...]
    line: list[Frame]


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
    return solvable(deal.rules) and deal.seen and deal.play is not None and bool(deal.play.trick or deal.tricks)


def budget_for_each(records: Sequence[Record]) -> int:
    return PAGE_BUDGET * _DEALS_IN_FULL // max(sum(map(can_analyse, records)), _DEALS_IN_FULL)


def analyse(record: Record, stage: Stage, budget: int) -> OpenHands | None:
    if not can_analyse(record):
        return None
    deal = record.deal
    positions = cards_in(deal)
    # What the script's own claims settled, with their larger budget, is known too.
    values = [found or record.values.get(at) for at, found in zip(positions, values_of(deal, budget), strict=True)]
    reviewed = review(deal, values, budget // 2)
    if reviewed is None or not any(values):
        return None
    snapshots = list(record.positions())
    slips = {
        point.position + 1: _slip(point, snapshots[positions[point.position]], stage)
        for point in reviewed.turning_points
    }
    side = deal.table.side_of[snapshots[positions[0]].turn if deal.bidder is None else deal.bidder]
    return OpenHands(reviewed, side, {at: found for at, found in zip(positions, values, strict=True) if found}, slips)


def _slip(point: TurningPoint, deal: Deal, stage: Stage) -> Slip:
    say, table, unit = stage.book.speaker.say, deal.table, deal.rules.unit
    facts = point._asdict() | {"loss": point.loss, "player": table.names[point.seat]}
    sentences = [say(f"open.slip.{unit}", **facts)]
    sentences += [say("open.loses-contract")] if point.loses_contract else []
    sentences += [say("open.concedes-contract")] if point.concedes_contract else []
    line = list(_better_line(deal.copy(), point.line, stage)) if point.line else []
    if line:
        side = table.side_names[table.side_of[point.seat]]
        line[-1] = line[-1]._replace(say=stage.book.say(f"open.line-ends.{unit}", side=side, **facts))
    return Slip(point, say("open.summary", **facts), tuple(sentences), line)


def _better_line(deal: Deal, line: Sequence[tuple[Seat, Card]], stage: Stage) -> Iterator[Frame]:
    names = deal.table.names
    for seat, card in line:
        deal.make(seat, Play(card))
        frame = stage.after_card(deal, counted=True)
        if deal.play and deal.play.trick:
            words = stage.book.say("open.plays", player=names[seat], card=card)
        else:
            words = stage.book.say(
                "open.ends-trick", player=names[seat], card=card, winner=names[deal.tricks[-1].winner]
            )
        yield frame._replace(say=words, cards_played=None)
