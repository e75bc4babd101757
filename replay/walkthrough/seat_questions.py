"""The questions and claims that are judged from one player's seat, as a page shows them."""

from collections.abc import Iterable, Sequence
from typing import Any

from replay.analysis.deductions import Deduction
from replay.analysis.judge.calls import Chances
from replay.analysis.judge.cards import CardAdvice
from replay.commentary import figures, knowledge
from replay.commentary.question_replies import AnswerReply
from replay.core.cards import CARD_NAMES
from replay.i18n import Sentence, Speaker
from replay.verify import Aside, Assumed, SeatQuestion, Soundness
from replay.walkthrough.frames import Frame
from replay.walkthrough.phrasebook import Phrasebook
from replay.walkthrough.slide import Paragraph, Slide


def seat_question(question: SeatQuestion, assumed: Iterable[Assumed], frame: Frame, book: Phrasebook) -> Slide:
    """Even a reader who has all hands open sees only the one here."""
    view, answer, speaker = question.view, question.answer, book.speaker
    names = view.deal.table.names
    facts = {"player": names[view.seat], "other": names[answer.seat] if isinstance(answer, Deduction) else None}
    ask, solution = _ask(question, book)
    ask["hint"] = book.say(f"advised.hint.{question.kind}", **facts)
    frame = frame.seen_from(view.seat)._replace(ask=ask, seen_by=[view.seat])
    if "choices" in ask:
        frame = frame._replace(taps=None, barred=None)
    given = [knowledge.explain_assumption(it.seat, it.holds, view.deal, speaker) for it in assumed]
    given = list(filter(None, [*given, knowledge.explain_ending(view, speaker)]))
    headline, paragraphs = (
        speaker.say(f"advised.ask.{question.kind}", **facts),
        (Paragraph(tuple(given)),) * bool(given),
    )
    return Slide("question", frame, headline, paragraphs, asks=question.kind, solution=tuple(solution))


def claim_paragraph(claim: Soundness, asides: Iterable[Aside], speaker: Speaker) -> Paragraph:
    """If the reader has just been asked for this card, the figures are those that the reply gave."""
    advice, sound = claim.advice, claim.advice.choices[claim.card].sound
    for aside in asides:
        if (
            isinstance(aside, SeatQuestion)
            and aside.position == claim.position
            and isinstance(aside.answer, CardAdvice)
        ):
            is_alike = aside.view.holdings == claim.view.holdings and aside.answer.choices[claim.card].sound == sound
            advice = aside.answer if is_alike else advice
    return Paragraph(figures.explain_claim(claim.view, advice, claim.card, speaker), private=claim.view.seat)


def _ask(question: SeatQuestion, book: Phrasebook) -> tuple[dict[str, Any], list[Sentence]]:
    """The replies, and the solution for a reader who can't tap, unless that is simply the right reply."""
    view, answer, speaker = question.view, question.answer, book.speaker
    if isinstance(answer, CardAdvice):
        replies = {card: figures.explain_card(view, answer, card, speaker) for card in answer.choices}
        cards = {
            CARD_NAMES[card]: {"right": choice.sound, "reply": book.add(replies[card])}
            for card, choice in answer.choices.items()
        }
        # Where no card is shown to be sound, the sample's best is still the one to name.
        sound = [card for card, choice in answer.choices.items() if choice.sound] or [answer.best]
        method = figures.explain_method(answer, speaker)
        solution = [speaker.say("page.solution.cards", cards=sound), replies[sound[0]], method]
        return {"cards": cards, "method": book.add(method)}, solution
    if isinstance(answer, Chances):
        method = (*speaker.say("advised.call.method"), " ", *figures.explain_method(answer, speaker))
        ask = _choices(list(figures.call_replies(view, answer, speaker)), book)
        ask |= {"method": book.add(method), "is_wordy": True}
        return ask, [figures.explain_chances(view, answer, speaker), method]
    if isinstance(answer, Deduction):
        return _choices(knowledge.known_replies(view, answer, speaker), book) | {"is_wordy": True}, []
    return _choices(knowledge.trumps_replies(view, answer, speaker), book), []


def _choices(replies: Sequence[AnswerReply], book: Phrasebook) -> dict[str, Any]:
    return {
        "choices": [{"label": book.add(it.label), "right": it.right, "reply": book.add(it.words)} for it in replies]
    }
