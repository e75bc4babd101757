"""Input that once broke a promise."""

import pytest

from tests.fuzz.promises import assert_every_promise, worded_verdicts


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"bids: " * 1600, "missing-header"),
        (b"players: two,", "missing-header"),
        (b"trick 1: S thirteen", "syntax.not-card"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_finding(data, key):
    assert_every_promise(data)
    assert [problem.fault.key for verdict in worded_verdicts(data) for problem in verdict.problems] == [key]
