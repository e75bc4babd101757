"""Reads the one file that a command such as ``render`` works on."""

import click

from replay.checking.scripts import verdicts
from replay.narration import speaker
from replay.narration.diagnosis import DOMAINS
from replay.notation.source import read_texts
from replay.reports.results import result_of
from replay.reports.text import format_diagnostic
from replay.verify import Verdict

script_file = click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True))


def verified(file: str, language: str | None = None, budget: int | None = None) -> list[Verdict]:
    """The file's scripts. Shows their problems on standard error, and exits with 1 unless all verify."""
    with click.open_file(file, "rb") as stream:
        found = list(verdicts(read_texts(stream), budget))  # type: ignore[arg-type]
    for verdict in found:
        for problem in result_of(verdict, file, speaker(language or "en", *DOMAINS)).problems:
            click.echo(f"{format_diagnostic(file, problem)}\n", err=True)
    if not all(verdict.ok for verdict in found):
        raise SystemExit(1)
    return found
