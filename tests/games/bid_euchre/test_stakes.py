"""A version whose table has three bids for all the tricks."""

import pytest

import replay
from tests.support.commands import replay as run

VERSION = """\
name = "Peppers"
based-on = "bid-euchre"
rulings = ["A misdeal costs a round."]

[settings]
ranks = "A K Q J"
hand = 8
auction = "until-top"
stakes = { "small pepper" = 12, "ghost" = 48 }
big-pepper = 24
"""


@pytest.fixture(autouse=True)
def version(tmp_path, monkeypatch):
    (tmp_path / "versions").mkdir()
    (path := tmp_path / "versions" / "peppers.toml").write_text(VERSION)
    monkeypatch.chdir(tmp_path)
    return path


@pytest.mark.parametrize(("bid", "stake"), [("8", 8), ("small pepper", 12), ("big pepper", 24), ("ghost", 48)])
def test_each_wins_or_loses_its_stake(bid, stake):
    for taken, score in ((8, stake), (7, -stake)):
        assert replay.render(f"game: peppers\ncontract: N {bid} hearts\ntaken: NS {taken}\nscore: NS {score}\n")


def test_they_rank_by_their_stakes_and_only_the_highest_ends_the_calling():
    deal = replay.Deal("peppers", seed=1, dealer="W")
    for move in ("8 hearts", "small pepper clubs", "big pepper clubs"):
        deal.make(move)
        assert deal.why_not("8 spades").code == "bid-too-low"
    assert deal.why_not("small pepper spades").code == "bid-too-low"
    assert "ghost spades" in deal.legal_moves()
    deal.make("ghost spades")
    assert (deal.bidder, deal.contract) == ("W", "ghost spades")
    assert replay.Deal.from_script(deal.script()).contract == "ghost spades"


@pytest.mark.parametrize("stakes", ["ghost = 8", "ghost = 24", '"big pepper" = 30'])
def test_a_stake_must_differ_from_the_others(version, stakes):
    version.write_text(VERSION.replace('"small pepper" = 12, "ghost" = 48', stakes))
    assert [problem.code for problem in replay.check("game: peppers").problems] == ["bad-rule"]


def test_the_rules_give_the_stakes_and_keep_the_tables_rulings_apart_from_ours():
    text = run("rules", "peppers", "--format", "markdown").stdout
    assert "A bid of ghost wins or loses 48 points instead." in text
    assert text.index("This table's rulings") < text.index("\nA misdeal costs a round.") < text.index("Our rulings")
