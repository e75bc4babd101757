"""Released names and words keep their meaning."""

import json

import pytest

import replay
from tests.released.frozen import RELEASES

V1, V2 = RELEASES["v1"], RELEASES["v2"]


def names_in(*files):
    return dict.fromkeys(name for file in files for name in file.read_text("utf-8").split())


@pytest.mark.parametrize("name", names_in(V1 / "names/names.txt", V2 / "names/names.txt"))
def test_a_name_stays_legal(name):
    report = replay.check((V1 / "names/template.txt").read_text("utf-8").replace("NAME", name))
    assert report.ok, str(report)
    assert [deal.score for result in report.results for deal in result.deals] == [
        {name: 2, "Boris": 0, "Cvita": 0},
        {f"Ana+{name}": 8, "Boris+Dara": 4},
        None,
    ]


def test_a_name_stays_legal_in_the_newer_statements():
    for name in names_in(V2 / "names/names.txt"):
        report = replay.check((V2 / "names/template.txt").read_text("utf-8").replace("NAME", name))
        assert report.ok, str(report)
        assert report.results[-1].deals[0].score == {name: 100, "Blues": 62}


@pytest.mark.parametrize("release", ["v2"])
def test_a_name_stays_legal_in_a_sheets_columns(run):
    for name in names_in(V2 / "names/sheet-names.txt"):
        sheet = (V2 / "names/sheet.txt").read_text("utf-8").replace("NAME", name)
        (result,) = json.loads(run("check --format json -", text=sheet))["results"]
        assert result["deals"][0]["score"] == {name: 8, "Blues": 4}


@pytest.mark.parametrize("release", RELEASES)
def test_every_word_keeps_its_meaning(run, samples):
    for entry in json.loads((samples / "words.json").read_bytes()):
        command = entry.get("command", "fmt -")
        clean = run(command, text=entry["clean"])
        for word in entry["words"]:
            assert run(command, text=entry["frame"].replace("_", word)) == clean, word
