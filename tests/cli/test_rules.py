import pytest
from click.testing import CliRunner

from replay.cli import main
from replay.core.problems import ALL_CODES
from replay.core.versions import game_ids
from replay.i18n import LANGUAGES


def replay(*arguments, charset="utf-8"):
    return CliRunner(charset=charset).invoke(main, arguments, catch_exceptions=False)


def words(*arguments):
    result = replay(*arguments)
    assert result.exit_code == 0
    return " ".join(result.stdout.split())


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lists_have_every_name_whole(language):
    for command, names in (("rules", game_ids()), ("explain", ALL_CODES)):
        assert set(names) <= {word.strip("\u2066\u2068\u2069") for word in words(command, "--lang", language).split()}


def test_a_game_has_its_rules_house_rules_rulings_and_credit():
    text = words("rules", "bela")
    assert "The match goes to 1001 points." in text
    assert "target: 1001" in text
    assert "† Štiglja adds 90 points." in text
    assert "Bela Balkan" in text


def test_options_change_the_rules():
    text = words("rules", "Bid-Euchre-Hoosier", "--players", "5", "--rule", "hand=7", "--rule", "Win = first")
    assert "There are 5 players" in text
    assert "The rest of the pack, 5 cards" in text
    assert "win: first" in text


def test_the_other_languages():
    assert "Meč se igra do 1001 boda." in words("rules", "bela", "--lang", "hr")
    assert "۱۰۰۱ امتیاز" in words("rules", "bela", "--lang", "fa")


def test_a_terminal_without_suit_signs_gets_letters():
    assert "JH JD AH" in replay("rules", "bid-euchre", charset="ascii").stdout


def test_a_code_has_its_rule_its_example_and_the_diagnostic():
    text = words("explain", "must-beat")
    assert "you must beat the winning card if you can" in text
    assert "trick 1: S KS; E QS" in text
    assert "error[must-beat]: East must beat the K♠ and holds 10♠" in text


@pytest.mark.parametrize(
    "code", sorted(set(ALL_CODES) - {"unreadable", "dead-link", "bad-site", "translation-differs"})
)
def test_an_example_is_shown_with_its_diagnostic(code, monkeypatch):
    monkeypatch.delenv("REPLAY_STUDIES", raising=False)
    assert f"[{code}]: " in words("explain", code, "--lang", "hr")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["rules", "back-ally"], "did you mean `back-alley`?"),
        (["rules", ""], "a value is missing"),
        (["rules", "bela", "--rule", "targt=501"], "did you mean `target`?"),
        (["rules", "bela", "--rule", "target"], "`NAME=VALUE`"),
        (["rules", "bela", "--rule", "target=501", "--rule", "target=701"], "two different values"),
        (["rules", "bela", "--rule", "target=501; stop"], "more than one value"),
        (["rules", "bela", "--rule", "direction=left"], "`counterclockwise`, `clockwise`"),
        (["rules", "bela", "--players", "3"], "is for 4 players, not 3"),
        (["rules", "bid-euchre", "--players", "6"], "need 72 cards"),
        (["rules", "--players", "3"], "need a game"),
        (["rules", "\x1b[2J"], "\\x1b"),
        (["explain", "must-baet"], "did you mean `must-beat`?"),
    ],
)
def test_a_wrong_call_is_refused(arguments, message):
    result = replay(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
