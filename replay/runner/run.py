"""Checks many paths. The work is cut into the same small tasks whether one process does it or several."""

import os
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import chain
from pathlib import Path

from replay.core.files import LESSON, STUDY, kind_of
from replay.core.problems import Fault, fault
from replay.core.version_file import OwnVersions
from replay.core.workers import cores
from replay.notation.script import Script, Unread
from replay.project import VERSION, own_versions
from replay.reports.results import Result
from replay.runner.checker import Checker, is_only_a_warning
from replay.runner.file_verdicts import STDIN, fault_of, nothing_in, opened, versions_for
from replay.runner.optional_files import seems_to_hold_a_deal
from replay.runner.paths import Found, find
from replay.runner.readers import read_file
from replay.runner.script_verdicts import script_of, verdict_of
from replay.runner.tasks import TASK_SIZE, Task, batches, done_in_order

_STATEMENT_BYTES = 8
_BYTES_PER_PROCESS = 250_000  # some 400 deals, which take about as long to check as a process takes to start


class Run:
    """``size`` is the bytes to be read, if that is known, and ``done`` is about how many have been.

    ``passed_over`` counts the files in the folders that seem to hold a deal, and that no glob to ``include`` fits.
    """

    def __init__(self, paths: Sequence[str], checker: Checker, include: Sequence[str] = ()) -> None:
        self.checker, others = checker, list[Path]()
        self._under = {path: find(path, include=include, others=others) for path in paths}
        self._files: dict[str, Found] = {}
        for found in chain(*self._under.values()):
            self._files.setdefault(_identity(found), found)
        unnamed = {_identity(Found(str(path))) for path in others} - self._files.keys()
        self.passed_over = sum(seems_to_hold_a_deal(Path(file)) for file in unnamed)
        sizes = [found.size for found in self._files.values() if not found.fault]
        self.size = None if None in sizes else sum(filter(None, sizes))
        self.done = 0
        self._versions_in = cache(own_versions)

    def processes(self, jobs: int | None) -> int:
        """How many to use for these ``jobs``: 0 asks for every core, and None for as many as the size repays."""
        if jobs is None:
            return max(1, min(cores(), (self.size or 0) // _BYTES_PER_PROCESS))
        wanted = jobs or cores()
        return wanted if self.size is None else min(wanted, len(self._files) + self.size // TASK_SIZE)

    def results(self, jobs: int | None = 1) -> Iterator[Result]:
        """Gives the results in the order of the paths, and then an error for each path that had nothing to check."""
        tasks, with_results = chain.from_iterable(map(self._tasks, self._files.values())), set()
        for size, results in done_in_order(tasks, self.processes(jobs)):
            with_results |= {result.file for result in results if not is_only_a_warning(result)}
            self.done += size
            yield from results
        for path, under in self._under.items():
            if not any(self._files[_identity(found)].file in with_results for found in under):
                is_file = under and under[0].file == path
                yield self.checker.failure(path, nothing_in(path) if is_file else fault("nothing-to-check.folder"))

    def _tasks(self, found: Found) -> Iterator[Task]:
        checker, (file, size, problem) = self.checker, found
        if problem:
            yield _failure(checker, file, problem)
        elif kind_of(file) in (LESSON, STUDY, VERSION) or (size is not None and size <= TASK_SIZE):
            yield Task(size or 0, partial(checker.file, file, self._versions_in(Path(file).parent)))
        else:
            try:
                yield from self._parts(file)
            except OSError as error:
                yield _failure(checker, file, fault_of(error, file))

    def _parts(self, file: str) -> Iterator[Task]:
        """A long file or a pipe is read here, and handed out a few scripts at a time."""
        with opened(file) as stream:
            found, own = read_file(stream, file, self.checker.given), versions_for(file)
            if not (first := next(found, None)):
                return
            if not (first := next((each for each in chain([first], found) if not script_of(each).is_blank), None)):
                yield _failure(self.checker, file, fault("missing-header.empty"))
                return
            for size, batch in batches(chain([first], found), _size_of):
                part = partial(_part, self.checker, file, batch, own)
                # A script that has been read doesn't pickle, so it is verified here.
                yield Task(size, part if all(type(each) is Unread for each in batch) else partial(iter, list(part())))


def _identity(found: Found) -> str:
    """The same for two spellings of one path. Not so for a link: a lesson's ``file=`` starts from where it is named."""
    return found.file if found.file in (STDIN, "") else os.path.abspath(found.file)  # noqa: PTH100


def _size_of(found: Script | Unread) -> int:
    return found.size if isinstance(found, Unread) else _STATEMENT_BYTES * len(found.statements)


def _failure(checker: Checker, file: str, problem: Fault) -> Task:
    return Task(0, partial(iter, [checker.failure(file, problem)]))


def _part(checker: Checker, file: str, batch: list[Script | Unread], own: OwnVersions) -> Iterator[Result]:
    scripts = (script_of(each, own) for each in batch)
    return checker.results((verdict_of(script, checker.budget) for script in scripts if not script.is_blank), file)
