"""The questions and claims that are judged from one player's seat, as a page shows them."""

from collections.abc import Iterable

from replay.analysis.deductions import Deduction
from replay.analysis.judge.calls import Chances
from replay.analysis.judge.cards import CardAdvice
from replay.commentary import figures, knowledge
from replay.commentary.explanation import Explanation
from replay.i18n import Sentence, Speaker
from replay.verify import Aside, Assumed, SeatQuestion, Soundness
from replay.walkthrough.frames import Frame
from replay.walkthrough.phrasebook import Phrasebook
from replay.walkthrough.question_data import QuestionData, question_data
from replay.walkthrough.slide import Paragraph, Slide


def seat_question(question: SeatQuestion, assumed: Iterable[Assumed], frame: Frame, book: Phrasebook) -> Slide:
    """Even a reader who has all hands open sees only the one here."""
    view, answer, speaker = question.view, question.answer, book.speaker
    names = view.deal.table.names
    facts = {"player": names[view.seat], "other": names[answer.seat] if isinstance(answer, Deduction) else None}
    ask, solution = _ask(question, speaker.say(f"advised.hint.{question.kind}", **facts), book)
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


def _ask(question: SeatQuestion, hint: Sentence, book: Phrasebook) -> tuple[QuestionData, list[Sentence]]:
    """The replies, and the solution for a reader who can't tap, unless that is simply the right reply."""
    view, answer, speaker = question.view, question.answer, book.speaker
    if isinstance(answer, CardAdvice):
        method = figures.explain_method(answer, speaker)
        replies = {card: figures.explain_card(view, answer, card, speaker) for card in answer.choices}
        cards = {card: (it.sound, Explanation(replies[card], more=method)) for card, it in answer.choices.items()}
        # Where no card is shown to be sound, the sample's best is still the one to name.
        sound = [card for card, choice in answer.choices.items() if choice.sound] or [answer.best]
        solution = [speaker.say("page.solution.cards", cards=sound), replies[sound[0]], method]
        return question_data(book, hint, cards=cards), solution
    if isinstance(answer, Chances):
        choices = list(figures.call_replies(view, answer, speaker))
        solution = [figures.explain_chances(view, answer, speaker), choices[0].reply.more]
        return question_data(book, hint, choices=choices), solution
    if isinstance(answer, Deduction):
        return question_data(book, hint, choices=knowledge.known_replies(view, answer, speaker)), []
    return question_data(book, hint, choices=knowledge.trumps_replies(view, answer, speaker)), []
