"""The questions and claims that are judged from one player's seat, as a page shows them."""

from collections.abc import Iterable, Iterator

from replay.analysis.deductions import Deduction
from replay.analysis.judge import Appraisal
from replay.commentary import knowledge
from replay.commentary.teacher import Teacher
from replay.core.moves import Move, Play
from replay.i18n import Sentence, Speaker
from replay.verify import Assumed, Record, SeatQuestion, Soundness
from replay.walkthrough.frame_maker import FrameMaker
from replay.walkthrough.frames import Frame
from replay.walkthrough.phrasebook import Phrasebook
from replay.walkthrough.question_data import QuestionData, question_data
from replay.walkthrough.side_line_offers import brief_slide
from replay.walkthrough.slide import Paragraph, Slide


def seat_question(
    question: SeatQuestion, assumed: Iterable[Assumed], frame: Frame, book: Phrasebook, made: Move | None = None
) -> Slide:
    """Even a reader who has all hands open sees only the one here. ``made`` is the author's own move."""
    view, answer, speaker = question.view, question.answer, book.speaker
    names = view.deal.table.names
    facts = {"player": names[view.seat], "other": names[answer.seat] if isinstance(answer, Deduction) else None}
    if isinstance(answer, Appraisal):
        ask, solution = judged_question(Teacher(answer, speaker, is_own=True, advised=made), book)
    else:
        solution = []
        replies = (
            knowledge.known_replies(view, answer, speaker)
            if isinstance(answer, Deduction)
            else knowledge.trumps_replies(view, answer, speaker)
        )
        ask = question_data(book, speaker.say(f"advised.hint.{question.kind}", **facts), choices=replies)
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


def claim_paragraph(claim: Soundness, speaker: Speaker) -> Paragraph:
    """For a move that the author has called sound or unsound."""
    appraisal = claim.appraisal()
    seat, table = appraisal.view.seat, appraisal.view.deal.table
    verdict = speaker.say(f"advised.claim.{'sound' if claim.sound else 'unsound'}", player=table.names[seat])
    words, figure, *_ = Teacher(appraisal, speaker, is_own=False).explain(claim.move)
    return Paragraph(tuple(filter(None, (verdict, words, figure))), private=seat)


def imagined_lines(record: Record, position: int, frame_maker: FrameMaker) -> Iterator[tuple[Sentence, list[Slide]]]:
    """If the card from this position is asked for or judged: the two lines that show the reason, with their titles."""
    here = [it for it in record.asides if it.position == position]
    found = [it.appraisal() for it in here if isinstance(it, Soundness)]
    found += [it.answer for it in here if isinstance(it, SeatQuestion) and isinstance(it.answer, Appraisal)]
    speaker, move = frame_maker.book.speaker, move_made(record, position)
    if not found or type(move) is not Play:
        return
    if contrast := Teacher(found[0], speaker, is_own=False).contrast(move):
        for cards in contrast[2].lines:
            deal, slides = found[0].view.imagine(contrast[2].layout), []
            for card in cards:
                deal.make(deal.turn, Play(card))
                slides.append(brief_slide(deal, frame_maker))
            yield speaker.say("advised.imagined", card=cards[0]), slides


def move_made(record: Record, position: int) -> Move | None:
    """The move that the author makes from a position, without any word that is said with it."""
    move = record.deal.log[position][1] if position < len(record.deal.log) else None
    return Play(move.card) if type(move) is Play else move


def judged_question(teacher: Teacher, book: Phrasebook) -> tuple[QuestionData, list[Sentence]]:
    """The replies, and the solution for a reader who can't tap."""
    choices, speaker = teacher.appraisal.choices, book.speaker
    words, figure, *_ = teacher.explain(teacher.advised)
    if not teacher.view.deal.play:
        replies = list(teacher.call_replies())
        right = speaker.show([it.label for it in replies if it.right], "all")
        solution = speaker.say("page.solution.choice", choice=right)
        return question_data(book, teacher.hint(), choices=replies), list(filter(None, [solution, words, figure]))
    cards = {move.card: (it.sound, teacher.explain(move)) for move, it in choices.items() if type(move) is Play}
    solution = speaker.say(
        "page.solution.cards", cards=[card for card, (sound, _) in cards.items() if sound] or list(cards)[:1]
    )
    return question_data(book, teacher.hint(), cards=cards), list(filter(None, [solution, words, figure]))
