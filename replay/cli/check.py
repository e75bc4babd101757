"""``replay check``."""

import sys

import click

from replay.cli import options
from replay.cli.progress_bar import ProgressBar
from replay.cli.sheet_options import sheet_options
from replay.cli.terminal import Output, TroubleError, is_interactive, say
from replay.core.workers import WorkerLostError
from replay.notation.statements import Statement
from replay.reports import FORMATS, reporter_class
from replay.reports.summary import Summary
from replay.runner import Checker
from replay.runner.run import Run


@click.command("check")
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--format", "form", type=click.Choice(FORMATS), default="text", show_default=True, help="Of the report.")
@click.option(
    "--jobs",
    "-j",
    type=click.IntRange(min=0),
    metavar="N",
    help="Check in N processes, or with 0 in one for each core, as a large input is by default.",
)
@click.option(
    "--include",
    multiple=True,
    metavar="GLOB",
    help="In a folder, also check the files that fit, such as '*.html'. May be given more than once.",
)
@options.strict
@options.language
@options.budget
@sheet_options
def command(
    paths: tuple[str, ...],
    form: str,
    jobs: int | None,
    include: tuple[str, ...],
    strict: bool,
    language: str | None,
    budget: int | None,
    given: tuple[Statement, ...],
) -> None:
    """Verify deals, move by move.

    A PATH is a .deal file, a lesson (.md), a page (.html, .rst, .txt), a game log (.json, .jsonl), a score sheet
    (.csv), a folder, or - for standard input. Without one, the current folder is checked.
    """
    checker = Checker(language or "en", budget, strict, given)
    try:
        summary = _check(Run(paths or ["."], checker, include), form, jobs)
    except KeyboardInterrupt:
        say(checker.speaker.text("report.interrupted"))
        raise
    except WorkerLostError as error:
        raise TroubleError(checker.speaker.text("report.worker-lost")) from error
    sys.exit(summary.exit_status)


def _check(run: Run, form: str, jobs: int | None) -> Summary:
    output, summary = Output(None if form == "text" else "utf-8"), Summary(run.passed_over)
    shares_screen = is_interactive(sys.stdout)
    with ProgressBar(run.checker.speaker, run.size) as progress:

        def write(text: str) -> None:
            if shares_screen:
                progress.hide()
            output.write(text)

        report = reporter_class(form)(write, run.checker.speaker, output.display)
        for result in run.results(jobs):
            summary.add(result)
            report.add(result)
            progress.update(run.done, summary.deals)
            if output.closed and summary.errors:  # only the exit status is left to tell, and it is known
                break
        report.finish(summary)
    output.flush()
    return summary
