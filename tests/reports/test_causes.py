"""Reports for a site that tests its engine: errors by their cause, and its own name for each record."""

import json
from xml.etree import ElementTree

import pytest

from tests.support.commands import replay
from tests.support.logs import ENDING, with_value

MOVES = ("deals", 0, "moves")
TOO_LAX = with_value(ENDING, (*MOVES, 3, "legal"), ["10S", "QS"])
MISCOUNTED = with_value(ENDING, (*MOVES, 3, "points"), 15)
WRONG_WINNER = with_value(ENDING, (*MOVES, 3, "won by"), "S")
WRONG_WINNER_LATE = with_value(ENDING, (*MOVES, 7), {"move": "8D", "won by": "S"})


def report(records, *options):
    log = "".join(json.dumps(record | {"x-id": f"g{number}"}) + "\n" for number, record in enumerate(records, 1))
    return replay("check", "-", *options, stdin=log).stdout


def test_many_errors_end_with_each_cause_and_its_shortest_example():
    ending = report([*[TOO_LAX] * 12, WRONG_WINNER_LATE, WRONG_WINNER, WRONG_WINNER_LATE]).partition("by cause")[2]
    _, first, second, last = ending.split("\n\n")
    assert first.startswith("12 errors like this:\nerror[wrong-claim]: the list has Q♠, which `must-beat` forbids")
    assert second.startswith("3 errors like this:\nerror[wrong-claim]: West wins trick 1")
    assert "[x-id: g14]" in second
    assert last.endswith("Found 15 errors.\n")


def test_a_few_errors_are_not_told_twice():
    assert "by cause" not in report([TOO_LAX] * 3)


def test_the_first_annotations_have_different_causes():
    lines = report([*[TOO_LAX] * 12, MISCOUNTED, WRONG_WINNER], "--format", "github").splitlines()[:-1]
    numbers = [int(line.partition("[x-id: g")[2].partition("]")[0]) for line in lines]
    assert numbers == [1, 13, 14, *range(2, 13)]


@pytest.mark.parametrize(("given", "echoed"), [("a<b>", "a<b>"), (2**63, 2**63), (0, 0), ([1, 2], "[1, 2]")])
def test_every_report_gives_back_the_id(given, echoed):
    def said(form):
        return replay("check", "-", "--format", form, stdin=json.dumps(TOO_LAX | {"x-id": given})).stdout

    assert json.loads(said("json"))["results"][0]["id"] == echoed
    assert ElementTree.fromstring(said("junit")).find(".//property").attrib == {"name": "x-id", "value": str(echoed)}
    assert f"[x-id: {echoed}]" in said("text")
    assert f"[x-id: {echoed}]" in said("github")
