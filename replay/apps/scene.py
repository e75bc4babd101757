"""Frames as a page's ``Board`` takes them."""

from typing import Any

from replay.commentary.step import RuleNote
from replay.core.deal import Deal
from replay.core.table import Seat
from replay.walkthrough.frames import Frame
from replay.walkthrough.phrasebook import Phrasebook
from replay.walkthrough.table_data import table_data


def table_of(deal: Deal, book: Phrasebook, nearest: Seat) -> dict[str, Any]:
    """All that the frames of this deal refer to. Call it last, when the book has every phrase."""
    return {**table_data(deal.rules, book, nearest), "deal": {"size": deal.setup.size, "dealer": deal.setup.dealer}}


def rule_of(note: RuleNote, book: Phrasebook) -> dict[str, Any]:
    return {"title": book.add(note.title), "text": book.add(note.text)}


def as_data(frame: Frame) -> dict[str, Any]:
    return {name: value for name, value in frame._asdict().items() if value is not None}
