import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from replay.i18n import LANGUAGES, speaker_for
from replay.i18n.faults import DOMAINS
from replay.reports.results import result_of
from tests.support.random_play import ALL_GAMES
from tests.support.sheets import BELA, EUCHRE, LAYOUTS, as_csv, problems_of, random_sheet, sheet_of, verdicts_of

seeded = settings(derandomize=True, deadline=None, max_examples=150)
GOOD = [EUCHRE, BELA, *(sheet_of(game, random_sheet(game, 0, 3)[0]) for game in ("back-alley", "bela-three"))]
GOOD += [sheet for sheet, _ in LAYOUTS.values()]
CELLS = [
    "3/4",
    "BB",
    "Agreed",
    "Štiglja",
    "Tricks",
    "Us points",
    "",
    "-",
    "0",
    "-1",
    "pass",
    "Total",
    "N",
    "Us",
    "Ana igra",
    "Ivo igra",
    "board",
    "9" * 12,
    '"',
    "made",
    "Cards",
]


def worded_verdicts(data):
    verdicts = verdicts_of(data)
    assert verdicts
    for verdict in verdicts:
        assert verdict.records or not verdict.ok
        for language in LANGUAGES:
            for problem in result_of(verdict, "sheet.csv", speaker_for(language, *DOMAINS)).problems:
                assert (problem.message + problem.source).encode()
                assert 1 <= problem.column <= len(problem.source) + 1
    return verdicts


@seeded
@given(st.binary() | st.text('",;\t\n\r -1Usé').map(str.encode))
def test_any_bytes_give_a_verdict_and_never_a_pass(data):
    assert not any(verdict.ok for verdict in worded_verdicts(data))


@seeded
@given(st.sampled_from(GOOD), st.integers(0, 300), st.integers(0, 4), st.binary(max_size=4))
def test_a_damaged_sheet_gives_a_verdict(sheet, position, lost, added):
    data = sheet.encode()
    assert worded_verdicts(data[:position] + added + data[position + lost :])


def shuffled_cells(seed):
    rng = Random(seed)
    rows = [re.split("[,;]", line) for line in rng.choice(GOOD).splitlines()]
    for _ in range(rng.randint(1, 6)):
        row, other = rng.choice(rows[1:]), rng.choice(rows)
        if rng.random() < 0.2:
            rows.insert(rng.randrange(1, len(rows)), [cell if rng.random() < 0.5 else "" for cell in row])
        else:
            row[rng.randrange(len(row))] = rng.choice(rng.choice([other, CELLS]))
    return as_csv(rows)


@settings(seeded, max_examples=300)
@given(st.integers(0, 2**32))
def test_cells_in_any_place_give_a_verdict(seed):
    assert worded_verdicts(shuffled_cells(seed))


@pytest.mark.parametrize("game", ALL_GAMES)
def test_changing_any_figure_of_a_result_is_one_error_in_its_row(game):
    """A bid is left alone, since another bid may well have the same score."""
    rows, _ = random_sheet(game, 0, 2)
    figures = [(at, name) for at, row in enumerate(rows) for name in row if type(row[name]) is int and name != "Deal"]
    for at, name in Random(game).sample(figures, 8):
        changed = [*rows[:at], rows[at] | {name: rows[at][name] + 1}, *rows[at + 1 :]]
        assert [line for _, line, _ in problems_of(sheet_of(game, changed))] == [at + 3]
