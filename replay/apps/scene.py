"""Frames, tricks and rules as a page's table takes them."""

from collections.abc import Iterable

from replay import commentary
from replay.apps.replies import DealTable, FrameData, RuleData, TrickData
from replay.commentary.step import RuleNote
from replay.core.cards import CARD_NAMES
from replay.core.deal import Deal
from replay.core.table import Seat
from replay.walkthrough.frames import Frame
from replay.walkthrough.phrasebook import Phrasebook
from replay.walkthrough.table_data import table_data


def table_of(deal: Deal, book: Phrasebook, nearest: Seat) -> DealTable:
    """All that the frames of this deal refer to. Call it last, when the book has every phrase."""
    return {**table_data(deal.rules, book, nearest), "size": deal.setup.size, "dealer": deal.setup.dealer}


def rule_of(note: RuleNote, book: Phrasebook) -> RuleData:
    return {"title": book.add(note.title), "text": book.add(note.text)}


def rules_in_full(codes: Iterable[str], deal: Deal, book: Phrasebook) -> dict[str, RuleData]:
    return {code: rule_of(commentary.rule_note(code, deal.rules, book.speaker), book) for code in codes}


def tricks_of(deal: Deal) -> list[TrickData]:
    found: list[TrickData] = []
    for trick in deal.tricks:
        played = dict(zip(deal.cardplay.order_from(trick.leader), trick.cards, strict=True))
        cards = [CARD_NAMES[played[seat]] if seat in played else None for seat in deal.table.seats]
        found.append({"cards": cards, "leader": trick.leader, "winner": trick.winner})
    return found


def as_data(frame: Frame) -> FrameData:
    return FrameData({name: value for name, value in frame._asdict().items() if value is not None})
