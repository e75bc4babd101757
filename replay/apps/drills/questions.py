"""For each skill, the question at a position of a deal. It is None where no answer could be wrong, or none is clear."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from replay.analysis.deductions import deduce, most_telling, trumps_out
from replay.apps.drills.call_question import call_question
from replay.apps.play.effort import advice_on_cards
from replay.core.deal import Deal, Phase
from replay.core.moves import PASS, Play
from replay.core.table import Seat
from replay.core.view import view_of
from replay.i18n import Sentence
from replay.verify import SeatQuestion
from replay.verify.verdict import Answer
from replay.walkthrough.answers import Answers, card_is_due
from replay.walkthrough.frame_maker import FrameMaker
from replay.walkthrough.frames import Frame
from replay.walkthrough.phrasebook import Phrasebook
from replay.walkthrough.question_data import QuestionData
from replay.walkthrough.seat_questions import seat_question

# With more cards than this in all the hands, too few layouts can be solved to tell a sound card.
_MOST_CARDS_TO_JUDGE = 32
_TRICKS_TO_COUNT = 2


class Posed(NamedTuple):
    """The ``frame`` has the answers, and shows the table from the reader's ``seat``."""

    seat: Seat
    frame: Frame
    headline: Sentence
    words: Sentence = ()


class Poser:
    def __init__(self, whole: Deal, book: Phrasebook) -> None:
        self._book, self._speaker = book, book.speaker
        self._maker, self.answers = FrameMaker(whole, book, swaps=False), Answers(book, {})

    def legal(self, deal: Deal) -> Posed | None:
        if not card_is_due(deal) or deal.hands[deal.turn].bit_count() < 3:
            return None
        if not any(barred for _, barred in deal.cardplay.narrowings()):
            return None
        headline = self._speaker.say("drills.ask.legal", player=deal.table.names[deal.turn])
        return self._posed(deal.turn, self._table(deal), self.answers.question("legal", deal), headline)

    def winner(self, deal: Deal) -> Posed | None:
        """A trick that its leader wins with everyone following is too easy."""
        if not _has_ended_a_trick(deal):
            return None
        trick, ranking = deal.tricks[-1], deal.cardplay.ranking
        is_plain = all(ranking.same_suit[trick.cards[0]] >> card & 1 for card in trick.cards)
        return None if is_plain and trick.winner == trick.leader else self._about_the_trick("winner", deal)

    def points(self, deal: Deal) -> Posed | None:
        if not _has_ended_a_trick(deal):
            return None
        scoring = [card for card in deal.tricks[-1].cards if deal.cardplay.ranking.points[card]]
        return self._about_the_trick("points", deal) if len(scoring) > 1 else None

    def trumps(self, deal: Deal) -> Posed | None:
        if not _is_under_way(deal) or not (out := trumps_out(view_of(deal, deal.turn))):
            return None
        has_seen_one = any(deal.cardplay.ranking.is_trump(card) for trick in deal.tricks for card in trick.cards)
        return self._from_the_seat("trumps", deal, out) if has_seen_one else None

    def known(self, deal: Deal) -> Posed | None:
        if not _is_under_way(deal):
            return None
        view = view_of(deal, deal.turn)
        deduction = deduce(view, most_telling(view))
        return self._from_the_seat("known", deal, deduction) if any(it.trick for it in deduction.reasons) else None

    def sound(self, deal: Deal) -> Posed | None:
        if not _is_under_way(deal, tricks=0) or sum(hand.bit_count() for hand in deal.hands) > _MOST_CARDS_TO_JUDGE:
            return None
        if deal.cardplay.legal().bit_count() < 3 or (advice := advice_on_cards(deal)) is None:
            return None
        has_wrong_card = any(choice.sound is False for choice in advice.choices.values())
        return self._from_the_seat("sound", deal, advice) if has_wrong_card else None

    def call(self, deal: Deal) -> Posed | None:
        if deal.phase is not Phase.BIDDING or any(move != PASS for _, move in deal.log):
            return None
        if (ask := call_question(deal, self._book)) is None:
            return None
        headline = self._speaker.say("drills.ask.call", player=deal.table.names[deal.turn])
        return self._posed(deal.turn, self._maker.waiting(deal), ask, headline)

    def _table(self, deal: Deal) -> Frame:
        return self.answers.tappable(self._maker.waiting(deal), deal)

    def _posed(self, seat: Seat, frame: Frame, ask: QuestionData, headline: Sentence, words: Sentence = ()) -> Posed:
        return Posed(seat, frame._replace(ask=ask).seen_from(seat), headline, words)

    def _about_the_trick(self, kind: str, deal: Deal) -> Posed:
        trick, say = deal.tricks[-1], self._speaker.say
        frame = self._maker.after_card(deal, counted=False)._replace(winning=None)
        words = say("page.ask.led", player=deal.table.names[trick.leader], card=trick.cards[0])
        if kind == "points":
            words = say("drills.last-trick") if deal.phase is Phase.OVER else ()
        seat = deal.table.seat_named.get("S", 0)
        return self._posed(seat, frame, self.answers.question(kind, deal), say(f"page.ask.{kind}"), words)

    def _from_the_seat(self, kind: str, deal: Deal, answer: Answer) -> Posed:
        question = SeatQuestion(len(deal.log), kind, view_of(deal, deal.turn), answer, {})
        slide = seat_question(question, (), self._table(deal), self._book)
        return Posed(deal.turn, slide.frame, slide.headline)


QUESTIONS: Mapping[str, Callable[[Poser, Deal], Posed | None]] = {
    ask.__name__: ask
    for ask in (Poser.legal, Poser.winner, Poser.points, Poser.trumps, Poser.known, Poser.sound, Poser.call)
}


def _has_ended_a_trick(deal: Deal) -> bool:
    return bool(deal.tricks) and type(deal.log[-1][1]) is Play and not deal.cardplay.trick


def _is_under_way(deal: Deal, tricks: int = _TRICKS_TO_COUNT) -> bool:
    return card_is_due(deal) and len(deal.tricks) >= tricks and deal.hands[deal.turn].bit_count() > 1
