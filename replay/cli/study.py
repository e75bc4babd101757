"""``replay study``."""

import json
import sys

import click

from replay.cli import options
from replay.cli.loading import script_file, studies_in, tell_problems
from replay.cli.progress_bar import ProgressBar
from replay.cli.terminal import in_utf8
from replay.i18n import speaker_for
from replay.reports.study_figures import findings_of, study_as_data
from replay.runner import Checker
from replay.verify.study_check import measure_study


@click.command("study")
@script_file
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text", help="The form of the report.")
@options.budget
@options.language
@options.strict
def command(file: str, form: str, budget: int | None, language: str | None, strict: bool) -> None:
    """Measure a rule of thumb over many deals.

    FILE is a study. With several in it, JSON gives a line for each.
    """
    verdicts = studies_in(file, language)
    speaker = speaker_for(language or verdicts[0].language, "studies")
    for number, verdict in enumerate(verdicts, 1):
        with ProgressBar(speaker, None, "study.cases"):
            measure_study(verdict, budget)
        if verdict.measured and form == "json":
            in_utf8(sys.stdout).write(f"{json.dumps(study_as_data(verdict), ensure_ascii=False)}\n")
        elif verdict.measured:
            from replay.cli.printing import Printer

            printer = Printer(speaker)
            if len(verdicts) > 1:
                printer.verbatim(
                    "\n" * (number > 1) + speaker.text("study.number", number=number, line=verdict.script.line)
                )
            for sentence in findings_of(verdict, speaker):
                printer.paragraph(sentence)
    tell_problems(verdicts, file, Checker(speaker.language, strict=strict))
