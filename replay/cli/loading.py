"""Reads the one file that a command such as ``render`` works on."""

import sys
from collections.abc import Sequence

import click

from replay.cli.terminal import display_of
from replay.notation.statements import Statement
from replay.reports.summary import Summary
from replay.reports.text import format_result
from replay.runner import Checker
from replay.runner.file_verdicts import fault_of, verdicts_in_file
from replay.verify import Verdict

script_file = click.argument("file", type=click.Path(exists=True, dir_okay=False, readable=False, allow_dash=True))


def verified(
    file: str, language: str | None = None, budget: int | None = None, given: Sequence[Statement] = ()
) -> list[Verdict]:
    """The file's scripts. Shows their problems on standard error, and exits as ``check`` would unless all verify."""
    checker, summary = Checker(language or "en", budget), Summary()
    try:
        found = list(verdicts_in_file(file, budget, given))
        results = list(checker.at_least_one(checker.results(found, file), file))
    except OSError as error:
        found, results = [], [checker.failure(file, fault_of(error, file))]
    for result in results:
        summary.add(result)
        sys.stderr.write(format_result(result, display_of(sys.stderr)))
    if summary.errors:
        raise SystemExit(summary.exit_status)
    return [verdict for verdict in found if verdict.script.statements]  # the rest are a lesson's warnings
