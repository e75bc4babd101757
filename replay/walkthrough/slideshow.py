"""A verdict as the templates and the script need it: each deal's slides, numbered."""

from collections.abc import Iterator
from itertools import count, groupby
from typing import Any, NamedTuple

from replay import commentary
from replay.commentary.step import RuleNote, Step
from replay.core.cards import Card, spread
from replay.core.moves import Play
from replay.core.table import Seat
from replay.i18n import Sentence, Speaker, Token
from replay.i18n.faults import word_fault
from replay.verify import Record, Verdict
from replay.walkthrough.answers import Answers
from replay.walkthrough.audience import cards_in_words, shown_note, who_has_seen
from replay.walkthrough.frame_maker import FrameMaker
from replay.walkthrough.frames import cards_in, changes
from replay.walkthrough.open_hands import OpenHands, Slip, analyse, budget_for_each
from replay.walkthrough.phrasebook import Phrasebook
from replay.walkthrough.seat_questions import imagined_lines
from replay.walkthrough.side_line_offers import brief_slides, title_of
from replay.walkthrough.slide import Paragraph, ShownLine, Slide, seen_from
from replay.walkthrough.slides import SlideMaker
from replay.walkthrough.table_data import table_data
from replay.walkthrough.withholding import withhold_answers, withhold_hands


class ShownDeal(NamedTuple):
    record: Record
    slides: list[Slide]
    open_hands: OpenHands | None
    # For each seat, the cards that are face down at the first slide and picked up after the bidding.
    picked_up: list[list[Card]]

    @property
    def hands(self) -> list[list[Card]]:
        """For each seat, the cards that are face up at the first slide."""
        frame = self.slides[0].frame
        return list(map(cards_in, (frame if frame.shown_as is None else frame.seen_from(frame.shown_as)).hands))

    @property
    def chapters(self) -> Iterator[tuple[str | None, Iterator[Slide]]]:
        """The slides that the transcript has, under their headings."""
        return groupby((slide for slide in self.slides if slide.frame.step), lambda slide: slide.frame.chapter)

    def step_of_card(self, cards_played: int) -> int | str | None:
        """None if that card is not among the tricks shown."""
        cards = (slide.frame for slide in self.slides if slide.kind == "card")
        return next((frame.step for frame in cards if frame.cards_played == cards_played), None)

    def step_that_asks_for(self, cards_played: int) -> int | str | None:
        """The question to which that card is an answer, if there is one."""
        asked = (slide.frame for slide in self.slides if slide.asks and slide.frame.taps)
        return next((frame.step for frame in asked if frame.cards_played == cards_played - 1), None)


