"""Groups a run's problems by their cause, so that one bug in an engine doesn't bury another."""

import re
from collections import Counter
from typing import NamedTuple, TypeAlias

from replay.reports.results import Diagnostic, Result

# A game, and the `cause` of a problem in it.
_Kind: TypeAlias = tuple[str | None, str]
_DEAL_AND_MOVE = re.compile("/deals/([0-9]{1,9})(?:/moves/([0-9]{1,9}))?")


class Occurrence(NamedTuple):
    result: Result
    problem: Diagnostic

    @property
    def length(self) -> tuple[list[int], int]:
        """How much there is to replay before the problem shows: deals and moves in a log, and else lines."""
        if (pointer := self.problem.pointer) is None:
            return [self.problem.line - self.result.line], 0
        found = _DEAL_AND_MOVE.search(pointer)
        return [int(step) for step in found.groups("0")] if found else [], len(self.problem.source)


class Causes:
    def __init__(self) -> None:
        self._counts = Counter[_Kind]()
        self._shortest: dict[_Kind, Occurrence] = {}

    def add(self, result: Result, problem: Diagnostic) -> int:
        """Returns how many problems have had this cause so far."""
        kind, instance = (result.game, problem.cause), Occurrence(result, problem)
        self._shortest[kind] = min(self._shortest.get(kind, instance), instance, key=lambda it: it.length)
        self._counts[kind] += 1
        return self._counts[kind]

    def commonest(self) -> list[tuple[int, Occurrence]]:
        """The count of each cause, with its shortest instance."""
        return [(count, self._shortest[kind]) for kind, count in self._counts.most_common()]
