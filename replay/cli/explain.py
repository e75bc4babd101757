"""``replay explain``."""

import io
from textwrap import indent

import click

from replay import rulebook
from replay.checking import Checker
from replay.checking.reading import verdicts_in_text
from replay.checking.scripts import verdicts
from replay.cli import choosing, options
from replay.cli.printing import Printer
from replay.narration import diagnosis, speaker
from replay.notation.source import read_texts
from replay.problems import ALL_CODES, CODES, fault, nearest
from replay.reports.results import Result
from replay.reports.text import format_result


@click.command("explain")
@click.argument("code", required=False)
@options.language
def command(code: str | None, language: str | None) -> None:
    """Give the rule behind a code, with an example."""
    voice = speaker(language or "en", *diagnosis.DOMAINS, *rulebook.DOMAINS, "commands")
    if code is None:
        _print_codes(Printer(voice))
    elif (code := code.lower()) in ALL_CODES:
        _print_code(Printer(voice), code)
    else:
        choosing.refuse(voice, fault("call.unknown-code", word=code, hint=nearest(code, ALL_CODES)))


def _print_codes(printer: Printer) -> None:
    voice = printer.speaker
    for group, codes in CODES.items():
        printer.heading(voice.say(f"explain.group.{group}"))
        printer.table(
            [(voice.show(code, "code"), rulebook.explain(code, voice).title) for code in codes], has_head=False
        )
    printer.paragraph(voice.say("explain.more"))


def _print_code(printer: Printer, code: str) -> None:
    voice = printer.speaker
    title, text, example, kind = rulebook.explain(code, voice)
    printer.heading((f"{code}: ", *title), "=")
    printer.paragraph(text)
    printer.paragraph(voice.say(f"explain.example.{kind}"))
    printer.verbatim(indent("\n".join(map(printer.display.show, example.splitlines())), "    "))
    if results := _checked(example, kind, Checker(voice.language)):
        printer.paragraph(voice.say("explain.gives"))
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
