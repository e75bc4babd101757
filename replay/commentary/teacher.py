"""Explains what the judge found about a move: a reason first, then one figure, and the rest on request."""

from collections.abc import Iterator
from typing import TypeAlias

from replay.analysis.differences import Difference, difference
from replay.analysis.judge import Appraisal
from replay.analysis.players.strong import recommended
from replay.commentary.call_reasons import call_nudge, call_reason, discard_reason
from replay.commentary.explanation import Explanation
from replay.commentary.figures import figure_of, further_figures
from replay.commentary.imagined import imagined_script
from replay.commentary.question_replies import AnswerReply
from replay.commentary.reasons import alike, card_reason, nudge
from replay.commentary.table_speaker import TableSpeaker
from replay.core.moves import PASS, Bid, Exchange, Move, Name, Play
from replay.i18n import Sentence, Speaker

# A question on the call has at most so many buttons.
_BUTTONS = 8

# The better and the worse of two cards, and how they differ.
Contrast: TypeAlias = tuple[Play, Play, Difference]


class Teacher:
    """Explains any move of one position. It says "you" if the seat ``is_own``.

    ``advised`` is the move to set against a bad one, in place of the one that the strong player would choose. If it
    ``shows``, the reason for a card comes with the script of an imagined layout.
    """

    def __init__(
        self, appraisal: Appraisal, reader: Speaker, *, is_own: bool, advised: Move | None = None, shows: bool = False
    ) -> None:
        self.appraisal, self.view = appraisal, appraisal.view
        self._shows = shows
        self._speaker = TableSpeaker(reader, self.view.deal.rules)
        may_be_advised = advised and advised in appraisal.choices and appraisal.choices[advised].sound is not False
        self.advised = advised if advised and may_be_advised else recommended(appraisal)
        has_partner = bool(self.view.deal.sides.partners_of(self.view.seat))
        key = f"why.us.{'own' if is_own else 'other'}{'-side' if has_partner else ''}"
        self._us = self._speaker.phrase(key, player=self.view.seat)

    def explain(self, move: Move) -> Explanation:
        speaker, appraisal = self._speaker, self.appraisal
        if len(appraisal.choices) == 1:
            return Explanation(speaker.say("why.only"))
        better, figure = self._better_than(move), figure_of(speaker, appraisal, move, self._us)
        contrast = self.contrast(move)
        if type(move) is Play:
            words = self._card_words(move, contrast)
        elif type(move) is Exchange and type(better) is Exchange:
            words = discard_reason(speaker, self.view.deal, move, better)
        else:
            words, figure = call_reason(speaker, appraisal, move, better)
        script = imagined_script(self.view, contrast[2]) if contrast and self._shows else ""
        return Explanation(words, figure, further_figures(speaker, appraisal, move, self._us, figure), script)

    def contrast(self, move: Move) -> Contrast | None:
        """The two cards that the reason for a card compares."""
        better = self._better_than(move)
        worse = self._rival() if better == move else move
        if type(better) is not Play or type(worse) is not Play or better == worse:
            return None
        found = difference(self.appraisal, better.card, worse.card)
        return (better, worse, found) if found else None

    def hint(self) -> Sentence:
        """What to think about in this position."""
        if not self.view.deal.play:
            return call_nudge(self._speaker, self.view)
        contrast = self.contrast(self.advised)
        return nudge(self._speaker, self.view, contrast[2].event if contrast else None)

    def call_replies(self) -> Iterator[AnswerReply]:
        """For a pass, the advised call, those just above and below it, and the best in each other strain."""
        moves, choices = self.appraisal.moves, self.appraisal.choices
        strain_of = {move: move.strain if isinstance(move, Bid | Name) else None for move in choices if move != PASS}
        best = next(move for move in (self.advised, *choices) if move != PASS)
        alike = [move for move in moves if move != PASS and strain_of[move] == strain_of[best]]
        near = sorted(alike, key=lambda move: abs(alike.index(move) - alike.index(best)))
        others = {strain_of[move]: move for move in reversed(strain_of)}.values()
        shown = list(dict.fromkeys([PASS, *near[:3], *others, *near[3:5]]))[:_BUTTONS]
        for move in (move for move in moves if move in shown):
            label = self._speaker.base.show(Bid("bid", strain=move.strain) if type(move) is Name else move, "bid")
            yield AnswerReply(label, choices[move].sound, self.explain(move))

    def _better_than(self, move: Move) -> Move:
        """The move to set against this one. It is the move itself, if that is sound or is the one that we advise."""
        choices = self.appraisal.choices
        if choices[move].sound or move == self.advised:
            return move
        return self.advised if choices[self.advised].loss.value < choices[move].loss.value else self.appraisal.best

    def _rival(self) -> Move:
        """The most tempting of the unsound moves, or else the worst move if it gives away enough to speak of."""
        choices = self.appraisal.choices
        worst = list(choices)[-1]
        lesser = worst if choices[worst].loss.value > self.appraisal.tolerance / 2 else PASS
        return next((move for move, it in choices.items() if it.sound is False), lesser)

    def _card_words(self, move: Play, contrast: Contrast | None) -> Sentence:
        if contrast is None:
            other = next(it for it in self.appraisal.choices if it != move and type(it) is Play)
            return alike(self._speaker, self.view, move.card, other.card)
        better, worse, found = contrast
        return card_reason(self._speaker, self.view, better.card, worse.card, found, self._us, praises=better == move)
