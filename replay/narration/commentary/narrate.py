"""A whole script in words: each deal's steps, how each ends, and how the match stands."""

from collections.abc import Mapping
from typing import Any

from replay.engine.deal import Phase
from replay.narration.commentary.back_alley import AlleyCommentator
from replay.narration.commentary.bela import BelaCommentator
from replay.narration.commentary.bid_euchre import EuchreCommentator
from replay.narration.commentary.commentator import Commentator
from replay.narration.commentary.narrator import Narrator
from replay.narration.commentary.standing import standing
from replay.narration.commentary.step import Step
from replay.narration.speaker import Speaker
from replay.problems import CODES
from replay.verify.verdict import Verdict

_COMMENTATORS: Mapping[str, type[Commentator[Any]]] = {
    "bela": BelaCommentator,
    "bid-euchre": EuchreCommentator,
    "back-alley": AlleyCommentator,
}
_ILLEGAL_MOVES = frozenset({"out-of-turn", "not-in-hand", *CODES["before-play"], *CODES["play"]})


def narrate(verdict: Verdict, speaker: Speaker) -> list[list[Step]]:
    """The steps of each of the verdict's records. The last of each is its ``end``."""
    if verdict.rules is None:
        return []
    voice, deals = Narrator(speaker, verdict.rules), []
    is_match = len(verdict.records) > 1 or verdict.before is not None
    for record in verdict.records:
        commentator = _COMMENTATORS[verdict.rules.family](voice, record)
        steps = list(commentator.steps())
        end = _end(commentator, verdict)
        if record.checked in ("full", "score-only") and (is_match or record.winners):
            end = end._replace(explanation=(*end.explanation, *standing(voice, record)))
        deals.append([*steps, end])
    return deals


def _end(commentator: Commentator[Any], verdict: Verdict) -> Step:
    voice, record = commentator.voice, commentator.record
    deal = record.deal
    if deal.thrown_in:
        dealer = deal.setup.dealer if deal.same_dealer else deal.table.after(deal.setup.dealer)
        key = f"over.{'same' if deal.same_dealer else 'next'}-dealer"
        again = voice.say(key, player=dealer) if record.dealer_known else ()
        return voice.step("end", deal, None, voice.say("over.thrown-in"), voice.say(f"over.{deal.thrown_in}"), again)
    if deal.outcome:
        return commentator.result(deal)
    by_points = "points" in deal.rules.features
    figures = voice.by_side(deal.points_by_side() if by_points else deal.tricks_by_side())
    count = voice.say("over.points" if by_points else "over.tricks", figures=figures) if deal.tricks else ()
    if deal.phase is Phase.OVER:
        return voice.step("end", deal, None, voice.say("over.ending"), count, voice.say("over.no-score"))
    if fault := next((problem.fault for problem in verdict.problems if problem.fault.code in _ILLEGAL_MOVES), None):
        why = voice.say("over.illegal", why=voice.speaker.say(fault.key, **fault.facts))
        return voice.step("end", deal, None, voice.say("over.halted"), why, count)
    return voice.step("end", deal, None, voice.say("over.stopped"), count)
