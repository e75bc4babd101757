"""Checking and rendering, for programs."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from replay import runner
from replay.reports.results import Diagnostic, Result
from replay.runner.file_verdicts import verdicts_in_file, verdicts_in_text
from replay.verify import Verdict


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    """A result for each script that was checked. It is true only if all of them verify."""

    results: tuple[Result, ...]

    @property
    def ok(self) -> bool:
        return all(result.ok for result in self.results)

    @property
    def problems(self) -> tuple[Diagnostic, ...]:
        return tuple(problem for result in self.results for problem in result.problems)

    def __bool__(self) -> bool:
        return self.ok

    def __str__(self) -> str:
        return "\n".join(
            f"{result.file}:{problem.line}:{problem.column}: {problem.severity}[{problem.code}]: {problem.message}"
            for result in self.results
            for problem in result.problems
        )


class CheckError(ValueError):
    """A script that had to verify, and doesn't."""

    def __init__(self, report: Report) -> None:
        super().__init__(report)
        self.report = report


def report_on(verdicts: Iterable[Verdict], file: str, language: str | None) -> Report:
    checker = runner.Checker(language or "en")
    return Report(results=tuple(checker.at_least_one(checker.results(verdicts, file), file)))


def check(text: str, *, language: str = "en", budget: int | None = None) -> Report:
    """Check the scripts in a text. ``budget`` is the nodes that the solver may search in a deal."""
    return Report(results=tuple(runner.check_text(text, language=language, budget=budget)))


def check_file(path: str | os.PathLike[str], *, language: str = "en", budget: int | None = None) -> Report:
    """Check a file of scripts, a lesson or a published page. One that can't be read is a problem in the report."""
    return Report(results=tuple(runner.check_file(path, language=language, budget=budget)))


def render(text: str, *, language: str | None = None, analysis: bool = True, budget: int | None = None) -> str:
    """The walkthrough, as one self-contained HTML page, by default in the script's language. Raises ``CheckError``."""
    return _page(list(verdicts_in_text(text, "<text>", budget)), "<text>", language, analysis, budget)


def render_file(
    path: str | os.PathLike[str], *, language: str | None = None, analysis: bool = True, budget: int | None = None
) -> str:
    """As ``render``, for a file. Raises ``OSError`` if it can't be read."""
    file = os.fspath(path)
    return _page(list(verdicts_in_file(file, budget)), file, language, analysis, budget)


def _page(verdicts: Sequence[Verdict], file: str, language: str | None, analysis: bool, budget: int | None) -> str:
    from replay.walkthrough import render_page  # brings in jinja2 and markdown-it

    if not (report := report_on(verdicts, file, language)):
        raise CheckError(report)
    scripts = [verdict for verdict in verdicts if verdict.script.statements]  # the rest are a lesson's warnings
    return render_page(scripts, language=language, analysis=analysis, budget=budget)
