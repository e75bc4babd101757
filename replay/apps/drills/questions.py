"""For each skill, the question at a position of a deal. It is None where no answer could be wrong, or none is clear."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple

from replay.analysis.deductions import deduce, most_telling, trumps_out
from replay.analysis.judge import PROMPT, Position, judge_at
from replay.analysis.judge.contracts import calls_open_to
from replay.commentary.knowledge import left_to_counting
from replay.commentary.table_speaker import in_a_row
from replay.commentary.teacher import Teacher
from replay.core.deal import Deal, Phase
from replay.core.moves import Play
from replay.core.table import Seat
from replay.core.view import View, view_of
from replay.i18n import Sentence, Speaker
from replay.i18n.sentence import capitalised
from replay.verify import SeatQuestion
from replay.verify.verdict import Answer
from replay.walkthrough.answers import Answers, card_is_due
from replay.walkthrough.frame_maker import FrameMaker
from replay.walkthrough.frames import Frame
from replay.walkthrough.phrasebook import Phrasebook
from replay.walkthrough.question_data import QuestionData
from replay.walkthrough.seat_questions import judged_question, seat_question

# With more cards than this in all the hands, too few layouts can be solved to tell a sound card.
_MOST_CARDS_TO_JUDGE = 32
_TRICKS_TO_COUNT = 2


class Posed(NamedTuple):
    frame: Frame
    headline: Sentence


class Poser:
    """The table, the question and its answer all come from the seat's ``view``. The ``deal`` only picks questions."""

    def __init__(self, deal: Deal, seat: Seat, speaker: Speaker) -> None:
        self.deal, self._seat, self._speaker = deal, seat, speaker
        self.book = Phrasebook(speaker)
        self.answers = Answers(self.book, {})

    @cached_property
    def view(self) -> View:
        return view_of(self.deal, self._seat)

    def table(self) -> Frame:
        known = self.view.deal
        return self.answers.tappable(FrameMaker(known, self.book, swaps=False).waiting(known), known)

    def legal(self) -> Posed | None:
        deal = self.deal
        if not card_is_due(deal) or deal.hands[deal.turn].bit_count() < 3:
            return None
        if not any(barred for _, barred in deal.cardplay.narrowings()):
            return None
        ask: QuestionData = {**self.answers.question("legal", self.view.deal), "picks_all": True}
        return Posed(self.table()._replace(ask=ask), self._speaker.say("drills.ask.legal"))

    def winner(self) -> Posed | None:
        """A trick that its leader wins with everyone following is too easy."""
        if not _has_ended_a_trick(self.deal):
            return None
        trick, ranking = self.deal.tricks[-1], self.deal.cardplay.ranking
        if trick.winner == trick.leader and all(ranking.same_suit[trick.cards[0]] >> it & 1 for it in trick.cards):
            return None
        led = self._speaker.say("page.ask.led", player=self.deal.table.names[trick.leader], card=trick.cards[0])
        return self._about_the_trick("winner", capitalised(led))

    def points(self) -> Posed | None:
        deal = self.deal
        if (
            not _has_ended_a_trick(deal)
            or sum(deal.cardplay.ranking.points[it] > 0 for it in deal.tricks[-1].cards) < 2
        ):
            return None
        is_last = len(deal.tricks) == deal.setup.size
        return self._about_the_trick("points", self._speaker.say("drills.last-trick") if is_last else ())

    def trumps(self) -> Posed | None:
        deal = self.deal
        if not _is_under_way(deal) or not (out := trumps_out(self.view)):
            return None
        has_seen_one = any(deal.cardplay.ranking.is_trump(card) for trick in deal.tricks for card in trick.cards)
        return self._from_the_seat("trumps", out) if has_seen_one else None

    def known(self) -> Posed | None:
        """Each card that is ruled out must have a reason that can be named, and not just a count of all the hands."""
        if not _is_under_way(self.deal):
            return None
        deduction = deduce(self.view, most_telling(self.view))
        if not any(it.trick for it in deduction.reasons) or left_to_counting(self.view, deduction):
            return None
        return self._from_the_seat("known", deduction)

    def sound(self) -> Posed | None:
        deal = self.deal
        if not _is_under_way(deal, tricks=0) or sum(hand.bit_count() for hand in deal.hands) > _MOST_CARDS_TO_JUDGE:
            return None
        return self._judged("sound") if deal.cardplay.legal().bit_count() > 2 else None

    def call(self) -> Posed | None:
        is_a_choice = self.deal.phase is Phase.BIDDING and len(calls_open_to(self.deal)) > 1
        return self._judged("call") if is_a_choice else None

    def _judged(self, kind: str) -> Posed | None:
        appraisal = judge_at(Position.of(self.deal)).appraise(PROMPT)
        if all(choice.sound is not False for choice in appraisal.choices.values()):
            return None
        ask, _ = judged_question(Teacher(appraisal, self._speaker, is_own=True, shows=True), self.book)
        headline = self._speaker.say(
            f"advised.ask.{kind}" if kind == "sound" else "drills.ask.call", player=self.deal.table.names[self._seat]
        )
        return Posed(self.table()._replace(ask=ask), headline)

    def _about_the_trick(self, kind: str, words: Sentence) -> Posed:
        known = self.view.deal
        frame = FrameMaker(known, self.book, swaps=False).after_card(known, counted=False)
        frame = frame._replace(winning=None, ask=self.answers.question(kind, known))
        return Posed(frame, in_a_row(self._speaker.say(f"page.ask.{kind}"), words))

    def _from_the_seat(self, kind: str, answer: Answer) -> Posed:
        question = SeatQuestion(len(self.deal.log), kind, self.view, answer, {})
        slide = seat_question(question, (), self.table(), self.book)
        return Posed(slide.frame, slide.headline)


QUESTIONS: Mapping[str, Callable[[Poser], Posed | None]] = {
    ask.__name__: ask
    for ask in (Poser.legal, Poser.winner, Poser.points, Poser.trumps, Poser.known, Poser.sound, Poser.call)
}


def _has_ended_a_trick(deal: Deal) -> bool:
    return bool(deal.tricks) and type(deal.log[-1][1]) is Play and not deal.cardplay.trick


def _is_under_way(deal: Deal, tricks: int = _TRICKS_TO_COUNT) -> bool:
    return card_is_due(deal) and len(deal.tricks) >= tricks and deal.hands[deal.turn].bit_count() > 1
