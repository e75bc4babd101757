"""A question and its replies, as the script of a walkthrough or a drill takes them."""

from collections.abc import Iterable, Mapping
from typing import NotRequired, TypedDict

from replay.commentary.explanation import Explanation
from replay.commentary.question_replies import AnswerReply
from replay.core.cards import CARD_NAMES, Card
from replay.i18n import Sentence
from replay.i18n.sentence import plain
from replay.walkthrough.phrasebook import Phrase, Phrasebook

# Buttons with longer labels than this can't share a row on a phone.
_SHORT_LABEL = 12


class ExplanationData(TypedDict):
    words: Phrase
    figure: NotRequired[Phrase]
    more: NotRequired[Phrase]
    imagined: NotRequired[str]


class AnswerData(TypedDict):
    """``right`` is None for an answer that is neither right nor wrong. Only a button has a ``label``."""

    right: bool | None
    reply: ExplanationData
    label: NotRequired[Phrase]


class QuestionData(TypedDict):
    """``choices`` are buttons. Without them the answer is a card: any legal one, unless ``cards`` knows better.

    With ``picks_all`` the answer is every legal card. ``played`` is the card that was played in the deal itself.
    """

    hint: Phrase
    choices: NotRequired[list[AnswerData]]
    is_wordy: NotRequired[bool]
    cards: NotRequired[dict[str, AnswerData]]
    picks_all: NotRequired[bool]
    played: NotRequired[str]


def explanation_data(explanation: Explanation, book: Phrasebook) -> ExplanationData:
    data = ExplanationData(words=book.add(explanation.words))
    if explanation.figure:
        data["figure"] = book.add(explanation.figure)
    if explanation.more:
        data["more"] = book.add(explanation.more)
    if explanation.imagined:
        data["imagined"] = explanation.imagined
    return data


def question_data(
    book: Phrasebook,
    hint: Sentence,
    *,
    choices: Iterable[AnswerReply] = (),
    cards: Mapping[Card, tuple[bool | None, Explanation]] | None = None,
) -> QuestionData:
    """Build a question from its buttons, or from the verdict and the reply for each card."""

    def answer(right: bool | None, reply: Explanation) -> AnswerData:
        return {"right": right, "reply": explanation_data(reply, book)}

    question = QuestionData(hint=book.add(hint))
    if buttons := list(choices):
        question["choices"] = [{**answer(it.right, it.reply), "label": book.add(it.label)} for it in buttons]
        question["is_wordy"] = any(len(plain(it.label)) > _SHORT_LABEL for it in buttons)
    if cards:
        question["cards"] = {CARD_NAMES[card]: answer(*judged) for card, judged in cards.items()}
    return question
