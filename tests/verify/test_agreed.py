"""A score that the table agreed stands in for that of the rules."""

import json
import re

import pytest

import replay
from tests.support.commands import replay as run
from tests.support.scripts import GUIDE, code_of, verified

PLAYED = GUIDE.removesuffix("score: NS 0, EW 162\n")
THREE_TRICKS = PLAYED[: PLAYED.index("trick 4")]
KONTRA = f"{PLAYED}agreed: NS 0, EW 324\n"


@pytest.mark.parametrize(
    ("script", "score"),
    [
        (KONTRA, (0, 324)),
        (f"{PLAYED}result: failed\nscore: NS -50, EW 162\nagreed: NS -50\n", (-50, 162)),
        (f"{THREE_TRICKS}agreed: EW 162\n", (0, 162)),
        ("game: bela\ncontract: NS\nagreed: EW 162\n", (0, 162)),
        ("game: bela\ndogovoreno: Mi 10, Vi 20\n", (10, 20)),
        ("game: bid-euchre\ncontract: NS 7\ntaken: NS 8\nagreed: NS 16\n", (16, 4)),
        ("game: bid-euchre\ncontract: NS 7\nagreed: NS -7\n", (-7, 0)),
        ("game: bid-euchre\nbids: all pass\nagreed: NS -2\n", (-2, 0)),
        ("game: back-alley\ndeal 1:\nagreed: NS 10, EW 5\n", (10, 5)),
    ],
)
def test_it_is_the_deals_score_and_the_totals_go_on_from_it(script, score):
    (record,) = verified(f"{script}total: NS {score[0]}, EW {score[1]}\nwinner: none\n").records
    assert (record.checked, record.deal.score, record.totals) == ("agreed", score, score)
    assert "The table agreed on the score" in replay.render(script, analysis=False)


def test_it_can_win_the_match():
    script = "game: bid-euchre-indiana\nbefore: NS 45, EW 0\ndeal 7:\nagreed: NS 5\nwinner: NS\n"
    assert code_of(f"{script}deal 8:\nagreed: NS 1\n") == "match-over"


@pytest.mark.parametrize(
    ("script", "code"),
    [
        (KONTRA.replace("W 10S", "W QS"), "must-beat"),
        (f"{KONTRA}points: NS 66\n", "wrong-claim"),
        (f"{KONTRA}score: EW 162\n", "wrong-claim"),
        (f"{KONTRA}agreed: EW 325\n", "wrong-claim"),
        (f"{PLAYED}agreed: NS 1, N 2\n", "repeated"),
        (f"{THREE_TRICKS}agreed: EW 162\nresult: failed\n", "wrong-claim"),
        (f"{THREE_TRICKS}agreed: EW 162\ntrick 4: S KS\n", "misplaced"),
        ("game: bela\ncontract: NS\npoints: NS 70, EW 93\nagreed: EW 324\n", "wrong-claim"),
    ],
)
def test_all_else_is_still_checked(script, code):
    assert code_of(script) == code


def test_the_pages_sum_comes_to_it():
    page = replay.render(KONTRA, analysis=False)
    assert re.search(r"Agreed at the table.*?\+162.*?Score.*?324", page, re.DOTALL | re.IGNORECASE)


def test_a_side_line_is_scored_by_the_rules():
    line = "what if:\ntrick 8: W QS; S QC; E KC; N JC\ntotal: NS 0, EW 162\nend\n"
    verified(KONTRA.replace("trick 8:", f"{line}trick 8:"))


def test_a_wrong_score_mentions_it():
    (problem,) = replay.check(f"{PLAYED}score: EW 324\n").problems
    assert "`agreed:`" in problem.help[-1]


def test_a_player_may_still_be_called_agreed():
    verified("game: bela-two\nplayers: Agreed, Bo\ncontract: Agreed\npoints: Agreed 70, Bo 40\n")


def test_it_survives_filling_in_and_a_game_log():
    filled = run("fmt", "--fill", "-", stdin=KONTRA).stdout
    assert "agreed: NS 0, EW 324" in filled
    assert "score:" not in filled
    log = run("convert", "--to", "json", "-", stdin=filled).stdout
    assert json.loads(log)["deals"][0]["agreed"] == {"NS": 0, "EW": 324}
