"""A verdict and a reason for any move that a player may make, and the move that we advise."""

from typing import NamedTuple

from replay.analysis.judge import PROMPT, Effort, Position, can_judge, judge_at
from replay.analysis.judge.verdicts import Appraisal
from replay.analysis.layouts import UnsolvedError
from replay.analysis.players.strong import habit_of, recommended, with_announcement
from replay.commentary.call_reasons import discard_reason
from replay.commentary.declared import explain_overlooked, overlooked, unasked_reason
from replay.commentary.explanation import Explanation
from replay.commentary.table_speaker import TableSpeaker
from replay.commentary.teacher import Teacher
from replay.core.moves import Exchange, Move, Play
from replay.i18n import Speaker


class Ruling(NamedTuple):
    """``sound`` is None for a close decision. There is a ``teacher`` only if the judge had its say."""

    sound: bool | None
    explanation: Explanation
    teacher: Teacher | None = None


def advised_move(position: Position, effort: Effort) -> Move:
    """It is never one that ``explain_move`` marks as unsound at the same effort."""
    deal = position.deal()
    habit = habit_of(deal.as_seen_by(deal.turn), position.totals)
    if deal.keeps_turn(habit) or not can_judge(deal):
        return habit
    return with_announcement(deal, recommended(_appraisal(position, None, effort), position.totals))


def is_sound(position: Position, move: Move, effort: Effort) -> bool | None:
    """The verdict of ``explain_move``, without the work of finding a reason."""
    deal, plain = position.deal(), Play(move.card) if type(move) is Play else move
    if overlooked(deal, move):
        return False
    if deal.keeps_turn(move) or not can_judge(deal) or (deal.play and deal.play.legal().bit_count() == 1):
        return True
    return _appraisal(position, plain, effort).choices[plain].sound


def explain_move(position: Position, move: Move, effort: Effort, reader: Speaker) -> Ruling:
    """It speaks to the player in turn, for whom the move must be legal."""
    deal, plain = position.deal(), Play(move.card) if type(move) is Play else move
    known, speaker = deal.as_seen_by(deal.turn), TableSpeaker(reader, deal.rules)
    if missed := overlooked(deal, move):
        return Ruling(False, explain_overlooked(speaker, known, missed))
    if deal.keeps_turn(move):
        return Ruling(True, unasked_reason(speaker, move))
    if deal.play and deal.play.legal().bit_count() == 1:
        return Ruling(True, Explanation(speaker.say("why.only")))
    if not can_judge(deal):
        usual = habit_of(known)
        assert type(move) is type(usual) is Exchange
        is_usual = sorted(move.cards) == sorted(usual.cards)
        return Ruling(is_usual or None, Explanation(discard_reason(speaker, known, move, usual)))
    appraisal = _appraisal(position, plain, effort)
    teacher = Teacher(appraisal, reader, is_own=True, advised=recommended(appraisal, position.totals), shows=True)
    return Ruling(appraisal.choices[plain].sound, teacher.explain(plain), teacher)


def _appraisal(position: Position, also: Move | None, effort: Effort) -> Appraisal:
    judge = judge_at(position, also=also)
    try:
        return judge.appraise(effort)
    except UnsolvedError:  # a prompt effort plays out what it can't solve
        return judge.appraise(PROMPT)
