import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from replay.formats.game_log import fields
from tests.fuzz.promises import worded_verdicts
from tests.support.logs import ENDING, leaves, vector, verdicts_of, with_value

seeded = settings(derandomize=True, deadline=None, max_examples=200)
FAMILIES = ["bela", "bid-euchre", "back-alley"]
NAMES = st.sampled_from([*fields.RECORD, *fields.DEAL, *fields.ENTRY, *fields.COMPANIONS, "S", "NS"])
WORDS = st.sampled_from(["", "S", "JH", "pass", "4 spades", "made", "a; b", "\n", "\ud800", "# x", "end"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=3),
    max_leaves=6,
)


@seeded
@given(st.binary() | st.text('{}[]",:\\\n 1-eu').map(str.encode))
def test_any_bytes_give_a_verdict_and_never_a_pass(data):
    assert not any(verdict.ok for verdict in worded_verdicts(data, "log.json"))


@seeded
@given(st.integers(0, 400), st.integers(0, 4), st.binary(max_size=4))
def test_a_damaged_log_gives_a_verdict(position, lost, added):
    data = json.dumps([ENDING, ENDING]).encode()
    assert worded_verdicts(data[:position] + added + data[position + lost :], "log.json")


@settings(seeded, max_examples=400)
@given(st.sampled_from([(), ("deals", 0), ("deals", 0, "moves", 0), ("deals", 0, "moves", 3)]), NAMES, VALUES)
def test_any_value_in_any_field_gives_a_verdict(path, name, value):
    assert worded_verdicts(json.dumps(with_value(ENDING, (*path, name), value)).encode(), "log.json")


@pytest.mark.parametrize("game", FAMILIES)
def test_changing_any_figure_makes_it_fail(game):
    record = json.loads(vector(game))
    figures = [(path, value) for path, value in leaves(record) if type(value) is int and path[-1] != "deal"]
    assert len(figures) > 5
    for path, value in figures:
        assert not verdicts_of(json.dumps(with_value(record, path, value + 1)))[0].ok, path
