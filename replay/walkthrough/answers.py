"""Everything that a reader might try, answered beforehand, so that the script needs no rules."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from replay import commentary
from replay.commentary.explanation import Explanation
from replay.commentary.question_replies import AnswerReply
from replay.core.cards import CARD_NAMES, Card
from replay.core.deal import Deal, Phase
from replay.core.table import Seat
from replay.walkthrough.frames import UNKNOWN_CARD, Frame
from replay.walkthrough.phrasebook import Phrase, Phrasebook
from replay.walkthrough.question_data import QuestionData, question_data

if TYPE_CHECKING:
    from replay.analysis.solver import Values


def card_is_due(deal: Deal) -> bool:
    return deal.is_seen(deal.turn) and deal.play is not None and deal.phase is Phase.PLAY


class Answers:
    """One for each deal. ``values`` are the open-hand values that the page may show, by the moves made so far.

    With a ``seat``, only its own cards can be tapped.
    """

    def __init__(self, book: Phrasebook, values: Mapping[int, "Values"], seat: Seat | None = None) -> None:
        self.book, self.speaker, self.values, self.seat = book, book.speaker, values, seat
        # The codes of the rules that a tap can run into.
        self.codes: dict[str, None] = {}
        self._taps: dict[int, dict[str, Any]] = {}

    def tappable(self, frame: Frame, deal: Deal) -> Frame:
        """The frame, with a reply for each card of the player in turn."""
        if frame.turn is None or not card_is_due(deal) or self.seat not in (None, frame.turn):
            return frame
        if UNKNOWN_CARD in frame.hands[frame.turn]:
            return frame
        position = len(deal.log)
        if position not in self._taps:
            self._taps[position] = self._try_each_card(deal)
        return frame._replace(**self._taps[position])

    def _try_each_card(self, deal: Deal) -> dict[str, Any]:
        taps: dict[str, Phrase] = {}
        barred: dict[str, str] = {}
        for cards, code, words in commentary.explain_hand(deal, self.speaker):
            names = [CARD_NAMES[card] for card in cards]
            taps |= dict.fromkeys(names, self.book.add(words))
            if code:
                barred |= dict.fromkeys(names, code)
                self.codes[code] = None
        replies: dict[str, Any] = {"taps": taps, "barred": barred or None}
        if values := self.values.get(len(deal.log)):
            most = max(values.values())
            replies["values"] = {CARD_NAMES[card]: value for card, value in values.items()}
            lesser = [CARD_NAMES[card] for card in values if values[card] == most and card not in values.best]
            replies["lesser"] = lesser or None
        return replies

    def question(self, kind: str, deal: Deal, values: "Values | None" = None) -> QuestionData:
        """Build a question that is answered with all hands in mind, or from the cards on the table."""
        hint = commentary.hint(kind, deal, self.speaker)
        if kind == "best" and values:
            return question_data(self.book, hint, cards={card: self._judged(deal, card, values) for card in values})
        choices = []
        if kind == "winner" and deal.play:
            choices = [self._winner_choice(deal, seat) for seat in deal.play.order_from(deal.tricks[-1].leader)]
        elif kind == "points":
            counts = commentary.points_choices(deal, self.speaker)
            choices = [AnswerReply(self.speaker.show(n), right, Explanation(words)) for n, right, words in counts]
        return question_data(self.book, hint, choices=choices)

    def your_turn(self, deal: Deal, played: Card) -> QuestionData:
        """The question of "Play as", which is followed by the card that was really played."""
        return {**self.question("legal", deal), "played": CARD_NAMES[played]}

    def _winner_choice(self, deal: Deal, seat: int) -> AnswerReply:
        right, words = commentary.explain_winner(deal, seat, self.speaker)
        return AnswerReply(self.speaker.show(deal.table.names[seat], "seat"), right, Explanation(words))

    def _judged(self, deal: Deal, card: Card, values: "Values") -> tuple[bool, Explanation]:
        loss = max(values.values()) - values[card]
        key = f"open.{'costs' if loss else 'best'}.{deal.rules.unit}"
        if not loss and (slip := values.sweep_slip(card)):
            key = f"open.costs.{slip}"
        return card in values.best, Explanation(self.speaker.say(key, card=card, value=values[card], loss=loss))
