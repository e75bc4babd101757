"""Scripts as pytest items. They are found when pytest collects and verified when it runs, so xdist shares the work."""

import warnings
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeAlias

import pytest

from replay.core.files import LESSON, RST, STUDY, is_sought, kind_of
from replay.core.problems import fault
from replay.i18n import LANGUAGES
from replay.notation.script import Script
from replay.notation.statements import Credit, GameId, Language, Title
from replay.reports.display import printable
from replay.reports.results import Result
from replay.reports.text import format_diagnostic, format_result, id_note
from replay.runner.checker import Checker
from replay.runner.file_verdicts import fault_of, nothing_in, scripts_in_file, verdicts_in_file
from replay.runner.optional_files import TEXT, is_included, seems_to_hold_a_deal
from replay.runner.readers import READERS, holds_a_sheet
from replay.runner.script_verdicts import verdict_of
from replay.verify import Verdict

# A script, the way to its verdict, and whether it is more than the warnings of a lesson with no deal.
_Listed: TypeAlias = tuple[Script, Callable[[], Verdict], bool]


class DealWarning(UserWarning):
    """A script verifies, but has a warning."""


class Deals:
    """The plugin, once it is asked for."""

    def __init__(self, config: pytest.Config) -> None:
        self.checker = Checker(config.getoption("deals_lang"), config.getoption("deals_budget"), _is_strict(config))
        self.include = [*config.getoption("deals_include"), *config.getini("deals_include")]
        if self.checker.language not in LANGUAGES:
            raise pytest.UsageError(f"--deals-lang is one of {', '.join(LANGUAGES)}")
        if self.checker.budget is not None and self.checker.budget < 1:
            raise pytest.UsageError("--deals-budget is at least 1")

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        is_named = parent.session.isinitpath(file_path) and _is_ours_if_named(file_path)
        is_asked_for = is_named or is_included(file_path, parent.config.rootpath, self.include)
        if not (is_asked_for or is_sought(file_path) or holds_a_sheet(file_path)):
            return None
        return DealFile.from_parent(parent, path=file_path, checker=self.checker)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, session: pytest.Session, items: list[pytest.Item]) -> None:
        """Other tests may pass, but ``--deals`` that finds no deal must not. ``--lf`` may rightly find none."""
        config = session.config
        is_required = config.getoption("deals") and not config.getoption("lf", False)
        if is_required and not any(isinstance(item, ScriptItem) and item.is_script for item in items):
            failure = partial(self.checker.failure, " ".join(config.args), fault("nothing-to-check.folder"))
            items.append(ScriptItem.from_parent(session, name="deals", nodeid="deals", check=failure))


def _is_ours_if_named(path: Path) -> bool:
    """Text and reStructuredText may have been named for their doctests."""
    return seems_to_hold_a_deal(path) if kind_of(path) in (RST, *TEXT) else kind_of(path) in READERS


def _is_strict(config: pytest.Config) -> bool:
    """``--strict`` is pytest's own option, and holds for deals too. From pytest 9 on it is also a setting."""
    if config.getoption("deals_strict") or config.getini("deals_strict"):
        return True
    return bool(config.getini("strict") if pytest.version_tuple >= (9,) else config.getoption("strict", False))


class DealFile(pytest.File):
    def __init__(self, *, checker: Checker, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.checker = checker
        folder = self.config.invocation_params.dir
        self.file = str(self.path.relative_to(folder) if self.path.is_relative_to(folder) else self.path)

    def collect(self) -> Iterator[pytest.Item]:
        """Items are numbered, not named for their lines, so that ``--lf`` still knows them after an edit."""
        try:
            found = list(self._in_lesson() if kind_of(self.path) in (LESSON, STUDY) else self._in_scripts())
            is_empty = not any(is_script for _, _, is_script in found) and self.session.isinitpath(self.path)
            problem = nothing_in(self.file) if is_empty else None
        except OSError as error:
            found, problem = [], fault_of(error, self.file)
        if problem:
            yield ScriptItem.from_parent(self, name="script-1", check=partial(self.checker.failure, self.file, problem))
        for number, (script, find_verdict, is_script) in enumerate(found, 1 + bool(problem)):
            check = partial(self._check, find_verdict)
            item = ScriptItem.from_parent(self, name=f"script-{number}", check=check, line=script.line)
            item.is_script = is_script
            item.extra_keyword_matches.update(
                str(said[0]) for said in script.statements if isinstance(said, GameId | Title | Credit | Language)
            )
            yield item

    def _check(self, find_verdict: Callable[[], Verdict]) -> Result:
        return next(self.checker.results([find_verdict()], self.file))

    def _in_scripts(self) -> Iterator[_Listed]:
        for script in scripts_in_file(str(self.path)):
            yield (
                script,
                partial(verdict_of, script, self.checker.budget),
                bool(script.statements) or script.has_errors or script.is_blank,
            )

    def _in_lesson(self) -> Iterator[_Listed]:
        """A lesson is checked as a whole. To list its scripts, the solver, which is the slow part, need not run."""
        listed = list(verdicts_in_file(str(self.path), budget=1))
        for position, verdict in enumerate(listed):
            is_script = bool(verdict.script.statements) or not verdict.ok
            yield verdict.script, partial(self._from_lesson, position, len(listed)), is_script

    def _from_lesson(self, position: int, count: int) -> Verdict:
        if len(self._lesson) != count:
            pytest.fail(f"{self.file} has changed since it was collected", pytrace=False)
        return self._lesson[position]

    @cached_property
    def _lesson(self) -> list[Verdict]:
        return list(verdicts_in_file(str(self.path), self.checker.budget))


class ScriptItem(pytest.Item):
    is_script = True

    def __init__(self, *, check: Callable[[], Result], line: int = 1, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.check, self.line = check, line
        self.add_marker("deal")

    def runtest(self) -> None:
        result = self.check()
        if not result.ok:
            pytest.fail(format_result(result).rstrip(), pytrace=False)
        for problem in result.problems:
            said = format_diagnostic(result.file, problem, note=id_note(result.id))
            warnings.warn_explicit(said, DealWarning, str(self.path), problem.line)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.line - 1, f"{printable(self.path.name)}:{self.line}"
