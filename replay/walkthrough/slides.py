"""Puts the commentary's steps and the author's asides in order, as the slides of one deal."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from replay import commentary
from replay.commentary.knowledge import explain_assumption
from replay.commentary.step import Step
from replay.core.cards import CARD_NAMES, without_card
from replay.core.deal import Deal
from replay.core.moves import Move, Play
from replay.core.table import Seat
from replay.verify import Aside, Assumed, Judgement, Mistake, Notes, Question, Record, Remark, SeatQuestion, Soundness
from replay.walkthrough.answers import Answers, card_is_due
from replay.walkthrough.audience import audience_of_mistake, shown_note
from replay.walkthrough.frame_maker import FrameMaker
from replay.walkthrough.frames import Frame
from replay.walkthrough.seat_questions import claim_paragraph, move_made, seat_question
from replay.walkthrough.side_line_offers import what_if
from replay.walkthrough.slide import Paragraph, Slide

_MOVES = ("bid", "exchange", "declare", "card", "taken")
# The kinds of step that a note is about, by its ``on``.
_SUBJECTS = {"deal": ("deal",), "move": _MOVES, "trick": ("trick",), "result": ("end",)}


def chapter_of(step: Step) -> int:
    """The trick that a step belongs to, or 0 for what comes before and after the play."""
    play = step.deal.play
    if play and step.kind in ("card", "trick", "declare"):
        # What the leader declares before the first card belongs with the first trick.
        return len(play.tricks) + bool(play.trick) or 1
    return 0


def _with_notes(slide: Slide, notes: Sequence[Notes], deal: Deal) -> Slide:
    return slide._replace(notes=tuple(shown_note(note, deal) for note in notes if note))


class SlideMaker:
    """Knows where each aside goes: before the step at some index, or into its words.

    The slides begin with the step at ``first``, which in a side line is the one after the fork.
    """

    def __init__(
        self, record: Record, steps: Sequence[Step], frame_maker: FrameMaker, answers: Answers, first: int = 0
    ) -> None:
        self.record, self.steps, self.frame_maker, self.answers = record, steps, frame_maker, answers
        self.speaker, self.first = answers.speaker, first
        self.before: defaultdict[int, list[Aside]] = defaultdict(list)
        self.notes: defaultdict[int, list[Notes]] = defaultdict(list)
        self.marks = {aside.position + 1: aside.mark for aside in record.asides if isinstance(aside, Judgement)}
        self.claims = {aside.position + 1: aside for aside in record.asides if isinstance(aside, Soundness)}
        for aside in record.asides:
            self._place(aside)

    def _place(self, aside: Aside) -> None:
        match aside:
            case Remark(position, on, notes) if on != "turn":
                self.notes[self._latest(_SUBJECTS[on], position)].append(notes)
            case Question(position, "winner" | "points"):
                self.before[self._latest(("trick",), position)].append(aside)
            case Remark() | Mistake() | Question() | SeatQuestion() | Assumed():
                later = (index for index, step in enumerate(self.steps) if step.position > aside.position)
                self.before[next(later, len(self.steps) - 1)].append(aside)

    def _latest(self, kinds: Sequence[str], position: int) -> int:
        """The last step of these kinds by this position. A result has only one, wherever it stands."""
        found = (i for i, step in enumerate(self.steps) if step.kind in kinds and step.position <= position)
        return max(self.first, max(found, default=len(self.steps) - 1 if "end" in kinds else 0))

    def slides(self, tricks: range | None) -> Iterator[Slide]:
        indexes = [index for index, step in enumerate(self.steps) if tricks is None or chapter_of(step) in tricks]
        if tricks is not None and indexes and indexes[0]:
            yield self._opening(self.steps[indexes[0] - 1].deal)
        for index in indexes[self.first :]:
            yield from self._slides_at(index)

    def _opening(self, deal: Deal) -> Slide:
        headline = self.speaker.say("page.to-lead", player=deal.table.names[deal.turn])
        return Slide("opening", self._waiting(deal), headline)

    def _waiting(self, deal: Deal) -> Frame:
        return self.answers.tappable(self.frame_maker.waiting(deal), deal)

    def _slides_at(self, index: int) -> Iterator[Slide]:
        step, deal, asides = self.steps[index], self.steps[max(index - 1, 0)].deal, self.before[index]
        prompt, waiting = self._prompt(step, deal, asides), list[Notes]()
        for aside in asides:
            if isinstance(aside, Remark):
                waiting.append(aside.notes)
            elif isinstance(aside, Mistake | Question):
                # These would tell a reader who plays the seat what to play, or what not to.
                yield from prompt
                slide = self._mistake(aside, deal) if isinstance(aside, Mistake) else self._question(aside, deal)
                yield _with_notes(slide, (*waiting, aside.notes), deal)
                waiting = []
            elif isinstance(aside, Assumed | SeatQuestion):
                yield _with_notes(self._from_one_seat(aside, deal), (*waiting, aside.notes), deal)
                waiting = []
        yield from prompt
        # The cards that a last bid earns are picked up only at a later step.
        yield _with_notes(self._step(step), (*waiting, *self.notes[index]), deal if step.kind == "bid" else step.deal)

    def _prompt(self, step: Step, deal: Deal, asides: Sequence[Aside]) -> Iterator[Slide]:
        """Asks a reader who plays this seat for the step's card, unless the author does."""
        move = step.deal.log[-1][1] if step.kind == "card" else None
        kinds = {aside.kind for aside in asides if isinstance(aside, Question | SeatQuestion)}
        if isinstance(move, Play) and card_is_due(deal) and kinds.isdisjoint(("legal", "sound")):
            ask = self.answers.your_turn(deal, move.card)
            yield Slide("prompt", self._waiting(deal)._replace(ask=ask, only_for=deal.turn))

    def _from_one_seat(self, aside: Assumed | SeatQuestion, deal: Deal) -> Slide:
        if isinstance(aside, Assumed):
            headline = explain_assumption(aside.seat, aside.holds, deal, self.speaker)
            return Slide(
                "assumption", self._waiting(deal), headline, (Paragraph((self.speaker.say("assumed.effect"),)),)
            )
        asides = self.record.asides
        later = asides[next(index for index, other in enumerate(asides) if other is aside) :]
        assumed = (it for it in self.record.assumptions if it not in later)
        return seat_question(
            aside, assumed, self._waiting(deal), self.answers.book, move_made(self.record, aside.position)
        )

    def _step(self, step: Step) -> Slide:
        frame = self.answers.tappable(self.frame_maker.after(step), step.deal)
        mark = self.marks.get(step.position, "") if step.kind == "card" else ""
        paragraphs: tuple[Paragraph, ...] = ()
        if step.explanation or step.public:
            paragraphs += (Paragraph(step.explanation, step.private, step.public),)
        if step.kind in _MOVES and (claim := self.claims.pop(step.position, None)):
            paragraphs += (claim_paragraph(claim, self.speaker),)
        return Slide(
            step.kind, frame, step.headline, paragraphs, step.rules, step.noticed, mark=mark, position=step.position
        )

    def _question(self, question: Question, deal: Deal) -> Slide:
        values = self.record.values.get(question.position)
        # In a script that failed, the values may not have been settled.
        kind = "legal" if question.kind == "best" and not values else question.kind
        if kind in ("legal", "best"):
            # The best card with open hands is a question that no seat can answer from its own.
            frame = self._waiting(deal)._replace(seen_by=[deal.turn] if kind == "legal" else [])
        else:
            frame = self.frame_maker.after_card(deal, counted=False)._replace(winning=None)
        headline = self.speaker.say(f"page.ask.{kind}", player=deal.table.names[deal.turn])
        slide = Slide("question", frame._replace(ask=self.answers.question(kind, deal, values)), headline, asks=kind)
        if kind != "winner":
            return slide
        # The table doesn't show which card came first, and the answer depends on it.
        trick = deal.tricks[-1]
        led = self.speaker.say("page.ask.led", player=deal.table.names[trick.leader], card=trick.cards[0])
        return slide._replace(paragraphs=(Paragraph((led,)),))

    def _mistake(self, mistake: Mistake, deal: Deal) -> Slide:
        headline = what_if(mistake.seat, mistake.move, deal, self.speaker)
        reason = commentary.explain_mistake(mistake, deal, self.speaker)
        seen_by = audience_of_mistake(mistake, (headline, reason), deal)
        frame = self.attempt(deal, mistake.seat, mistake.move)._replace(seen_by=seen_by)
        return Slide("mistake", frame, headline, (Paragraph((reason,)),))

    def attempt(self, deal: Deal, seat: Seat, move: Move | None) -> Frame:
        """The table with a refused card laid on it, if the move is one."""
        frame = self._waiting(deal)
        if deal.outcome or deal.taken is not None:
            return frame._replace(chapter="end")
        if not isinstance(move, Play) or frame.played[seat] or CARD_NAMES[move.card] not in frame.hands[seat].split():
            return frame
        after = deal.copy()
        after.hands[seat] = without_card(after.hands[seat], move.card)
        played = (*frame.played[:seat], CARD_NAMES[move.card], *frame.played[seat + 1 :])
        return frame._replace(hands=self.frame_maker.waiting(after).hands, played=played, refused=seat, centre=None)
