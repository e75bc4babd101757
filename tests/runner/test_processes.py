"""How many processes a check uses."""

import concurrent.futures

import pytest

from replay.core.workers import shared_out
from replay.runner import Checker, run


@pytest.mark.parametrize(
    ("size", "jobs", "processes"),
    [(600, None, 1), (500_000, None, 2), (5_000_000, None, 8), (5_000_000, 1, 1), (500_000, 0, 8), (600, 4, 1)],
)
def test_a_large_input_gets_every_core_unless_the_jobs_are_given(tmp_path, monkeypatch, size, jobs, processes):
    monkeypatch.setattr(run, "cores", lambda: 8)
    (tmp_path / "deals.deal").write_bytes(b"\n" * size)
    assert run.Run([str(tmp_path)], Checker()).processes(jobs) == processes


def test_where_no_process_can_be_started_the_work_is_done_in_this_one(monkeypatch):
    def refuse(*arguments, **options):
        raise OSError(38, "Function not implemented")

    monkeypatch.setattr(concurrent.futures, "ProcessPoolExecutor", refuse)
    assert list(shared_out(abs, [-1, 2, -3], 2)) == [1, 2, 3]
