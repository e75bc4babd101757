"""All that is wrong with a site, file by file."""

from pathlib import Path

from replay.core.problems import Fault, Place, Problem
from replay.i18n import Speaker
from replay.lessons.examples import stray
from replay.reports.results import Result, result_of, strictly
from replay.verify import Verdict


class Complaints:
    def __init__(self, *, strict: bool = False) -> None:
        self._strict = strict
        self._found: list[tuple[Path, Verdict]] = []

    @property
    def ok(self) -> bool:
        """Warnings fail only a strict build."""
        return all(verdict.ok and not self._strict for _, verdict in self._found)

    def add_verdicts(self, file: Path, *verdicts: Verdict) -> None:
        self._found += [(file, verdict) for verdict in verdicts if verdict.problems]

    def add(self, file: Path, *problems: Problem | Fault) -> None:
        """A fault with no place is about the whole file."""
        for problem in problems:
            placed = problem if isinstance(problem, Problem) else Problem(problem, Place(1, 1, 1, ""))
            self.add_verdicts(file, stray(placed).report())

    def results(self, speaker: Speaker) -> list[Result]:
        """In the order of the files and their lines. A link that is dead in every language comes once."""
        results = (result_of(verdict, str(file), speaker) for file, verdict in self._found)
        distinct = {(result.file, result.problems): result for result in results}
        ordered = sorted(distinct.values(), key=lambda result: (result.file, result.line))
        return [strictly(result, speaker) for result in ordered] if self._strict else ordered
