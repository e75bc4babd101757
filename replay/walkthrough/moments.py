"""Where in its deal each step of a walkthrough stands, so that a reader can play on from there."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from replay.verify import Record
from replay.walkthrough.slide import Slide
from replay.walkthrough.slideshow import Contents


class Moment(NamedTuple):
    """``step`` is the end of the step's link. ``record`` is its deal or side line, with ``position`` moves made."""

    step: int | str
    record: Record
    position: int


def moments_of(contents: Contents) -> Iterator[Moment]:
    for shown in contents.deals:
        yield from _moments(shown.record, shown.slides)


def _moments(record: Record, slides: Sequence[Slide]) -> Iterator[Moment]:
    """A slide that is no move, such as a question, stands where the last move left the deal."""
    after_cards = [0, *(position + 1 for position in record.deal.cards_played())]
    position = max(next((slide.position - 1 for slide in slides if slide.position is not None), 0), 0)
    for slide in slides:
        position = max(position, slide.position or 0, after_cards[slide.frame.cards_played or 0])
        if slide.frame.step:
            yield Moment(slide.frame.step, record, position)
        for line in slide.lines:
            yield from _moments(line.record, line.slides)
