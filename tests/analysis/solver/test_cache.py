import pytest

from replay.analysis.solver import cache


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("REPLAY_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "solved.sqlite"


def test_an_answer_is_kept_for_its_question_and_its_kernel(file, monkeypatch):
    assert cache.remembered(b"one", lambda: [1]) == cache.remembered(b"one", lambda: [2]) == [1]
    assert cache.remembered(b"two", lambda: [2]) == [2]
    monkeypatch.setattr(cache, "kernel_digest", lambda: "another")
    assert cache.remembered(b"one", lambda: [3]) == [3]


@pytest.mark.parametrize(
    "damage", [lambda data: data[:100], lambda data: b"junk" * 2000, lambda data: data.replace(b"[1234]", b"[9999]")]
)
def test_a_damaged_cache_costs_only_time(file, damage):
    cache.remembered(b"one", lambda: [1234])
    file.write_bytes(damage(file.read_bytes()))
    assert cache.remembered(b"one", lambda: [1234]) == [1234]
    assert cache.remembered(b"one", pytest.fail) == [1234]


def test_a_cache_that_cannot_be_made_is_done_without(file):
    file.parent.write_text("a file, where the folder would go")
    assert [cache.remembered(b"one", lambda answer=answer: answer) for answer in (1, 2)] == [1, 2]
