"""Spreads work over processes, and gives the results in order."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from threading import Thread
from typing import TypeVar

from replay.core.ration import is_rationed

T = TypeVar("T")
R = TypeVar("R")

_WAITING_PER_JOB = 4
_MOST_JOBS = 61  # all that Windows allows, and more than one reader can feed


class WorkerLostError(Exception):
    """A worker was killed, as for want of memory."""


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def is_a_worker() -> bool:
    """Whether this process is doing a share of another's work."""
    from multiprocessing import parent_process

    return parent_process() is not None


def shared_out(do: Callable[[T], R], tasks: Iterable[T], jobs: int) -> Iterator[R]:
    """``do``, its tasks and its results must pickle. Only a few tasks wait at a time, so memory stays flat."""
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
    from multiprocessing import active_children

    jobs, others = min(jobs, _MOST_JOBS), set(active_children())
    waiting: deque[Future[R]] = deque()
    try:
        pool = ProcessPoolExecutor(jobs, initializer=_serve_parent)
    except (NotImplementedError, OSError):  # some sandboxes have no semaphores
        yield from map(do, tasks)
        return
    with pool:
        try:
            for task in tasks:
                waiting.append(pool.submit(do, task))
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


def in_threads(do: Callable[[T], R], tasks: Sequence[T]) -> Iterator[R]:
    """For work that is done outside Python, as the solver's is."""
    if len(tasks) < 2 or cores() < 2 or is_rationed():  # other threads wouldn't count their work
        yield from map(do, tasks)
        return
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(min(cores(), len(tasks)))
    try:
        yield from pool.map(do, tasks)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _serve_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and never outlives it."""
    from multiprocessing import parent_process

    def follow() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=follow, daemon=True).start()
