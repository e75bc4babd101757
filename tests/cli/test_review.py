import json
from pathlib import Path

import pytest

from replay.core.progress import hurried
from replay.lessons import check_lesson_text
from tests.support.commands import replay

# Whoever has the seven of trumps may have no spade, and would then trump the ace.
ENDING = "game: bela\ncontract: S hearts\nlead: S\nS: JH AS\nE: {}\nN: 8D 7C\nW: 9D {}\ntrick 1: {}\nstop\n"


def review(tmp_path, script, *options):
    (file := tmp_path / "deal.deal").write_text(script)
    return replay("analyze", str(file), "--as", *options)


@pytest.mark.parametrize(
    ("east", "west", "card", "verdict", "words"),
    [
        ("7H 8C", "10S", "S JH", "sound", "Sound."),
        ("7H 8C", "10S", "S AS", "mistake", "A mistake: from what could be known, J♥ was better."),
        ("7H 10S", "8C", "S AS", "lucky", "happened to cost nothing"),
        ("7H 8C", "10S", "", None, "On average J♥ does best."),
    ],
)
def test_a_mistake_is_told_from_luck(tmp_path, east, west, card, verdict, words):
    script = ENDING.format(east, west, card)
    report = json.loads(review(tmp_path, script, "S", "--format", "json").stdout)
    (move,) = report["deals"][0]["moves"]
    assert (report["open_hands"], move["verdict"], move["layouts"], move["exact"]) == (False, verdict, 90, True)
    assert move["card"] == (card[2:] or None)
    # The jack first wins every point: 20, 11, 10 and the last trick's 10.
    assert move["choices"]["JH"] == {
        "mean": 51,
        "makes": None,
        "margin": None,
        "sound": True,
        "intervals": {"mean": [51, 51], "makes": None, "margin": None},
    }
    assert words in " ".join(review(tmp_path, script, "South").stdout.split())


@pytest.mark.parametrize("language", ["en", "hr", "fa"])
def test_calls_are_reviewed_beside_cards(tmp_path, language):
    script = "game: back-alley\ndealer: W\ncards: 1\nturned: 2C\nseen by: N\nN: BJ\nstop\n"
    assert review(tmp_path, script, "N", "--lang", language, "--layouts", "25").exit_code == 0
    (call,) = json.loads(review(tmp_path, script, "N", "--format", "json", "--layouts", "25").stdout)["deals"][0][
        "calls"
    ]
    assert (call["call"], call["layouts"], call["exact"]) == (None, 25, False)
    assert {choice["makes"] for choice in call["choices"].values()} == {1}  # nothing beats the big blooper


def test_what_cannot_be_reviewed_is_said(tmp_path):
    refused = review(tmp_path, ENDING.format("7H 8C", "10S", ""), "Q")
    assert (refused.exit_code, "`Q`" in refused.stderr) == (2, True)
    three = "game: bid-euchre-cutthroat\ncontract: P1 3 hearts\nlead: P1\nP1: JH AS\nP2: 9H 9C\nP3: 9D 10D\nstop"
    assert "3 sides" in review(tmp_path, three, "P1").stderr
    assert review(tmp_path, ENDING.format("7H 8C", "10S", ""), "E").exit_code == 2


def test_a_first_look_never_stands_in_for_the_real_check():
    lesson = f"```deal\n{ENDING.format('7H 8C', '10S', 'S AS sound')}```"
    with hurried():
        assert all(verdict.ok for verdict in check_lesson_text(lesson, Path()))
    assert not all(verdict.ok for verdict in check_lesson_text(lesson, Path()))
