"""Štiglja, as authors and readers meet it. The endings are small enough to check by hand."""

import json

import pytest

import replay
from tests.support.commands import replay as run

# The jack draws West's trump, and the seven of clubs is then good. Led first, the seven is trumped: West's trick has
# no points, so South gets all 30 either way.
MAKES = """\
game: bela
S: JH 7C
E: 7S 8S
N: 7D 8D
W: 7H 9D
contract: S hearts
lead: S
"""
# East's jack takes all 30 points in the end. North can trump a diamond first, but a trump lead draws North's eight.
STOPS = """\
game: bela
S: 7D 7H
E: 8D JH
N: 7C 8H
W: 9C 8C
contract: E hearts
lead: S
"""
THROWN_AWAY = MAKES + "trick 1: S 7C; E 7S; N 7D; W 7H\ntrick 2: W 9D; S JH; E 8S; N 8D\n"


def messages(script, language="en"):
    return [
        problem.message for result in replay.check(script, language=language).results for problem in result.problems
    ]


def test_at_equal_points_the_card_that_makes_it_is_the_better():
    assert list(replay.Deal.from_script(MAKES).values().items()) == [("JH", 30), ("7C", 30)]
    assert messages(f"{MAKES}trick 1: S JH!\nstop") == messages(f"{MAKES}trick 1: S 7C?\nstop") == []
    assert messages(f"{MAKES}trick 1: S 7C!\nstop") == ["the 7♣ gives up the štiglja that the J♥ makes"]


def test_and_so_is_the_card_that_stops_it():
    assert replay.Deal.from_script(STOPS).values() == {"7D": 0, "7H": 0}
    assert messages(f"{STOPS}trick 1: S 7D!\nstop") == []
    assert messages(f"{STOPS}trick 1: S 7H!\nstop") == ["the 7♥ allows a štiglja, which the 7♦ stops"]


def test_it_does_not_count_where_it_is_worth_nothing():
    assert messages(MAKES.replace("bela\n", "bela\nrule stiglja: 0\n") + "trick 1: S 7C!\nstop") == []


def test_the_analysis_has_a_turning_point_that_costs_no_points():
    (deal,) = json.loads(run("analyze", "-", "--format", "json", stdin=THROWN_AWAY).stdout)["deals"]
    assert (deal["moves"][0]["values"], deal["moves"][0]["sweeps"]) == ({"JH": 30, "7C": 30}, {"JH": 1})
    (point,) = deal["turning_points"]
    assert (point["move"], point["best"], point["loss"], point["sweep"]) == (0, "JH", 0, "misses-sweep")


@pytest.mark.parametrize(("language", "word"), [("en", "štiglja"), ("hr", "štiglj"), ("fa", "اشتیگلیا")])
def test_the_report_and_the_page_name_it(language, word):
    assert word in run("analyze", "-", "--lang", language, stdin=THROWN_AWAY).stdout
    asking = THROWN_AWAY.replace("trick 1:", "trick 1:\nask: best\n")
    assert replay.render(asking, language=language).count(word) > replay.render(MAKES + "stop").count(word)


def test_a_page_finds_none_in_a_short_ending_by_itself():
    assert "štiglja" not in replay.render(THROWN_AWAY)
