"""The answer to a question in words, for a reader who can't tap: on paper, or without the script."""

from replay.commentary.legality import TAPPED
from replay.core.cards import CARD_BY_NAME
from replay.i18n import Sentence
from replay.walkthrough.frames import Frame
from replay.walkthrough.phrasebook import Phrasebook
from replay.walkthrough.question_data import ExplanationData


def solution_of(frame: Frame, book: Phrasebook) -> list[Sentence]:
    """The right answer, and then the reason that the table would give for it."""
    speaker, ask = book.speaker, frame.ask
    assert ask is not None
    if choices := ask.get("choices"):
        right = next(choice for choice in choices if choice["right"])
        return [speaker.say("page.solution.choice", choice=book[right["label"]]), *_in_print(right["reply"], book)]
    taps, barred = frame.taps or {}, list(frame.barred or ())
    hand = dict.fromkeys(frame.hands[frame.turn or 0].split())
    if judged := ask.get("cards"):
        names = [name for name in hand if name in judged and judged[name]["right"]]
        reasons = _in_print(judged[names[0]]["reply"], book)
    else:
        names = [name for name in hand if name not in barred]
        # The last card to be refused is the nearest miss, and so has the most to teach.
        reasons = [_about(name, book[taps[name]], book) for name in barred[-1:]]
    return [speaker.say("page.solution.cards", cards=[CARD_BY_NAME[name] for name in names]), *reasons]


def _in_print(reply: ExplanationData, book: Phrasebook) -> list[Sentence]:
    return [book[phrase] for phrase in (reply["words"], reply.get("figure")) if phrase is not None]


def _about(name: str, reply: Sentence, book: Phrasebook) -> Sentence:
    """The reply to a tap, with the tapped card in its gap."""
    card = book.speaker.show(CARD_BY_NAME[name], "card")
    return tuple(part for piece in reply for part in (card if piece == TAPPED else (piece,)))
