"""Checks many paths. The work is cut into the same small tasks whether one process does it or several."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain

from replay.checking.checker import Checker
from replay.checking.finding import Found, find
from replay.checking.reading import LESSON, STDIN, contents, fault_of, kind_of, opened
from replay.checking.scripts import scripts, verdicts
from replay.checking.tasks import TASK_SIZE, Task, batches, done_in_order
from replay.notation.parser import parse
from replay.notation.source import Text
from replay.problems import Fault, fault
from replay.reports.results import Result
from replay.verify import verify


class Run:
    """``size`` is the bytes to be read, if that is known, and ``done`` is about how many have been."""

    def __init__(self, paths: Sequence[str], checker: Checker) -> None:
        self.checker = checker
        self._found = {path: find(path) for path in paths}
        sizes = [found.size for found in chain(*self._found.values()) if not found.fault]
        self.size = None if None in sizes else sum(filter(None, sizes))
        self.done = 0

    def results(self, jobs: int = 1) -> Iterator[Result]:
        """In the order of the paths. After them comes an error for each path that had nothing to check."""
        if self.size is not None:
            jobs = min(jobs, sum(map(len, self._found.values())) + self.size // TASK_SIZE)
        first_names = _first_names(chain(*self._found.values()))
        files = dict.fromkeys(first_names.values())
        with_results = set()
        for size, results in done_in_order(chain.from_iterable(map(self._tasks, files)), jobs):
            with_results |= {result.file for result in results}
            self.done += size
            yield from results
        for path, under in self._found.items():
            if not any(first_names[found].file in with_results for found in under):
                kind = "lesson" if under and under[0].file == path else "folder"
                yield self.checker.failure(path, fault(f"nothing-to-check.{kind}"))

    def _tasks(self, found: Found) -> Iterator[Task]:
        checker, (file, size, problem) = self.checker, found
        if problem:
            yield Task(0, partial(_failure, checker, file, problem))
        elif kind_of(file) == LESSON or (size is not None and size <= TASK_SIZE):
            yield Task(size or 0, partial(checker.file, file))
        else:
            try:
                yield from self._parts(file)
            except OSError as error:
                yield Task(0, partial(_failure, checker, file, fault_of(error, file)))

    def _parts(self, file: str) -> Iterator[Task]:
        """A long file or a pipe is read here, and handed out a few scripts at a time."""
        with opened(file) as stream:
            texts = contents(stream, file)
            if isinstance(texts, list):
                results = tuple(self.checker.results((verify(page, self.checker.budget) for page in texts), file))
                yield Task(0, partial(iter, results))
                return
            blank = first = next(texts)
            while parse(first).is_blank:
                if (following := next(texts, None)) is None:
                    yield Task(0, partial(_whole, self.checker, file, [blank]))
                    return
                first = following
            for size, batch in batches(chain([first], texts), _size_of):
                yield Task(size, partial(_part, self.checker, file, batch))


def _first_names(files: Iterable[Found]) -> dict[Found, Found]:
    """A file that is reached by two paths is checked once, under the first."""
    first: dict[str, Found] = {}
    return {found: first.setdefault(_identity(found.file), found) for found in files}


def _identity(file: str) -> str:
    return file if file in (STDIN, "") else os.path.abspath(file)  # noqa: PTH100 - a lesson's links depend on its name


def _size_of(text: Text) -> int:
    return sum(map(len, text.lines)) + len(text.lines) + len("---\n")


def _failure(checker: Checker, file: str, problem: Fault) -> Iterator[Result]:
    yield checker.failure(file, problem)


def _whole(checker: Checker, file: str, texts: list[Text]) -> Iterator[Result]:
    return checker.results(verdicts(texts, checker.budget), file)


def _part(checker: Checker, file: str, texts: list[Text]) -> Iterator[Result]:
    return checker.results((verify(script, checker.budget) for script in scripts(texts) if not script.is_blank), file)