class Contents:
    """``errors`` are those of a script that failed before it had a table to show them on.

    With a ``seat``, the slides have only what that seat sees, and there is no analysis and no side line.
    """

    def __init__(
        self,
        verdict: Verdict,
        speaker: Speaker,
        tricks: range | None,
        *,
        analysis: bool,
        budget: int | None,
        seat: Seat | None = None,
    ) -> None:
        self.verdict, self.speaker, self.tricks, self.seat = verdict, speaker, tricks, seat
        self.book = Phrasebook(speaker)
        self.rules: dict[str, RuleNote] = {}
        self.errors = [] if verdict.records else list(self._errors())
        self._budget = (budget or budget_for_each(verdict.records)) if analysis and seat is None else None
        self._numbers = count(1)
        narration = commentary.narrate(verdict, speaker) if verdict.records else []
        deals = (self._shown_deal(record, steps) for record, steps in zip(verdict.records, narration, strict=True))
        self.deals = [shown for shown in deals if shown.slides]

    def _shown_deal(self, record: Record, steps: list[Step]) -> ShownDeal:
        frame_maker = self._frame_maker(record, steps)
        open_hands = analyse(record, self.speaker, self._budget) if self._budget else None
        answers = Answers(self.book, open_hands.values if open_hands else {}, self.seat)
        slide_maker = SlideMaker(record, steps, frame_maker, answers)
        slides = withhold_answers(list(slide_maker.slides(self.tricks)))
        if record is self.verdict.records[0] and slides and self.tricks is None and self.verdict.notes:
            slides[0] = slides[0]._replace(notes=(shown_note(self.verdict.notes, steps[0].deal), *slides[0].notes))
        if record is self.verdict.records[-1] and not self.verdict.ok:
            if slides and slides[-1].kind == "end" and record.checked == "partial":
                slides.pop()
            slides += self._failure(record, slide_maker)
        if self.seat is not None:
            slides = seen_from(slides, self.seat)
        self._add_rules(record, slides, answers)
        slides = self._with_side_lines(record, [self._numbered(slide, self._numbers) for slide in slides])
        if self.seat is None:
            slides = withhold_hands(slides)
        if open_hands:
            slides = [self._with_better_line(slide, open_hands.slips, frame_maker) for slide in slides]
        if self.seat is None:
            slides = [self._with_imagined_lines(slide, record, frame_maker) for slide in slides]
        viewer = slides[0].frame.shown_as if slides and self.seat is None else self.seat
        picked_up = [
            spread(cards) if self.tricks is None and viewer in (None, seat) else []
            for seat, cards in enumerate(frame_maker.face_down)
        ]
        return ShownDeal(record, slides, open_hands, picked_up)

    def _frame_maker(self, record: Record, steps: list[Step]) -> FrameMaker:
        return FrameMaker(record.deal, self.book, swaps=any(step.kind == "swap" for step in steps))

    def _add_rules(self, record: Record, slides: list[Slide], answers: Answers) -> None:
        self.rules |= {note.code: note for slide in slides for note in slide.rules}
        for code in answers.codes:
            if code not in self.rules:
                self.rules[code] = commentary.rule_note(code, record.deal.rules, self.speaker)

    def _with_side_lines(self, record: Record, slides: list[Slide]) -> list[Slide]:
        """Each line is offered at the move that it replaces, or at the end if its parent stops before that move."""
        for line in record.lines if self.seat is None else ():
            for index, slide in enumerate(slides):
                if slide.position == line.fork + 1 or (slide.kind == "end" and slide.position == line.fork):
                    shown = self._shown_line(line, record, f"{slide.frame.step}-{len(slide.lines) + 1}")
                    slides[index] = slide._replace(lines=(*slide.lines, shown))
                    break
        return slides

    def _shown_line(self, line: Record, parent: Record, name: str) -> ShownLine:
        steps, answers = commentary.narrate_side_line(line, self.speaker), Answers(self.book, {}, None)
        first = next((index for index, step in enumerate(steps) if step.position > line.fork), len(steps) - 1)
        made = SlideMaker(line, steps, self._frame_maker(line, steps), answers, first).slides(None)
        slides = withhold_answers([slide for slide in made if slide.kind != "prompt"])
        self._add_rules(line, slides, answers)
        title = title_of(line, parent, self.speaker)
        seen_by = who_has_seen(cards_in_words([title]), steps[first - 1].deal, line.deal.table.seats)
        return ShownLine(line, title, self._with_side_lines(line, self._numbered_in(name, slides)), seen_by)

    def _with_imagined_lines(self, slide: Slide, record: Record, frame_maker: FrameMaker) -> Slide:
        if slide.kind != "card" or slide.position is None:
            return slide
        seat, lines = record.deal.log[slide.position - 1][0], imagined_lines(record, slide.position - 1, frame_maker)
        shown = (
            ShownLine(
                record, title, self._numbered_in(f"{slide.frame.step}-imagined{n}", slides), [seat], is_imagined=True
            )
            for n, (title, slides) in enumerate(lines, 1)
        )
        return slide._replace(lines=(*slide.lines, *shown))

    def _with_better_line(self, slide: Slide, slips: dict[int, Slip], frame_maker: FrameMaker) -> Slide:
        slip = slips.get(slide.frame.cards_played or 0) if slide.kind == "card" else None
        if slip is None or slip.line is None:
            return slide
        *slides, last = brief_slides(slip.line, frame_maker)
        slides.append(last._replace(frame=last.frame._replace(say=self.book.add(slip.outcome))))
        title, slides = self.speaker.say("page.better-line"), self._numbered_in(f"{slide.frame.step}-best", slides)
        return slide._replace(lines=(*slide.lines, ShownLine(slip.line, title, slides, is_better=True)))

    def _numbered_in(self, line: str, slides: list[Slide]) -> list[Slide]:
        """A side line counts its own steps, so it moves none of the deal's links."""
        numbers = (f"{line}-{number}" for number in count(1))
        return [self._numbered(slide, numbers) for slide in slides]

    def _numbered(self, slide: Slide, numbers: Iterator[int | str]) -> Slide:
        """The frame gets its step's number, and those of the step's words that the transcript has no use for."""
        if slide.kind == "prompt":
            return slide
        public = [self.book.add(sentence) for paragraph in slide.paragraphs for sentence in paragraph.public]
        return slide._replace(frame=slide.frame._replace(step=next(numbers), public=public or None))

    def _errors(self) -> Iterator[tuple[Sentence, ...]]:
        for problem in self.verdict.problems:
            if problem.severity == "error":
                message, helps = word_fault(self.speaker, problem.fault)
                headline = self.speaker.say("page.error", message=message, code=problem.fault.code)
                yield headline, (Token("code", problem.place.source.strip()),), *helps

    def _failure(self, record: Record, slide_maker: SlideMaker) -> Iterator[Slide]:
        deal = record.deal
        faults = [problem.fault for problem in self.verdict.problems if problem.severity == "error"]
        for fault, (headline, *explanation) in zip(faults, self._errors(), strict=True):
            move = Play(fault.facts["card"]) if fault.facts.keys() >= {"card", "legal"} else None
            paragraphs = tuple(Paragraph((sentence,)) for sentence in explanation)
            among = [deal.turn] if move else deal.table.seats
            seen_by = who_has_seen(cards_in_words([headline, *explanation]), deal, among)
            frame = slide_maker.attempt(deal, deal.turn, move)._replace(seen_by=seen_by)
            yield Slide("error", frame, headline, paragraphs)

    def running_totals(self) -> list[tuple[int, ...]]:
        """For each side, its total before the first deal and after each."""
        totals = [shown.record.totals for shown in self.deals]
        return list(zip(self.verdict.before or [0] * len(totals[0]), *totals, strict=True))

    def _nearest(self) -> Seat:
        """The seat at the bottom of the table."""
        deal = self.deals[0].record.deal
        if self.seat is not None:
            return self.seat
        return deal.setup.only[0] if deal.setup.only else deal.table.usual_seat

    def as_data(self) -> dict[str, Any]:
        """What the script reads."""
        deals = [_deal_data(shown, self.book) for shown in self.deals]
        return table_data(self.deals[0].record.deal.rules, self.book, self._nearest()) | {"deals": deals}


def _deal_data(shown: ShownDeal, book: Phrasebook) -> dict[str, Any]:
    setup = shown.record.deal.setup
    dealer = setup.dealer if shown.record.dealer_known else None
    return {"size": setup.size, "dealer": dealer} | _line_data(shown.slides, book)


def _line_data(slides: list[Slide], book: Phrasebook) -> dict[str, Any]:
    """A side line's ``fork`` is the index of the frame that offers it."""
    lines = [
        {"fork": index, "title": book.add(line.title), "is_better": line.is_better} | _line_data(line.slides, book)
        for index, slide in enumerate(slides)
        for line in slide.lines
    ]
    return {"frames": list(changes(slide.frame for slide in slides)), "lines": lines}
