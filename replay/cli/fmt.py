"""``replay fmt``."""

import io
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import click

from replay.cli import options
from replay.cli.saving import save
from replay.cli.terminal import Output, display_of, say
from replay.core.files import LESSON, SCRIPTS, kind_of
from replay.core.problems import Fault, fault
from replay.formats.clean_form import format_texts
from replay.notation.source import read_texts
from replay.reports.results import Result
from replay.reports.summary import Summary
from replay.reports.text import format_result
from replay.runner import Checker
from replay.runner.file_verdicts import STDIN, fault_of, opened, versions_for
from replay.runner.paths import Found, find
from replay.runner.readers import READERS


@click.command("fmt")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--check", is_flag=True, help="Change nothing, and exit with 1 if a file would change.")
@click.option("--fill", is_flag=True, help="Write in the claims: each trick's winner, and the result of each deal.")
@options.language
@options.budget
def command(paths: tuple[str, ...], check: bool, fill: bool, language: str | None, budget: int | None) -> None:
    """Rewrite scripts in the clean spelling, keeping every note and comment.

    A PATH is a .deal file, a folder, or - to read standard input and print the result.
    """
    formatter = _Formatter(Checker(language or "en", budget), check=check, fill=fill)
    for path in paths:
        for found in find(path, [SCRIPTS]) or [Found(path, fault=fault("nothing-to-check.no-scripts"))]:
            formatter.format(found)
    if paths != (STDIN,):
        say(formatter.closing_line())
    sys.exit(formatter.exit_status)


class _Formatter:
    """Deals with one file after another, and says on standard error what became of each."""

    def __init__(self, checker: Checker, *, check: bool, fill: bool) -> None:
        self._checker, self._check, self._fill = checker, check, fill
        self._problems = Summary()
        self._fates = Counter[str]()

    @property
    def exit_status(self) -> int:
        return self._problems.exit_status or int(bool(self._fates["left"] or self._fates["untidy"]))

    def closing_line(self) -> str:
        speaker = self._checker.speaker
        fates = [speaker.say(f"format.{fate}", n=count) for fate, count in sorted(self._fates.items())]
        return speaker.text("format.closing", fates=fates)

    def format(self, found: Found) -> None:
        self._fates[self._fate_of(found)] += 1

    def _fate_of(self, found: Found) -> str:
        file = found.file
        if problem := found.fault or _refusal(found):
            return self._refuse(file, problem)
        try:
            with opened(file) as stream:
                old = stream.read()
        except OSError as error:
            return self._refuse(file, fault_of(error, file))
        texts, own = read_texts(io.BytesIO(old)), versions_for(file)
        text, verdicts = format_texts(texts, fill=self._fill, budget=self._checker.budget, own=own)
        self._show(self._checker.results(verdicts, file))
        if file == STDIN and not self._check:
            _print(old if text is None else text.encode())  # an editor that pipes its buffer through loses nothing
        if text is None:
            return self._refuse(file, fault("limit.formatted")) if all(verdict.ok for verdict in verdicts) else "left"
        return "tidy" if text.encode() == old else self._change(file, text.encode())

    def _change(self, file: str, new: bytes) -> str:
        speaker = self._checker.speaker
        if self._check:
            say(speaker.text("format.would-change", file=file))
            return "untidy"
        try:
            if file != STDIN:
                save(Path(file), new)
        except OSError as error:
            say(speaker.text("format.unwritable", file=file, reason=error.strerror))
            return "left"
        return "changed"

    def _refuse(self, file: str, problem: Fault) -> str:
        self._show([self._checker.failure(file, problem)])
        return "left"

    def _show(self, results: Iterable[Result]) -> None:
        for result in results:
            self._problems.add(result)
            click.echo(
                format_result(result, display := display_of(sys.stderr)), nl=False, err=True, color=display.colour
            )


def _refusal(found: Found) -> Fault | None:
    if kind_of(found.file) in (
        LESSON,
        *READERS,
    ):  # headings and quotations would pass for comments and notes
        return fault("nothing-to-check.not-script")
    return fault("unreadable.special") if found.size is None and found.file != STDIN else None


def _print(content: bytes) -> None:
    output = Output("latin-1")  # which gives each byte as it is
    output.write(content.decode("latin-1"), flush=True)
