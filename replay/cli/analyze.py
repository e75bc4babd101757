"""``replay analyze``."""

import json
import sys
from collections.abc import Sequence
from itertools import count

import click

from replay.analysis.solver import DEFAULT_BUDGET, has_solver, solvable, unsolved
from replay.cli import game_options, options
from replay.cli.loading import script_file, verified
from replay.cli.printing import Printer
from replay.cli.progress_bar import ProgressBar
from replay.cli.sheet_options import sheet_options
from replay.cli.terminal import in_utf8
from replay.core.deal import Deal
from replay.core.problems import fault
from replay.i18n import Speaker, faults, speaker_for
from replay.notation.statements import Statement
from replay.reports.analysis import Analysis, analyse, as_data, describe, turns_of


@click.command("analyze")
@script_file
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text", help="The form of the report.")
@click.option("--as", "seat", metavar="SEAT", help="Judge this player's calls and cards by what they could see.")
@click.option(
    "--layouts", type=click.IntRange(1, 1_000_000), metavar="N", help="How many layouts `--as` draws. [default: 1000]"
)
@click.option(
    "--inference",
    type=click.Choice(["club", "none"]),
    help="How `--as` reads the calls. [default: the script's, or club]",
)
@options.budget
@options.language
@sheet_options
def command(
    file: str,
    form: str,
    seat: str | None,
    layouts: int | None,
    inference: str | None,
    budget: int | None,
    language: str | None,
    given: tuple[Statement, ...],
) -> None:
    """Give every legal card's value, with open hands or from one player's seat."""
    if (layouts or inference) and seat is None:
        raise click.UsageError(f"--{'layouts' if layouts else 'inference'} goes with --as.")
    budget = budget or DEFAULT_BUDGET
    # A small budget asks for a quick analysis, and must not fail the script's own judgements.
    verdicts = verified(file, language, max(budget, DEFAULT_BUDGET), given)
    speaker = speaker_for(language or verdicts[0].language, *faults.DOMAINS, "commands", "analysis")
    if not has_solver():
        game_options.refuse(speaker, unsolved(budget))
    if seat is not None:
        from replay.cli.seat_report import review_as

        records = [record for verdict in verdicts for record in verdict.records]
        sys.exit(review_as(seat, records, layouts, budget, inference, form, speaker))
    deals = [record.deal for verdict in verdicts for record in verdict.records]
    if deals and all(len(deal.sides) > 2 for deal in deals):
        game_options.refuse(speaker, fault("analysis.sides", n=len(deals[0].sides)), status=1)
    analyses = _analysed(deals, budget, speaker)
    if form == "json":
        report = {"version": 1, "open_hands": True, "budget": budget, "deals": list(map(as_data, analyses))}
        in_utf8(sys.stdout).write(f"{json.dumps(report, ensure_ascii=False)}\n")
    else:
        _print(Printer(speaker), analyses, budget)
    skipped = [analysis.skipped for analysis in analyses]
    sys.exit(1 if "sides" in skipped else 2 if all(skipped) else 0)


def _analysed(deals: Sequence[Deal], budget: int, speaker: Speaker) -> list[Analysis]:
    done = count(1)
    with ProgressBar(speaker, sum(len(turns_of(deal)) for deal in deals if solvable(deal))) as bar:
        return [analyse(deal, budget, lambda: bar.update(next(done), len(deals))) for deal in deals]


def _print(printer: Printer, analyses: Sequence[Analysis], budget: int) -> None:
    speaker = printer.speaker
    printer.paragraph(speaker.say("analysis.open-hands"))
    for place, analysis in enumerate(analyses, 1):
        if len(analyses) > 1:
            printer.heading(speaker.say("analysis.deal", number=analysis.deal.setup.number or place), "=")
        opening, table, verdict = describe(analysis, speaker, budget)
        printer.paragraph(opening)
        if table:
            printer.table(table)
            printer.heading(speaker.say("analysis.turning-points"))
        for paragraph in verdict:
            printer.paragraph(paragraph)
