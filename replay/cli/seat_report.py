"""``replay analyze --as``."""

import json
import sys
from collections.abc import Sequence
from functools import partial

from replay import commentary
from replay.analysis.judge import FULL, Appraisal, Effort
from replay.cli import game_options
from replay.cli.printing import Printer
from replay.cli.progress_bar import ProgressBar
from replay.cli.terminal import in_utf8
from replay.commentary.teacher import Teacher
from replay.core.moves import Move
from replay.core.problems import fault
from replay.core.table import Seat, Table
from replay.i18n import Sentence, Speaker, speaker_for
from replay.notation.scanner import Scanner
from replay.reports.seat_review import SeatReview, as_data, entries, review
from replay.verify.verdict import Record


def review_as(
    name: str,
    records: Sequence[Record],
    layouts: int | None,
    budget: int,
    inference: str | None,
    form: str,
    speaker: Speaker,
) -> int:
    """Prints the review of one player's moves, and returns the exit status."""
    seats = [_seat(name, record.deal.table, speaker) for record in records]
    with ProgressBar(speaker, None):
        reviews = [
            review(record, seat, Effort(layouts) if layouts else FULL, budget, inference)
            for record, seat in zip(records, seats, strict=True)
        ]
    if reviews and all(found.skipped == "sides" for found in reviews):
        game_options.refuse(speaker, fault("analysis.sides", n=len(reviews[0].deal.sides)), status=1)
    if form == "json":
        deals = [as_data(found, partial(_reason, speaker.language), speaker) for found in reviews]
        report = {"version": 1, "open_hands": False, "budget": budget, "deals": deals}
        in_utf8(sys.stdout).write(f"{json.dumps(report, ensure_ascii=False)}\n")
    else:
        _print(Printer(speaker), reviews)
    skipped = [found.skipped for found in reviews]
    return 1 if "sides" in skipped else 2 if all(skipped) else 0


def _reason(language: str, appraisal: Appraisal, move: Move | None) -> Sentence:
    teacher = Teacher(appraisal, speaker_for(language, *commentary.DOMAINS), is_own=False)
    return teacher.explain(move or teacher.advised).words


def _seat(name: str, table: Table, speaker: Speaker) -> Seat:
    """The seat may be spelt in any way that a script could."""
    scanner = Scanner(name, table.names if table.named else ())
    if (seat := table.seat_named.get(scanner.seat() or name)) is None or scanner.peek():
        game_options.refuse(speaker, fault("unknown-seat", word=name, seats=table.names))
    return seat


def _print(printer: Printer, reviews: Sequence[SeatReview]) -> None:
    speaker = printer.speaker
    printer.paragraph(speaker.say("review.method"))
    for place, found in enumerate(reviews, 1):
        deal = found.deal
        if len(reviews) > 1:
            printer.heading(speaker.say("analysis.deal", number=deal.setup.number or place), "=")
        if found.skipped:
            key = "analysis.skipped.sides" if found.skipped == "sides" else f"review.skipped.{found.skipped}"
            printer.paragraph(speaker.say(key, n=len(deal.sides), player=deal.table.names[found.seat]))
        for heading, verdict, reason, table in entries(found, partial(_reason, speaker.language), speaker):
            printer.heading(heading)
            printer.paragraph(verdict)
            if reason:
                printer.paragraph(reason)
            if table:
                printer.table(table)
