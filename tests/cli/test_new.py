import shlex

import pytest
from click.testing import CliRunner

from replay.analysis.players import showable
from replay.cli import main
from replay.core.versions import game_ids, resolve
from replay.verify import Mistake, Question
from tests.support.scripts import verified


def new(*arguments):
    return CliRunner().invoke(main, ["new", *arguments], catch_exceptions=False)


def record_of(*arguments):
    (record,) = verified(new(*arguments).stdout).records
    assert record.checked == "full"
    return record


@pytest.mark.parametrize("game", game_ids())
def test_a_new_deal_verifies(game):
    assert record_of(game, "--seed", "1").deal.rules.game == game


def test_house_rules_names_and_size_are_written_in():
    options = ["--rule", "trump=spades", "--rule", "schedule=13-1, 2-13", "--players", "Ana, Boris, Cvita", "--cards=2"]
    deal = record_of("back-alley-individual", "--seed", "-4", *options).deal
    assert (deal.strain, deal.table.names, deal.setup.size) == ("spades", ("Ana", "Boris", "Cvita"), 2)


def test_the_first_line_repeats_a_deal_whose_seed_was_picked():
    script = new("back-alley", "--rule", "schedule=5-1, 1-5", "--showing", "follow-suit", "--lang", "hr").stdout
    command = shlex.split(script.splitlines()[0])
    assert command[:5] == ["#", "replay", "new", "back-alley", "--seed"]
    assert new(*command[3:]).stdout == script


def test_seeds_differ():
    assert record_of("bela", "--seed", "1").deal.setup != record_of("bela", "--seed", "2").deal.setup


@pytest.mark.parametrize(
    ("game", "code"),
    [(game, code) for game in ("bela", "bid-euchre-cutthroat", "back-alley") for code in showable(resolve(game))],
)
def test_showing_writes_in_a_counter_example(game, code):
    record = record_of(game, "--seed", "1", "--showing", code)
    (mistake,) = (aside for aside in record.asides if isinstance(aside, Mistake))
    assert mistake.fault.code == code
    assert mistake.notes["en"]
    assert any(isinstance(aside, Question) for aside in record.asides)


def test_a_rule_of_play_is_asked_about_before_it_is_given_away():
    question, mistake = record_of("bela", "--seed", "1", "--showing", "must-beat", "--lang", "fa").asides
    assert (question.kind, question.position) == ("legal", mistake.position)
    assert "بلا" in mistake.notes["fa"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["bella"], "did you mean `bela`?"),
        (["bela", "--cards", "5"], "of size 8, not 5"),
        (["bela", "--showing", "must-baet"], "did you mean `must-beat`?"),
        (["bid-euchre", "--showing", "must-beat"], "`bid-euchre` has no rule `must-beat`"),
        (["back-alley", "--cards", "1", "--showing", "follow-suit"], "didn't come up in 300 deals"),
    ],
)
def test_what_cannot_be_made_is_refused(arguments, message):
    result = new(*arguments, "--seed", "1")
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
