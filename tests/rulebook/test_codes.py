import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from replay import rulebook
from replay.cli import main
from replay.core.problems import ALL_CODES
from replay.i18n import speaker_for
from tests.support.studies import small_sample  # noqa: F401

ENGLISH = speaker_for("en", *rulebook.DOMAINS)


def checked(file, content):
    Path(file).write_bytes(content)
    return codes_in(["check", file, "--format", "json"])


def codes_in(arguments):
    report = json.loads(CliRunner().invoke(main, arguments).stdout)
    return [problem["code"] for result in report["results"] for problem in result["problems"]]


def built(file, content):
    Path("index.md").write_text("---\ntitle: Welcome\n---\nThe callers need 82.")
    Path(file).write_text(content)
    return re.findall(r"error\[([a-z-]+)\]", CliRunner().invoke(main, ["build", ".", "--strict"]).output)


def run(commands):
    link, check = (line.split() for line in commands.splitlines())
    Path(link[-1]).symlink_to(link[-2])
    return codes_in([*check[1:], "--format", "json"])


WAYS = {
    "deal": lambda example: checked("example.deal", example.encode()),
    "windows-1250": lambda example: checked("example.deal", example.encode("windows-1250")),
    "lesson": lambda example: checked("lesson.md", example.encode()),
    "page": lambda example: built("index.md", example),
    "translation": lambda example: built("index.hr.md", example),
    "settings": lambda example: built("replay.toml", example),
    "shell": run,
}


@pytest.mark.usefixtures("small_sample")
@pytest.mark.parametrize("code", ALL_CODES)
def test_an_example_gives_its_own_code_and_no_other(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    explanation = rulebook.explain(code, ENGLISH)
    assert WAYS[explanation.kind](explanation.example) == [code]
