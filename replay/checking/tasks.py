"""Does small tasks in this process or in several, and gives their results in the order of the tasks."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from threading import Thread
from typing import NamedTuple, TypeAlias, TypeVar

from replay.reports.results import Result

T = TypeVar("T")

# Bytes of script: some milliseconds of work, which is enough to be worth sending to another process.
TASK_SIZE = 32_000
_WAITING_PER_JOB = 4
_MOST_JOBS = 61  # all that Windows allows, and more than one reader can feed


class WorkerLostError(Exception):
    """A worker was killed, as for want of memory."""


class Task(NamedTuple):
    """``do`` must pickle."""

    size: int
    do: Callable[[], Iterable[Result]]


Done: TypeAlias = tuple[int, list[Result]]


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


def _do(tasks: list[Task]) -> Done:
    return sum(task.size for task in tasks), [result for task in tasks for result in task.do()]


def done_in_order(tasks: Iterable[Task], jobs: int) -> Iterator[Done]:
    return (_do([task]) for task in tasks) if jobs <= 1 else _spread(tasks, min(jobs, _MOST_JOBS))


def _spread(tasks: Iterable[Task], jobs: int) -> Iterator[Done]:
    """Only a few tasks are ever waiting, so memory doesn't grow with the input."""
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
    from multiprocessing import active_children

    waiting: deque[Future[Done]] = deque()
    others = set(active_children())
    with ProcessPoolExecutor(jobs, initializer=_serve_parent) as pool:
        try:
            # Small files go a few at a time: one of them may keep the solver busy for seconds.
            for _, batch in batches(tasks, lambda task: task.size, TASK_SIZE // 8):
                waiting.append(pool.submit(_do, batch))
                if len(waiting) > jobs * _WAITING_PER_JOB:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        except BrokenExecutor as error:
            raise WorkerLostError from error
        except BaseException:  # Ctrl-C, or nobody wants the rest
            for worker in set(active_children()) - others:
                worker.terminate()
            raise


def _serve_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and never outlives it."""
    from multiprocessing import parent_process

    def follow() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=follow, daemon=True).start()
