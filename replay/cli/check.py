"""``replay check``."""

import sys

import click

from replay.checking import Checker
from replay.checking.run import Run
from replay.cli import options
from replay.cli.terminal import display_of, in_utf8
from replay.reports import FORMATS, report_class
from replay.reports.summary import Summary


@click.command("check")
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--format", "form", type=click.Choice(FORMATS), default="text", help="The form of the report.")
@click.option("--jobs", "-j", type=click.IntRange(min=1), default=1, metavar="N", help="Check in N processes.")
@options.language
@options.budget
def command(paths: tuple[str, ...], form: str, jobs: int, language: str | None, budget: int | None) -> None:
    """Verify deals, move by move."""
    checker, summary = Checker(language or "en", budget), Summary()
    out = sys.stdout if form == "text" else in_utf8(sys.stdout)
    report = report_class(form)(out.write, checker.speaker, display_of(out))
    for result in Run(paths or ["."], checker).results(jobs):
        summary.add(result)
        report.add(result)
    report.finish(summary)
    sys.exit(summary.exit_status)
