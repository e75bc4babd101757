"""One moment of a deal in words and picture, with all hands open or as one seat sees it."""

from collections.abc import Iterable
from typing import NamedTuple

from replay.commentary.step import RuleNote
from replay.core.table import Seat
from replay.i18n import Sentence
from replay.verify import Record
from replay.walkthrough.audience import ShownNote
from replay.walkthrough.frames import Audience, Frame, includes


class Paragraph(NamedTuple):
    """If it is ``private`` to a seat, the other seats are told the ``public`` sentences in its place."""

    sentences: tuple[Sentence, ...]
    private: Seat | None = None
    public: tuple[Sentence, ...] = ()

    def seen_from(self, seat: Seat) -> "Paragraph":
        return Paragraph(self.sentences if self.private in (None, seat) else self.public)


class Slide(NamedTuple):
    """A frame and its words.

    ``kind`` is a step's, or ``question``, ``mistake``, ``assumption``, ``prompt``, ``opening`` or ``error``.
    A ``prompt`` is for a reader who plays a seat, and is no part of the transcript. ``asks`` is a question's kind.
    ``noticed`` and ``mark`` rest on all the hands, so no seat is shown them. ``position`` counts the moves made, if the
    slide is a step's. ``lines`` are the side lines that put another move in the place of this one.
    """

    kind: str
    frame: Frame
    headline: Sentence = ()
    paragraphs: tuple[Paragraph, ...] = ()
    rules: tuple[RuleNote, ...] = ()
    noticed: tuple[Sentence, ...] = ()
    notes: tuple[ShownNote, ...] = ()
    mark: str = ""
    asks: str = ""
    # A question's answer for a reader who can't tap, if it doesn't follow from the replies.
    solution: tuple[Sentence, ...] = ()
    position: int | None = None
    lines: tuple["ShownLine", ...] = ()

    def seen_from(self, seat: Seat) -> "Slide":
        paragraphs = (paragraph.seen_from(seat) for paragraph in self.paragraphs)
        return self._replace(
            frame=self.frame.seen_from(seat),
            paragraphs=tuple(paragraph for paragraph in paragraphs if paragraph.sentences),
            notes=tuple(note for note in self.notes if includes(note.seen_by, seat)),
            noticed=(),
            mark="",
        )


class ShownLine(NamedTuple):
    """A side line of the author's, one that ``is_better`` by the analysis, or one in a layout that ``is_imagined``.

    ``seen_by`` is who may read its title.
    """

    record: Record
    title: Sentence
    slides: list[Slide]
    seen_by: Audience = None
    is_better: bool = False
    is_imagined: bool = False


def seen_from(slides: Iterable[Slide], seat: Seat) -> list[Slide]:
    """A deal as one seat sees it. The page's ``view.js`` does the same for a reader who chooses a seat."""
    own = (slide for slide in slides if includes(slide.frame.seen_by, seat) and slide.frame.only_for in (None, seat))
    return [slide.seen_from(seat) for slide in own]
