"""Checks one file or text, and puts what it finds into the reader's language."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from replay.core.files import kind_of
from replay.core.problems import Fault, Place, Problem
from replay.core.settings import RuleError
from replay.core.version_file import OwnVersions
from replay.core.versions import version_of
from replay.i18n import Speaker, speaker_for
from replay.i18n.faults import DOMAINS
from replay.notation.statements import Statement
from replay.project import VERSION, version_in
from replay.reports.results import Result, diagnostic_of, result_of, strictly
from replay.runner.file_verdicts import fault_of, nothing_in, verdicts_in_file, verdicts_in_text, versions_for
from replay.verify import Verdict


class Checker(NamedTuple):
    """The settings of a check. ``budget`` is the nodes that the solver may search in a deal.

    A ``strict`` check counts each warning as an error. ``given`` are headers for any score sheet that lacks them.
    """

    language: str = "en"
    budget: int | None = None
    strict: bool = False
    given: tuple[Statement, ...] = ()

    @property
    def speaker(self) -> Speaker:
        return speaker_for(self.language, *DOMAINS, "reports")

    def results(self, verdicts: Iterable[Verdict], file: str) -> Iterator[Result]:
        speaker = self.speaker
        results = (result_of(verdict, file, speaker) for verdict in verdicts)
        return (strictly(result, speaker) for result in results) if self.strict else results

    def failure(self, file: str, fault: Fault) -> Result:
        """The result for a path that has no scripts to speak of."""
        problem = diagnostic_of(Problem(fault, Place(1, 1, 1, "")), self.speaker)
        return Result(file=file, line=1, game=None, deals=(), problems=(problem,))

    def file(self, file: str, own: OwnVersions | None = None) -> Iterator[Result]:
        """Only a lesson or a page without deals gives no result."""
        if kind_of(file) == VERSION and (text := version_in(Path(file))):
            yield self._version(file, text.game)
            return
        try:
            yield from self.results(verdicts_in_file(file, self.budget, self.given, own), file)
        except OSError as error:
            yield self.failure(file, fault_of(error, file))

    def _version(self, file: str, game: str) -> Result:
        """A version's file is checked even if no script names it."""
        try:
            version_of(game, versions_for(file))
        except RuleError as error:
            return self.failure(file, error.fault)
        return Result(file=file, line=1, game=game, deals=(), problems=())

    def at_least_one(self, results: Iterator[Result], file: str) -> Iterator[Result]:
        """The results, and then an error if none of them is a script's."""
        has_script = False
        for result in results:
            has_script |= not is_only_a_warning(result)
            yield result
        if not has_script:
            yield self.failure(file, nothing_in(file))


def is_only_a_warning(result: Result) -> bool:
    """Whether it is a warning that belongs to no script, and so no sign that anything was checked."""
    return result.game is None and bool(result.problems) and result.ok


def check_file(path: str | os.PathLike[str], *, language: str = "en", budget: int | None = None) -> Iterator[Result]:
    """A result for each script. A file that is missing, unreadable or without deals gives one with that error."""
    checker, file = Checker(language, budget), os.fspath(path)
    return checker.at_least_one(checker.file(file), file)


def check_text(text: str, *, file: str = "<text>", language: str = "en", budget: int | None = None) -> Iterator[Result]:
    """As ``check_file``, for a file of this name that held this text."""
    checker = Checker(language, budget)
    return checker.at_least_one(checker.results(verdicts_in_text(text, file, budget), file), file)
