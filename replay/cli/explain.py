"""``replay explain``."""

import io
from textwrap import indent

import click

from replay import rulebook
from replay.cli import game_options, options
from replay.cli.printing import Printer
from replay.core.problems import ALL_CODES, CODES, fault, nearest
from replay.i18n import faults, speaker_for
from replay.notation.source import read_texts
from replay.reports.results import Result
from replay.reports.text import format_result
from replay.runner import Checker
from replay.runner.file_verdicts import verdicts_in_text
from replay.runner.script_verdicts import verdicts


@click.command("explain")
@click.argument("code", required=False)
@options.language
def command(code: str | None, language: str | None) -> None:
    """Give the rule behind a code, with an example."""
    speaker = speaker_for(language or "en", *faults.DOMAINS, *rulebook.DOMAINS, "commands")
    if code is None:
        _print_codes(Printer(speaker))
    elif (code := code.lower()) in ALL_CODES:
        _print_code(Printer(speaker), code)
    else:
        game_options.refuse(speaker, fault("call.unknown-code", word=code, hint=nearest(code, ALL_CODES)))


def _print_codes(printer: Printer) -> None:
    speaker = printer.speaker
    for group, codes in CODES.items():
        printer.heading(speaker.say(f"explain.group.{group}"))
        printer.table(
            [(speaker.show(code, "code"), rulebook.explain(code, speaker).title) for code in codes], has_head=False
        )
    printer.paragraph(speaker.say("explain.more"))


def _print_code(printer: Printer, code: str) -> None:
    speaker = printer.speaker
    title, text, example, kind = rulebook.explain(code, speaker)
    printer.heading((f"{code}: ", *title), "=")
    printer.paragraph(text)
    printer.paragraph(speaker.say(f"explain.example.{kind}"))
    printer.verbatim(indent("\n".join(map(printer.display.show, example.splitlines())), "    "))
    if results := _checked(example, kind, Checker(speaker.language)):
        printer.paragraph(speaker.say("explain.gives"))
        printer.verbatim("".join(format_result(result, printer.display) for result in results).rstrip())


def _checked(example: str, kind: str, checker: Checker) -> list[Result]:
    """Nothing for an example that needs files of its own."""
    if kind == "lesson":
        results = checker.results(verdicts_in_text(example, "lesson.md"), "lesson.md")
        return list(checker.at_least_one(results, "lesson.md"))
    if kind in ("deal", "windows-1250"):
        file = io.BytesIO(example.encode("utf-8" if kind == "deal" else kind))
        return list(checker.results(verdicts(read_texts(file)), "example.deal"))
    return []
