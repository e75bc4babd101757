import pickle
import subprocess
import sys

import pytest

import replay
from tests.support.random_play import ALL_GAMES
from tests.support.scripts import EXAMPLES, GUIDE

DUCKED = GUIDE.replace("W 10S", "W QS")


def test_every_public_name_loads_and_no_other():
    assert all(getattr(replay, name).__name__ == name for name in replay.__all__)
    assert not hasattr(replay, "report_on")


def test_checking_imports_neither_templates_nor_markdown():
    code = "import replay, sys; assert replay.check(sys.argv[1]); print({'jinja2', 'markdown_it'} & {*sys.modules})"
    assert subprocess.run([sys.executable, "-c", code, GUIDE], capture_output=True, text=True).stdout == "set()\n"


def test_a_report_has_a_result_for_each_script():
    report = replay.check(f"{DUCKED}---\n{GUIDE}")
    assert not report
    assert [(result.line, result.ok) for result in report.results] == [(1, False), (18, True)]
    assert report.results[1].deals[0].score == {"NS": 0, "EW": 162}
    assert str(report) == "<text>:11:30: error[must-beat]: West must beat the K♠ and holds 10♠ and A♠"


def test_nothing_is_never_a_pass(tmp_path):
    assert not replay.check("")
    assert not replay.check_file(tmp_path / "missing.deal")
    assert replay.check_file(EXAMPLES / "bela" / "a-call-that-falls.deal")


def test_only_a_deal_that_verifies_is_rendered():
    assert 'lang="hr"' in replay.render(GUIDE, language="hr", analysis=False)
    with pytest.raises(replay.CheckError, match="must-beat") as raised:
        replay.render(DUCKED)
    assert pickle.loads(pickle.dumps(raised.value)).report.problems[0].legal == ("10S", "AS")


@pytest.mark.parametrize("game", ALL_GAMES)
def test_any_game_can_be_played_out_and_written_down(game):
    deal = replay.Deal(game, seed=3)
    while deal.turn:
        deal.make(deal.legal_moves()[:2][-1])
    assert replay.check(deal.script()).results[0].deals[0].score == deal.score
    assert deal.legal_moves() == []


def test_house_rules_players_and_size():
    deal = replay.Deal("back-alley-individual", players=["Ana", "Boris", "Cvita"], rules={"boston": True}, cards=8)
    assert deal.seats == ("Ana", "Boris", "Cvita")
    assert len(deal.hand("Ana")) == 8
    assert "boston" in deal.legal_moves()


@pytest.mark.parametrize(
    "arguments", [{"game": "bridge"}, {"game": "bela", "rules": {"target": 0}}, {"game": "bela", "cards": 5}]
)
def test_arguments_that_make_no_game_are_refused(arguments):
    with pytest.raises(ValueError, match=r"bridge|target|5 cards"):
        replay.Deal(**arguments)


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("Q♠", "must-beat"),
        ("7H", "not-in-hand"),
        ("S JS", "out-of-turn"),
        ("P1 AS", "unknown-seat"),
        ("xyzzy", "syntax"),
        ("", "syntax"),
        ("AS; JD", "syntax"),
    ],
)
def test_a_refused_move_changes_nothing(move, code):
    deal = replay.Deal.from_script(GUIDE.partition("; W 10S")[0])
    before = deal.script()
    with pytest.raises(replay.IllegalMoveError) as raised:
        deal.make(move)
    assert raised.value.refusal == deal.why_not(move)
    assert (raised.value.refusal.code, deal.script()) == (code, before)
