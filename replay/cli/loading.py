"""Reads the one file that a command such as ``render`` works on."""

import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import click

from replay.cli.terminal import display_of
from replay.core.problems import fault
from replay.notation.source import read_texts
from replay.notation.statements import Statement
from replay.reports.results import Result
from replay.reports.summary import Summary
from replay.reports.text import format_result
from replay.runner import Checker
from replay.runner.file_verdicts import fault_of, opened, verdicts_in_file, versions_for
from replay.verify import Verdict

if TYPE_CHECKING:
    from replay.verify.study_check import StudyVerdict

script_file = click.argument("file", type=click.Path(exists=True, dir_okay=False, readable=False, allow_dash=True))


def verified(
    file: str, language: str | None = None, budget: int | None = None, given: Sequence[Statement] = ()
) -> list[Verdict]:
    """The file's scripts. Shows their problems on standard error, and exits as ``check`` would unless all verify."""
    checker = Checker(language or "en", budget)
    try:
        found = list(verdicts_in_file(file, budget, given))
        results = list(checker.at_least_one(checker.results(found, file), file))
    except OSError as error:
        found, results = [], [checker.failure(file, fault_of(error, file))]
    _tell(results)
    return [verdict for verdict in found if verdict.script.statements]  # the rest are a lesson's warnings


def studies_in(file: str, language: str | None) -> list["StudyVerdict"]:
    """The file's studies, not yet measured. It exits as ``verified`` does unless all can be read."""
    from replay.verify.study_check import read_studies

    checker, found = Checker(language or "en"), []
    try:
        with opened(file) as stream:
            found = read_studies(read_texts(stream), versions_for(file))
    except OSError as error:
        _tell([checker.failure(file, fault_of(error, file))])
    _tell(checker.results(found, file) if found else [checker.failure(file, fault("nothing-to-check.study"))])
    return found


def tell_problems(verdicts: Iterable[Verdict], file: str, checker: Checker) -> None:
    """Shows them on standard error, and exits if any is an error."""
    _tell(checker.results(verdicts, file))


def _tell(results: Iterable[Result]) -> None:
    summary = Summary()
    for result in results:
        summary.add(result)
        sys.stderr.write(format_result(result, display_of(sys.stderr)))
    if summary.errors:
        raise SystemExit(summary.exit_status)
