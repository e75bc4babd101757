"""The examples verify, cover every game, and agree with the scores that the rules work out."""

from functools import cache

import pytest

from replay.core.versions import game_ids, resolve
from replay.notation.source import split_texts
from replay.runner.script_verdicts import verdicts
from tests.support.scripts import EXAMPLES

NAMES = sorted(path.relative_to(EXAMPLES).as_posix() for path in EXAMPLES.rglob("*.deal"))


@cache
def verdicts_in(name):
    return list(verdicts(split_texts((EXAMPLES / name).read_text(encoding="utf-8"))))


def deals_in(name):
    return [record.deal for verdict in verdicts_in(name) for record in verdict.records]


def is_fully_played(deal):
    return deal.seen and deal.outcome is not None and len(deal.tricks) == deal.setup.size


@pytest.mark.parametrize("name", NAMES)
def test_an_example_verifies(name):
    assert [problem for verdict in verdicts_in(name) for problem in verdict.problems] == []
    assert deals_in(name)


@pytest.mark.parametrize("name", NAMES)
def test_an_example_has_a_title_in_every_language(name):
    for verdict in verdicts_in(name):
        assert verdict.titles.keys() == {"en", "hr", "fa"}


@pytest.mark.parametrize("name", NAMES)
def test_every_note_is_in_english_and_in_the_language_of_its_players(name):
    languages = {"en", "hr" if name.startswith("bela/") else "fa"}
    for verdict in verdicts_in(name):
        asides = [aside for record in verdict.records for aside in record.asides]
        notes = [aside.notes for aside in [verdict, *asides] if getattr(aside, "notes", None)]
        assert notes
        assert [note for note in notes if not languages <= note.keys()] == []


@pytest.mark.parametrize("game", game_ids())
def test_every_game_has_a_fully_played_example(game):
    # A game's page shows the file named for it. Bela for four shows the guide's deal.
    name = "bela/a-call-that-falls.deal" if game == "bela" else f"{resolve(game).family}/{game}.deal"
    assert name in NAMES
    (deal,) = deals_in(name)
    assert deal.rules.game == game
    assert is_fully_played(deal)


def test_racehorse_is_played_at_every_size_of_table():
    deals = [deal for name in NAMES for deal in deals_in(name) if deal.rules.game == "bid-euchre-racehorse"]
    assert {len(deal.table.seats) for deal in deals if is_fully_played(deal)} == {4, 6, 8}


@pytest.mark.parametrize(
    ("name", "tricks_and_scores"),
    [
        ("back-alley/rainbow-scores.deal", [((2, 3), 80 + 20 + 1), ((2, 1), 80 - 20), ((1, 3), -80 + 20)]),
        ("back-alley/spade-deuce-score.deal", [((3, 3), -40 + 21)]),
    ],
)
def test_the_worked_scores_of_north_and_south(name, tricks_and_scores):
    assert [(deal.taken[::2], deal.outcome.score[0]) for deal in deals_in(name)] == tricks_and_scores


@pytest.mark.parametrize(
    "name", ["bela/a-match-to-501.deal", "bid-euchre/a-whole-match.deal", "back-alley/a-score-sheet.deal"]
)
def test_a_match_runs_from_its_first_deal_to_a_winner(name):
    (verdict,) = verdicts_in(name)
    assert verdict.before is None
    assert verdict.records[0].deal.setup.number == 1
    assert verdict.records[-1].winners


def test_the_score_sheet_has_all_26_deals_and_one_thrown_in():
    deals = deals_in("back-alley/a-score-sheet.deal")
    assert [deal.setup.size for deal in deals if not deal.thrown_in] == [*range(13, 0, -1), *range(1, 14)]
    assert sum(bool(deal.thrown_in) for deal in deals) == 1
