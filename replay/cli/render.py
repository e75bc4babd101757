"""``replay render``."""

import os
import sys
from pathlib import Path

import click

from replay.cli import options
from replay.cli.loading import script_file, verified
from replay.cli.saving import save
from replay.cli.sheet_options import sheet_options
from replay.cli.terminal import mention_missing_solver, say
from replay.core.files import HTML, LESSON, SCRIPTS, kind_of
from replay.notation.statements import Statement
from replay.reports.display import printable
from replay.walkthrough import render_page

_STANDARD_STREAM = "-"


@click.command("render")
@script_file
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, readable=False, allow_dash=True),
    metavar="PAGE",
    help="Where to write the page; - prints it. By default the file's name with .html, in this folder.",
)
@options.language
@click.option("--no-analysis", is_flag=True, help="Leave out the open-hand analysis.")
@options.budget
@sheet_options
def command(
    file: str,
    output: str | None,
    language: str | None,
    no_analysis: bool,
    budget: int | None,
    given: tuple[Statement, ...],
) -> None:
    """Turn a script into a walkthrough: one HTML page that needs nothing else.

    A deal that doesn't verify is not rendered, and a page that is already there stays as it was.
    """
    if output is None:
        ending = ".walkthrough.html" if kind_of(file) == HTML else ".html"
        output = file if file == _STANDARD_STREAM else Path(file).stem + ending
    if _STANDARD_STREAM not in (file, output) and _same_file(file, output):
        raise click.UsageError(f"{printable(output)} is the script itself. Name another page with -o.")
    if not {SCRIPTS, LESSON}.isdisjoint(map(kind_of, (output, os.path.realpath(output)))):
        raise click.UsageError(f"{output} is the name of a script or a lesson. Name another page with -o.")
    verdicts = verified(file, language, budget, given)
    if not no_analysis:
        mention_missing_solver(language)
    page = render_page(verdicts, language=language, analysis=not no_analysis, budget=budget).encode()
    if output == _STANDARD_STREAM:
        sys.stdout.buffer.write(page)
        return
    try:
        save(Path(output), page)
    except OSError as error:
        raise click.UsageError(f"{printable(output)} can't be written: {error.strerror}.") from error
    say(f"Wrote {output}")


def _same_file(one: str, other: str) -> bool:
    try:
        return Path(one).samefile(other)
    except OSError:
        return False
