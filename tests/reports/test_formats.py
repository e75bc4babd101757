"""Each report for programs, read back as its format says it is to be read."""

import json
import os
import re
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from tests.support.commands import BAD, BAD_DIAGNOSTIC, replay, write
from tests.support.scripts import GUIDE

AWKWARD = 'bad, <b>&"100%25"::x.deal' if os.name == "posix" else "bad, &100%25.deal"


@pytest.fixture
def report(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def of(form, files):
        write(tmp_path, files)
        return replay("check", "--format", form).stdout

    return of


def test_json_has_a_result_for_each_script(report):
    good = {"checked": "full", "tricks": {"NS": 3, "EW": 5}, "score": {"NS": 0, "EW": 162}}
    problem = {
        "severity": "error",
        "code": "must-beat",
        "line": 28,
        "column": 30,
        "end_column": 32,
        "message": "West must beat the K♠ and holds 10♠ and A♠",
        "help": ["allowed here: 10♠ A♠"],
        "legal": ["10S", "AS"],
    }
    partial = {"checked": "partial", "tricks": None, "score": None}
    depths = {"full": 1, "score-only": 0, "filled-in": 0, "agreed": 0, "thrown-in": 0, "ending": 0, "partial": 1}
    assert json.loads(report("json", {AWKWARD: f"{GUIDE}---\n{BAD}"})) == {
        "version": 1,
        "ok": False,
        "summary": {"files": 1, "deals": 2, "errors": 1, "warnings": 0, "checked": depths},
        "results": [
            {"file": AWKWARD, "line": 1, "game": "bela", "ok": True, "deals": [good], "problems": []},
            {"file": AWKWARD, "line": 18, "game": "bela", "ok": False, "deals": [partial], "problems": [problem]},
        ],
    }


def test_junit_has_a_case_for_each_script(report):
    (suite,) = ElementTree.fromstring(report("junit", {AWKWARD: BAD, "good.deal": GUIDE}).encode())
    bad, good = suite
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
    assert (good.get("name"), list(good)) == ("good.deal:1", [])
    assert (bad.get("file"), bad.find("failure").get("type")) == (AWKWARD, "must-beat")
    assert bad.find("failure").text == BAD_DIAGNOSTIC.replace("bad.deal", AWKWARD).rstrip()


def test_junit_is_well_formed_whatever_a_script_holds(report):
    xml = report("junit", {"a.deal": GUIDE + "]]> \x1b[2J \x0c \ufffe <a> &b;\n"})
    assert r"]]> \x1b[2J \x0c \ufffe <a> &b;" in ElementTree.fromstring(xml.encode()).find(".//failure").text


def test_junit_fails_when_nothing_was_checked(report):
    assert ElementTree.fromstring(report("junit", {}).encode()).get("failures") == "1"


@pytest.mark.parametrize("name", [AWKWARD, "two\n::error::lines.deal" if os.name == "posix" else "plain.deal"])
def test_github_gets_one_command_for_each_problem(report, name):
    command, closing = report("github", {name: BAD, "good.deal": GUIDE}).splitlines()
    listed, message = re.fullmatch("::error (.*?)::(.*)", command).groups()
    assert {key: unquote(value) for key, value in (pair.split("=") for pair in listed.split(","))} == {
        "title": "replay (must-beat)",
        "file": name,
        "line": "11",
        "endLine": "11",
        "col": "30",
        "endColumn": "32",
    }
    assert unquote(message).endswith(":11:30: West must beat the K♠ and holds 10♠ and A♠\nallowed here: 10♠ A♠")
    assert closing == "Checked 2 deals in 2 files: 1 in full, 1 in part. Found 1 error."
