"""Short ways to read a study, and to measure it on a small sample."""

import pytest

from replay.analysis.studies import measuring
from replay.notation.source import split_texts
from replay.verify.study_check import read_studies

# With the only trump and one other card, lead the other card first.
LAST_TRUMP = "game: bela\nwhen: leading; trick 7; no trumps out\nplay: side card\ninstead of: trump\n"
ONE_TRUMP = "game: back-alley\ncards: 1\nwhen: first; has trump\ncall: board\n"


def study_of(text):
    (verdict,) = read_studies(split_texts(text), ())
    assert verdict.problems == []
    return verdict


@pytest.fixture
def small_sample(monkeypatch, tmp_path_factory):
    """Studies are measured, on few cases and in one process. They have a cache of their own."""
    monkeypatch.delenv("REPLAY_STUDIES")
    monkeypatch.setenv("REPLAY_CACHE", str(tmp_path_factory.getbasetemp() / "small-samples"))
    for name, value in {"_CASES": 40, "_PATIENCE": 50, "cores": lambda: 1}.items():
        monkeypatch.setattr(measuring, name, value)
