"""What a check found, as plain data in the reader's language. These classes are public, and mirror the JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from replay.core.cards import CARD_NAMES, spread
from replay.core.problems import Fault, Problem
from replay.i18n import Speaker
from replay.i18n.faults import word_fault
from replay.verify import Record, Verdict


@dataclass(frozen=True, slots=True, kw_only=True)
class Diagnostic:
    """One problem. ``line`` and ``column`` count characters from 1, and ``end_column`` is just past the last.

    ``legal`` has the cards allowed instead of a refused one. ``source`` is the line at fault, or of a very long
    one the part from ``source_column`` on. In a game log, ``pointer`` leads to the value at fault, as in RFC 6901.
    ``file`` is None, unless the problem is in another file than its script, as it is in a version's.
    Problems with the same ``cause`` are of one kind. Its text may change from one release to the next.
    """

    severity: str
    code: str
    line: int
    column: int
    end_column: int
    message: str
    help: tuple[str, ...]
    legal: tuple[str, ...] | None
    source: str
    source_column: int = 1
    pointer: str | None = None
    file: str | None = None
    cause: str = field(default="", compare=False, repr=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class DealResult:
    """``checked`` is ``full``, ``score-only``, ``filled-in``, ``agreed``, ``thrown-in``, ``ending`` or ``partial``."""

    checked: str
    tricks: Mapping[str, int] | None
    score: Mapping[str, int] | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    """One script, which begins at ``line`` of ``file``. ``id`` is the ``x-id`` of a record in a game log."""

    file: str
    line: int
    game: str | None
    deals: tuple[DealResult, ...]
    problems: tuple[Diagnostic, ...]
    id: str | int | None = None

    @property
    def ok(self) -> bool:
        return not self.problems or all(problem.severity != "error" for problem in self.problems)


def cause_of(fault: Fault) -> str:
    """Its key, with the rule or the item of the score that is at issue."""
    return f"{fault.key} {fault.facts.get('word' if fault.key == 'wrong-claim.item' else 'rule', '')}"


def diagnostic_of(problem: Problem, speaker: Speaker, script_file: str | None = None) -> Diagnostic:
    """A fault within a version's file is placed there, and its help names the script that needs the version."""
    facts = problem.fault.facts
    file, (line, column, width, source, source_column, pointer) = facts.get("within", (None, problem.place))
    legal, (message, helps) = facts.get("legal"), word_fault(speaker, problem.fault)
    if file and script_file and problem.place.source:
        helps = (*helps, speaker.say("help.needed-by", script=f"{script_file}:{problem.place.line}"))
    return Diagnostic(
        severity=problem.severity,
        code=problem.fault.code,
        line=line,
        column=column,
        end_column=column + max(width, 1),
        message=speaker.plain(message),
        help=tuple(map(speaker.plain, helps)),
        legal=None if legal is None else tuple(CARD_NAMES[card] for card in spread(legal)),
        source=source,
        source_column=source_column,
        pointer=pointer,
        file=file,
        cause=cause_of(problem.fault),
    )


def deal_result_of(record: Record) -> DealResult:
    deal, sides, finished = record.deal, record.deal.columns.names, record.checked != "partial"
    has_tricks = finished and deal.taken is not None and deal.knows_tricks and not record.is_filled_in
    return DealResult(
        checked="filled-in" if record.is_filled_in and record.checked == "score-only" else record.checked,
        tricks=dict(zip(sides, deal.tricks_by(deal.columns), strict=True)) if has_tricks else None,
        score=dict(zip(sides, deal.score, strict=True)) if finished and deal.score else None,
    )


def result_of(verdict: Verdict, file: str, speaker: Speaker) -> Result:
    return Result(
        file=file,
        line=verdict.script.line,
        game=verdict.game,
        deals=tuple(map(deal_result_of, verdict.records)),
        problems=tuple([diagnostic_of(problem, speaker.for_game(verdict.rules), file) for problem in verdict.problems]),
        id=verdict.script.id,
    )


def strictly(result: Result, speaker: Speaker) -> Result:
    """The result with each of its warnings made an error, which says why it is one."""
    if not result.problems:
        return result
    why = speaker.text("help.strict")
    problems = (
        problem if problem.severity == "error" else replace(problem, severity="error", help=(*problem.help, why))
        for problem in result.problems
    )
    return replace(result, problems=tuple(problems))
