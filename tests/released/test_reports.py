"""A report may say more than the released one, or say it better, but never less or otherwise."""

import json
import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest

import replay
from tests.released.frozen import RELEASES, entries

REPORTS = RELEASES["v1"] / "reports"
# What makes the judge give the figures that it gave in v2.
AS_RELEASED = {"flags": ["--inference", "none"], "arguments": {"inference": "none"}}


def assert_keeps(old, new, where):
    """`new` has all that `old` has, and perhaps more fields."""
    assert type(new) is type(old), where
    if isinstance(old, dict):
        for key in old:
            assert key in new, f"{where}.{key}"
            assert_keeps_field(key, old, new, f"{where}.{key}")
    elif isinstance(old, list):
        assert len(new) == len(old), where
        for index, pair in enumerate(zip(old, new, strict=True)):
            assert_keeps(*pair, f"{where}[{index}]")
    else:
        assert new == old, where


def assert_keeps_field(key, old, new, where):
    was, now = old[key], new[key]
    if key in ("message", "help"):
        assert type(now) is type(was), where
    elif key in ("warnings", "budget"):
        assert now >= was, where
    elif key == "problems":
        codes = {problem["code"] for problem in was}
        assert_keeps(was, [found for found in now if found["severity"] == "error" or found["code"] in codes], where)
    elif key == "turning_points":
        solved = {index for index, move in enumerate(old["moves"]) if move["values"]}
        assert_keeps(was, [point for point in now if point["move"] in solved], where)
        for point in now:
            values = new["moves"][point["move"]]["values"]
            assert values[point["best"]] == max(values.values()), where
            assert point["line"] is None or point["line"][0]["card"] == point["best"], where
    elif key == "best" or (key in ("values", "line") and was is None):
        return
    elif key == "line" and isinstance(was, list):
        assert len(now) == len(was), where
        assert all(move.keys() >= {"seat", "card"} for move in now), where
        assert sorted((move["seat"], move["card"]) for move in now) == sorted(
            (move["seat"], move["card"]) for move in was
        ), where
    elif key in ("values", "score", "tricks"):
        assert now == was, where
    elif key == "file":
        assert Path(now) == Path(was), where
    else:
        assert_keeps(was, now, where)


def assert_keeps_report(run, call, flags=()):
    new = json.loads(run(shlex.join([*call["args"], *flags]), call["status"]))
    assert_keeps(json.loads(Path("reports", call["report"]).read_bytes()), new, "report")


@pytest.mark.parametrize(("release", "call"), entries("reports/index.json", named_by="report"))
def test_json(run, call):
    assert_keeps_report(run, call)


@pytest.mark.parametrize(("release", "call"), entries("reports/reviews.json", named_by="report"))
def test_a_review_keeps_its_figures(run, call):
    assert_keeps_report(run, call, AS_RELEASED["flags"])


@pytest.mark.parametrize(("release", "asked"), entries("reports/choices.json", named_by="name"))
def test_advice_keeps_its_figures(release, asked):
    advice = replay.Deal.from_script(asked["script"]).advice(layouts=20, **AS_RELEASED["arguments"])
    figures = {move: [choice.mean, choice.makes, choice.margin, choice.sound] for move, choice in advice.items()}
    assert (list(figures), figures) == (list(asked["choices"]), asked["choices"])


def test_junit(run):
    def outline(element):
        return {"tag": element.tag, **element.attrib, "children": [outline(child) for child in element]}

    new = ElementTree.fromstring(run("check --format junit formats.deal", 1))
    assert_keeps(outline(ElementTree.parse(REPORTS / "junit.xml").getroot()), outline(new), "report")


def test_github(run):
    def annotations(text):
        return [{level, *fields.split(",")} for level, fields in re.findall(r"(?m)^::(\w+) (.*?)::.", text)]

    new = annotations(run("check --format github formats.deal", 1))
    error, warning = annotations((REPORTS / "github.txt").read_text("utf-8"))
    assert any(error <= found for found in new)
    assert any(warning <= found for found in new)
