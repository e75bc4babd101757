"""``replay convert``."""

import sys
from collections.abc import Iterable, Iterator
from itertools import groupby

import click

from replay.cli import options
from replay.cli.forms import FORMS, print_all
from replay.cli.game_options import refuse
from replay.cli.loading import script_file
from replay.cli.sheet_options import sheet_options
from replay.cli.terminal import display_of, say
from replay.core.files import LESSON, kind_of
from replay.core.problems import Fault, fault
from replay.notation.scanner import Scanner
from replay.notation.statements import Claim, Note, Statement, Title
from replay.reports.results import Result
from replay.reports.summary import Summary
from replay.reports.text import format_result
from replay.runner import Checker
from replay.runner.checker import is_only_a_warning
from replay.runner.file_verdicts import fault_of, nothing_in, verdicts_in_file
from replay.runner.readers import READERS
from replay.verify import Verdict
from replay.verify.headings import with_headings, without_headings
from replay.verify.turning import turned

# A record has one place for each thing, so it can't hold these mistakes.
_OF_FORM = ("repeated", "misplaced")


@click.command("convert")
@script_file
@click.option("--to", "form", type=click.Choice(FORMS), help="The form to print. By default, scripts.")
@click.option("--south", metavar="SEAT", help="Turn the table, so that this player sits South.")
@options.language
@options.budget
@sheet_options
def command(
    file: str,
    form: str | None,
    south: str | None,
    language: str | None,
    budget: int | None,
    given: tuple[Statement, ...],
) -> None:
    """Print the deals of a file as scripts, or as a game log in JSON.

    FILE is any that `replay check` reads, such as a page, a game log or a score sheet. A deal that can be
    read is printed even if it is wrong, and its problems go to standard error.
    """
    converter = _Converter(file, Checker(language or "en", budget, given=given), south)
    form = form or (south and "script")
    print_all(converter.statements(form), form or "script")
    sys.exit(converter.summary.exit_status)


class _Converter:
    def __init__(self, file: str, checker: Checker, south: str | None) -> None:
        self._south = south
        self._file, self._checker, self.summary = file, checker, Summary()

    def statements(self, form: str | None) -> Iterator[list[Statement]]:
        """Those of each script that can be written in this form."""
        for verdict in self._verdicts(form):
            if verdict.script.has_errors or not verdict.script.statements:
                continue
            if form in (None, "script"):
                yield self._turned(_said_once(with_headings(verdict)), verdict)
            elif not any(problem.fault.code in _OF_FORM for problem in verdict.problems):
                yield self._turned(_said_once(without_headings(verdict)), verdict)

    def _turned(self, statements: list[Statement], verdict: Verdict) -> list[Statement]:
        if self._south is None or verdict.rules is None:
            return statements
        table, speaker = verdict.rules.table, self._checker.speaker
        if (seat := table.seat_named.get(Scanner(self._south, table.names).seat() or "")) is None:
            refuse(speaker, fault("unknown-seat", word=self._south, seats=table.names))
        if not table.named and any(isinstance(said, Note | Title) for said in statements):
            say(speaker.text("format.notes-not-turned"))
        return turned(statements, table, seat)

    def _verdicts(self, form: str | None) -> Iterator[Verdict]:
        file, checker = self._file, self._checker
        problem: Fault | None = nothing_in(file)
        try:
            for verdict in verdicts_in_file(file, checker.budget, checker.given):
                if problem and form is None and _is_script_already(verdict, file):
                    problem = fault("nothing-to-check.page")
                    break
                result = next(checker.results([verdict], file))
                problem = problem if is_only_a_warning(result) else None
                self._show(result)
                yield verdict
        except OSError as error:
            problem = fault_of(error, file)
        if problem:
            self._show(checker.failure(file, problem))

    def _show(self, result: Result) -> None:
        self.summary.add(result)
        sys.stderr.write(format_result(result, display_of(sys.stderr)))


def _is_script_already(verdict: Verdict, file: str) -> bool:
    """Text in which no other reader finds a deal is read as a script, so this may be mere prose."""
    return kind_of(file) not in (LESSON, *READERS) and bool(verdict.script.starts or verdict.script.is_blank)


def _said_once(statements: Iterable[Statement]) -> list[Statement]:
    """The reckoning on a page says some things twice, and a script need not."""
    kept: list[Statement] = []
    for is_claim, run in groupby(statements, lambda it: isinstance(it, Claim)):
        said = list(run)
        kept += dict.fromkeys(said) if is_claim else said
    return kept
