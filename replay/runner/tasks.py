"""Does small tasks in this process or in several, and gives their results in the order of the tasks."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from replay.core.workers import shared_out
from replay.reports.results import Result

T = TypeVar("T")

# Bytes of script: some milliseconds of work, which is enough to be worth sending to another process.
TASK_SIZE = 32_000


class Task(NamedTuple):
    """``do`` must pickle."""

    size: int
    do: Callable[[], Iterable[Result]]


def batches(things: Iterable[T], size_of: Callable[[T], int], most: int = TASK_SIZE) -> Iterator[tuple[int, list[T]]]:
    """Runs of things that come to about this size, each with its size."""
    size, batch = 0, []
    for thing in things:
        size += size_of(thing)
        batch.append(thing)
        if size >= most:
            yield size, batch
            size, batch = 0, []
    if batch:
        yield size, batch


def _do(tasks: list[Task]) -> tuple[int, list[Result]]:
    return sum(task.size for task in tasks), [result for task in tasks for result in task.do()]


def done_in_order(tasks: Iterable[Task], jobs: int) -> Iterator[tuple[int, list[Result]]]:
    if jobs <= 1:
        return (_do([task]) for task in tasks)
    # Small files go a few at a time: one of them may keep the solver busy for seconds.
    return shared_out(_do, (batch for _, batch in batches(tasks, lambda task: task.size, TASK_SIZE // 8)), jobs)
