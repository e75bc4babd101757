"""The README's and the manual's examples run."""

import doctest
import re
import tomllib

import pytest

from tests.support.commands import replay
from tests.support.logs import problems_in
from tests.support.scripts import ROOT, verified

README = (ROOT / "README.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("page", ["README.md", "site/manual/python-api.md"])
def test_the_python_examples_run(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, attempted = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("page", ["README.md", "site/manual/script-format.md", "site/manual/spelling.md"])
def test_the_script_shown_verifies(page):
    (script,) = re.findall(r"```text\n((?:game|igra): .*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    assert verified(script).records


def test_the_record_shown_verifies():
    (record,) = re.findall(r"```json\n(.*?)```", (ROOT / "site/manual/game-logs.md").read_text("utf-8"), re.DOTALL)
    assert problems_in(record) == []


@pytest.mark.slow
def test_the_tutorial_does_what_it_says(tmp_path, monkeypatch):
    monkeypatch.delenv("REPLAY_STUDIES")
    monkeypatch.chdir(tmp_path)
    steps = re.compile(
        r"Save this one as `(?P<file>.*?)`:\n\n(?P<fence>`+)text\n(?P<content>.*?)(?P=fence)\n(?!`)"
        r"|[Cc]hange `(?P<old>.*?)` to\s`(?P<new>.*?)`"
        r"|```console\n\$ replay (?P<command>.*?)\n(?P<output>.*?)```",
        re.DOTALL,
    )
    for step in steps.finditer((ROOT / "site/manual/tutorial.md").read_text("utf-8")):
        if step["file"]:
            (file := tmp_path / step["file"]).write_text(step["content"], "utf-8")
        elif step["old"]:
            text = file.read_text("utf-8")
            assert step["old"] in text
            file.write_text(text.replace(step["old"], step["new"]), "utf-8")
        else:
            command, _, saved_as = step["command"].partition(" > ")
            done = replay(*command.split())
            if saved_as:
                (file := tmp_path / saved_as).write_text(done.stdout, "utf-8")
            assert step["output"] in done.output
            assert done.exit_code == step["output"].startswith("error")
    assert "Which card would you play?" in (tmp_path / "_site/bela/ten.html").read_text("utf-8")


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^.*bin/pytest.*$", README, re.MULTILINE)
    assert command in (ROOT / ".ci" / "run").read_text(encoding="utf-8")


def test_the_readme_links_to_every_page_of_the_manual():
    linked = set(re.findall(r"\]\(site/manual/([\w-]+\.md)", README))
    assert linked | {"index.md"} == {
        page.name for page in (ROOT / "site" / "manual").glob("*.md") if page.stem.count(".") == 0
    }


def test_every_released_page_of_the_manual_is_there_or_leads_on():
    released = """advice analysis architecture checking ci codes computer-players game-logs house-rules index languages
        lessons mkdocs pages playing python-api rules-of-thumb score-sheets script-format sites speed spelling tutorial
        versions walkthroughs"""
    moved = tomllib.loads((ROOT / "site/replay.toml").read_text("utf-8"))["moved"]
    pages = [f"manual/{name}.md" for name in released.split()]
    assert [page for page in pages if page not in moved and not (ROOT / "site" / page).exists()] == []
