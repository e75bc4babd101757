"""``replay find``."""

from collections.abc import Iterator
from itertools import islice

import click

from replay.analysis.layouts import UnsolvedError
from replay.analysis.solver import DEFAULT_BUDGET
from replay.analysis.studies.teaching import DealSearch, TeachingDeal
from replay.cli import options
from replay.cli.loading import script_file, studies_in, tell_problems
from replay.cli.progress_bar import ProgressBar
from replay.cli.terminal import Output, say
from replay.core.problems import fault
from replay.i18n import speaker_for
from replay.lessons.study_lesson import lesson_draft, teaching_script
from replay.notation.layout import write_script
from replay.notation.source import split_texts
from replay.runner import Checker
from replay.verify import parse_with, verify
from replay.verify.study_check import StudyVerdict, measure_study

# How many promising deals in a row may be turned down.
_PATIENCE = 12


@click.command("find")
@script_file
@click.option("--count", type=click.IntRange(1, 100), default=3, metavar="N", help="How many deals. [default: 3]")
@click.option("--unlucky", is_flag=True, help="Find deals in which the advice is right, and loses as the cards lie.")
@click.option("--lesson", is_flag=True, help="Print the draft of a whole lesson, in Markdown.")
@click.option(
    "--study", "number", type=click.IntRange(min=1), default=1, metavar="N", help="Which of the file's studies."
)
@click.option("--seed", type=click.IntRange(0, 10**6), default=0, metavar="N", help="Another seed gives other deals.")
@options.budget
@options.language
def command(
    file: str, count: int, unlucky: bool, lesson: bool, number: int, seed: int, budget: int | None, language: str | None
) -> None:
    """Print deals that teach a rule of thumb, the clearest first.

    FILE is a study. In each deal South's advised move is sound, and the other move is an unsound side line.
    """
    if number > len(studies := studies_in(file, language)):
        raise click.BadParameter(f"the file has only {len(studies)}.", param_hint="--study")
    study = studies[number - 1]
    speaker, output, found = speaker_for(language or study.language, "studies"), Output("utf-8"), list[TeachingDeal]()
    if study.study.other is None and study.study.verb != "call":
        study.blame(fault("incomplete.study-line", word="instead of:"))
    elif lesson:
        with ProgressBar(speaker, None, "study.cases"):
            measure_study(study, budget)
    for deal in islice(_checked_deals(study, seed, budget, unlucky), count) if study.ok else ():
        if not lesson:
            output.write("\n---\n\n" * bool(found) + write_script(teaching_script(deal, study)), flush=True)
        found.append(deal)
    if found and lesson:
        output.write(lesson_draft(found, study, speaker), flush=True)
    if 0 < len(found) < count:
        say(speaker.text("find.fewer", found=len(found), n=count))
    tell_problems([study], file, Checker(speaker.language))


def _checked_deals(study: StudyVerdict, seed: int, budget: int | None, is_unlucky: bool) -> Iterator[TeachingDeal]:
    """Those whose scripts pass a strict check. If there is none, the study's verdict is given the reason."""
    assert study.rules is not None
    search, has_any = (
        DealSearch(study.study, study.shuffles, study.rules, budget or DEFAULT_BUDGET, is_unlucky=is_unlucky),
        False,
    )

    def passes(deal: TeachingDeal) -> bool:
        (text,) = split_texts(write_script(teaching_script(deal, study)))
        return not verify(parse_with(text, study.script.own), budget).problems

    try:
        for deal in search.found(seed, _PATIENCE, passes):
            has_any = True
            yield deal
    except UnsolvedError as error:
        study.blame(error.fault)
    if has_any or not study.ok:
        return
    if not search.cases:
        study.blame_obstacle(0, search.deals)
    else:
        reason = max(search.troubles, key=search.troubles.__getitem__, default="no-difference")
        study.blame(fault(f"no-cases.{reason}", deals=search.deals))
