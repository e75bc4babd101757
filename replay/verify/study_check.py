"""Checks studies: that they can be read, that they apply often enough, and that their advice gains."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext

from replay.analysis.layouts import UnsolvedError
from replay.analysis.studies.cases import worst_obstacle
from replay.analysis.studies.measuring import FEWEST_CASES, Measured, is_measured, measure
from replay.analysis.studies.recipe import BATCH, Shuffles
from replay.core.problems import Fault, Problem, fault
from replay.core.progress import is_hurried
from replay.core.ration import RationSpentError, rationed
from replay.core.version_file import OwnVersions
from replay.notation.source import Text
from replay.notation.statements import Before, Comment, GameId, HandSize, Header, Players, Rule, Statement, Title
from replay.notation.study import Study
from replay.notation.study_reader import StudyPhrase, WrittenStudy, read_study
from replay.notation.writer import write_statement
from replay.verify.halt import HaltError
from replay.verify.headers import read_headers, totals_in
from replay.verify.outline import passages
from replay.verify.parsing import parse_with
from replay.verify.verdict import Verdict

# With this variable set to `cached`, a check measures nothing, and takes a study that isn't in the cache on trust.
STUDIES_VARIABLE = "REPLAY_STUDIES"


class StudyVerdict(Verdict):
    """One that is ``ok`` has a ``study`` and its ``shuffles``. It is ``measured`` unless that has been put off."""

    study: Study
    shuffles: Shuffles

    def __init__(self, text: Text, written: WrittenStudy, own: OwnVersions) -> None:
        script = parse_with(written.headers, own)
        first = next(row for row, line in enumerate(text.lines or ["?"]) if line.strip() or text.problem)
        problems = sorted([*script.problems, *written.problems], key=lambda problem: problem.place[:2])
        super().__init__(script._replace(line=text.first_line + first, problems=problems))
        self.text, self.written = "\n".join(text.lines).strip(), written
        self.measured: Measured | None = None
        # Its own, or those that it takes from an earlier study.
        self.headers: Sequence[Statement] = script.statements

    @property
    def text_by_itself(self) -> str:
        """The text with all that it takes from earlier studies."""
        headers: list[Statement] = [it for it in self.headers if not isinstance(it, HandSize | Comment)]
        headers += [HandSize(self.shuffles.size)] if self.shuffles.size else []
        lines = (f"{heading}: {'; '.join(it.text for it in said)}" for heading, said in self.written.phrases.items())
        return "\n".join([*map(write_statement, headers), *lines])

    @property
    def unit(self) -> str:
        """What its gain is counted in. A call gains in the score."""
        return "points" if self.study.verb == "call" else self.shuffles.rules.unit

    def blame(self, found: Fault, phrase: StudyPhrase | None = None) -> None:
        """By default it is the advised move that is at fault."""
        self.problems.append(Problem(found, (phrase or self.written.phrases[self.study.verb][0]).place))

    def blame_obstacle(self, cases: int, deals: int) -> None:
        """Says that it applies too seldom, and which of its words are most to blame."""
        obstacle, phrases = worst_obstacle(self.study, self.shuffles, min(deals, 2 * BATCH)), self.written.phrases
        named = [it for it in phrases.get("when", ()) if it.meaning == obstacle] or phrases[str(obstacle)]
        key = "no-cases.few" if cases else "no-cases"
        self.blame(fault(key, word=named[0].text, n=cases, deals=deals), named[0])


def read_studies(texts: Iterable[Text], own: OwnVersions) -> list[StudyVerdict]:
    """Nothing is measured yet. A study that names no game has the table of the one before it."""
    verdicts: list[StudyVerdict] = []
    for text in texts:
        if not text.problem and all(line.strip()[:1] in ("", "#") for line in text.lines):
            continue
        earlier = verdicts[-1] if verdicts else None
        verdicts.append(verdict := StudyVerdict(text, read_study(text, earlier.written if earlier else None), own))
        try:
            if verdict.ok:
                _set_table(verdict, earlier)
        except HaltError as halt:
            has_place = halt.index < len(verdict.script.statements)
            place = verdict.script.place(halt.index, halt.part) if has_place else None
            verdict.problems.append(Problem(halt.fault, place or verdict.written.phrases[verdict.study.verb][0].place))
    return verdicts


def _set_table(verdict: StudyVerdict, earlier: StudyVerdict | None) -> None:
    verdict.study, statements = verdict.written.study(), verdict.script.statements
    for index, said in enumerate(statements):
        if not isinstance(said, Header | HandSize | Comment):
            raise HaltError(fault("misplaced.in-study"), index)
    passage = next(passages(statements))
    size = cards.size if (cards := passage.said(HandSize)) else None
    if earlier and not any(isinstance(it, GameId | Rule | Players) for it in statements):
        if not earlier.ok:
            raise HaltError(fault("missing-header.earlier-study"), len(statements))
        verdict.game, verdict.rules, verdict.language = earlier.game, earlier.rules, earlier.language
        kept = (it for it in earlier.headers if not isinstance(it, Title | Before))
        verdict.headers = [*kept, *(it for it in statements if type(it) is Before)]
        verdict.shuffles = earlier.shuffles._replace(size=earlier.shuffles.size if size is None else size)
    else:
        rules = read_headers(verdict, passage)
        verdict.shuffles = Shuffles(rules.game, rules.house_rules, len(rules.table.seats), verdict.script.own, size)
    if size is not None and size not in (sizes := verdict.shuffles.rules.schedule):
        raise HaltError(
            fault("hand-size.study", allowed=sorted(set(sizes)), found=size), passage.facts["cards"], "value"
        )
    for index, said in enumerate(statements):
        if type(said) is Before:
            _set_totals(verdict, said, index)


def _set_totals(verdict: StudyVerdict, before: Before, index: int) -> None:
    rules, study = verdict.shuffles.rules, verdict.study
    totals, own = totals_in(rules.table, before, index), rules.table.columns.side_of[rules.table.usual_seat]
    if study.totals:
        raise HaltError(fault("repeated.study", word="before"), index)
    if study.verb != "call" or not study.other:
        raise HaltError(fault("misplaced.totals-without-calls"), index)
    if not rules.target or rules.goes_out_at_once or rules.won_already(totals):
        raise HaltError(fault("misplaced.totals-without-target"), index)
    verdict.study = study._replace(totals=totals[own:] + totals[:own])


def checked_studies(texts: Iterable[Text], own: OwnVersions, budget: int | None) -> Iterator[StudyVerdict]:
    is_put_off = is_hurried() or os.environ.get(STUDIES_VARIABLE) == "cached"
    for verdict in read_studies(texts, own):
        if verdict.ok and (not is_put_off or is_measured(verdict.study, verdict.shuffles)):
            measure_study(verdict, budget)
        yield verdict


def measure_study(verdict: StudyVerdict, budget: int | None, nodes: int | None = None) -> None:
    """Notes the figures in a verdict that is ``ok``, and whatever is wrong with them.

    ``nodes`` rations the work. It raises ``RationSpentError`` if they give too few cases to go by.
    """
    try:
        with rationed(nodes) if nodes else nullcontext():
            measured = measure(verdict.study, verdict.shuffles, budget)
    except UnsolvedError as error:
        verdict.blame(error.fault)
        return
    if measured.cases < FEWEST_CASES and not measured.is_whole:
        raise RationSpentError
    if measured.cases < FEWEST_CASES:
        with rationed(nodes) if nodes else nullcontext():
            verdict.blame_obstacle(measured.cases, measured.deals)
        return
    verdict.measured, expected = measured, verdict.written.phrases.get("expect")
    if measured.is_whole and (gain := measured.figures.get("gain")) and (gain.low > 0) == bool(expected):
        facts = {"gain": gain.value, "low": gain.low, "high": gain.high}
        verdict.blame(
            fault("wrong-expect.gains" if expected else "no-gain", **facts), expected[0] if expected else None
        )
