"""A whole script in words: each deal's steps, how each ends, and how the match stands."""

from collections.abc import Iterable, Iterator
from typing import Any

from replay.commentary.commentator import Commentator
from replay.commentary.step import RuleNote, Step
from replay.commentary.table_speaker import TableSpeaker
from replay.core.deal import Phase
from replay.core.family import family_named, load_part
from replay.core.problems import CODES, Fault
from replay.core.ruleset import Ruleset
from replay.i18n import Sentence, Speaker
from replay.verify.verdict import Record, Verdict

_ILLEGAL_MOVES = frozenset({"out-of-turn", "not-in-hand", *CODES["before-play"], *CODES["play"]})


def _commentator_of(rules: Ruleset) -> type[Commentator[Any, Any]]:
    found: type[Commentator[Any, Any]] = load_part(rules.family, family_named(rules.family).commentator)
    return found


def rule_note(code: str, rules: Ruleset, reader: Speaker) -> RuleNote:
    """A rule in full. ``code`` is one of this game's rules of play, or a topic that its commentary brings up."""
    return _commentator_of(rules).rule_note(code, TableSpeaker(reader, rules))


def narrate(verdict: Verdict, reader: Speaker) -> list[list[Step]]:
    """The steps of each of the verdict's records. The last of each is its ``end``."""
    if verdict.rules is None:
        return []
    speaker, is_match = TableSpeaker(reader, verdict.rules), len(verdict.records) > 1 or verdict.before is not None
    return [_steps(record, speaker, _halting_fault(verdict), is_match=is_match) for record in verdict.records]


def narrate_deal(record: Record, reader: Speaker, *, is_match: bool) -> list[Step]:
    """The steps of one deal that has no illegal move, told as if no other had come before it."""
    return _steps(record, TableSpeaker(reader, record.deal.rules), None, is_match=is_match)


def _steps(record: Record, speaker: TableSpeaker, halted_by: Fault | None, *, is_match: bool) -> list[Step]:
    commentator = _commentator_of(speaker.rules)(speaker, record)
    steps = _with_solver_named(commentator.steps(), record, speaker)
    end = _end(commentator, halted_by)
    if record.checked in ("full", "score-only", "agreed") and (is_match or record.winners):
        end = end._replace(explanation=(*end.explanation, *filter(None, _standing(commentator))))
    return [*steps, end]


def narrate_side_line(line: Record, reader: Speaker) -> list[Step]:
    """The steps start with the cards as dealt, so that those after the fork don't explain a rule a second time."""
    speaker = TableSpeaker(reader, line.deal.rules)
    commentator = _commentator_of(line.deal.rules)(speaker, line)
    steps, end = _with_solver_named(commentator.steps(), line, speaker), _end(commentator, None)
    return [*steps, end if line.deal.phase is Phase.OVER else end._replace(headline=speaker.say("line.ends"))]


def _with_solver_named(told: Iterable[Step], record: Record, speaker: TableSpeaker) -> list[Step]:
    """The first card of ``best play`` says whose it is."""
    steps = list(told)
    for index, step in enumerate(steps):
        if step.kind == "card" and step.position - 1 == record.solved_from:
            steps[index] = step._replace(explanation=(speaker.say("line.best-play"), *step.explanation))
    return steps


def _halting_fault(verdict: Verdict) -> Fault | None:
    return next((problem.fault for problem in verdict.problems if problem.fault.code in _ILLEGAL_MOVES), None)


def _end(commentator: Commentator[Any, Any], fault: Fault | None) -> Step:
    """The last step. An agreed score is its headline, and what the rules would have given comes after."""
    speaker, deal, end = commentator.speaker, commentator.record.deal, _end_by_the_rules(commentator, fault)
    if not deal.agreed:
        return end
    said = (speaker.say("over.by-the-rules"), end.headline, *end.explanation)
    return end._replace(
        headline=speaker.say("over.agreed", figures=speaker.by_column(deal.agreed)),
        explanation=said if deal.outcome else (speaker.say("over.given-up"),),
    )


def _end_by_the_rules(commentator: Commentator[Any, Any], fault: Fault | None) -> Step:
    speaker, deal = commentator.speaker, commentator.record.deal

    def end(key: str, *said: Sentence) -> Step:
        return commentator.step("end", deal, None, speaker.say(key), *said)

    if deal.thrown_in:
        dealer = deal.setup.dealer if deal.same_dealer else deal.table.after(deal.setup.dealer)
        key = f"over.{'same' if deal.same_dealer else 'next'}-dealer"
        again = speaker.say(key, player=dealer) if commentator.record.dealer_known else ()
        return end("over.thrown-in", speaker.say(f"over.{deal.thrown_in}"), again)
    if deal.outcome:
        return commentator.result(deal)
    figures = speaker.by_column(deal.counts_by(deal.columns))
    count = speaker.say(f"over.{deal.rules.unit}", figures=figures) if deal.tricks else ()
    if deal.phase is Phase.OVER:
        return end("over.ending", count, speaker.say("over.no-score"))
    if fault:
        return end("over.halted", speaker.say("over.illegal", why=speaker.base.say(fault.key, **fault.facts)), count)
    return end("over.stopped", count)


def _standing(commentator: Commentator[Any, Any]) -> Iterator[Sentence]:
    """How the match stands after a deal."""
    speaker, record = commentator.speaker, commentator.record
    rules, columns, totals = speaker.rules, record.deal.columns, speaker.by_column(record.totals)
    if len(record.winners) > 1:
        yield speaker.say("standing.shared", sides=[columns.names[side] for side in record.winners], totals=totals)
    elif record.winners:
        yield speaker.say("standing.won", side=columns.members[record.winners[0]], totals=totals)
        total = record.totals[record.winners[0]]
        if not record.deal.winners(record.totals) and not record.deal.thrown_in:
            yield speaker.say("standing.out-of-deals", n=rules.most_deals)
        elif total < max(record.totals) or (rules.target is not None and total < rules.target):
            yield commentator.about_the_match(record.deal)
    elif rules.target is None:
        left = len(rules.schedule) - (record.deal.setup.number or len(rules.schedule))
        yield speaker.say("standing.deals-left" if left else "standing.totals", totals=totals, n=left)
    else:
        yield speaker.say("standing.to-target", totals=totals, target=rules.target)
        if 0 < rules.most_deals <= (record.deal.setup.number or 1) and not record.deal.thrown_in:
            yield speaker.say("standing.level")
        elif max(record.totals) >= rules.target:
            yield commentator.about_the_match(record.deal)
