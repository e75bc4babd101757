import json
from importlib.metadata import Distribution

import pytest
import yaml
from click.testing import CliRunner

from replay.cli import main
from replay.site import new_site
from replay.site.output import MANIFEST
from tests.support.lessons import page, write_files


def run(*arguments):
    return CliRunner().invoke(main, list(arguments), catch_exceptions=False)


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_files(tmp_path, {"site/index.md": page("Home"), "site/old/a.md": page("A"), "site/b.md": page("B")})


def test_by_default_the_site_folder_is_built_into_an_ignored_one(project):
    result = run("build")
    assert (result.exit_code, result.stderr) == (0, "Built 4 pages into _site.\n")
    assert "<h1>A</h1>" in (project / "_site/old/a.html").read_text()


def test_a_failed_build_leaves_the_last_site_as_it_was(project):
    run("build")
    before = contents(project / "_site")
    write_files(project, {"site/index.md": page("New"), "site/b.md": page("B", "[x](gone.md)")})
    result = run("build")
    assert result.exit_code == 1
    assert "error[dead-link]" in result.stderr
    assert "site/b.md:4:5" in result.stderr
    assert contents(project / "_site") == before


def test_a_build_removes_its_own_stale_files_and_no_others(project):
    run("build")
    write_files(project / "_site", {"CNAME": "example.org", "b.html": "edited since"})
    (project / "site/old/a.md").unlink()
    (project / "site/b.md").unlink()
    assert run("build").exit_code == 0
    assert {file.name for file in (project / "_site").iterdir()} == {
        MANIFEST,
        "CNAME",
        "b.html",
        "index.html",
        "replay-assets",
    }


@pytest.mark.parametrize("name", ["index.html", "old", "b.html/inner"])
def test_a_build_overwrites_nobody_elses_file(project, name):
    write_files(project / "out", {name: "mine"})
    result = run("build", "-o", "out")
    assert result.exit_code == 2
    assert "is in the way" in result.stderr
    assert contents(project / "out") == {name: b"mine"}


def test_a_list_of_built_files_reaches_nothing_outside_its_folder(project):
    run("build")
    manifest = project / "_site" / MANIFEST
    listed = json.loads(manifest.read_text())
    (project / "copy.html").write_bytes((project / "_site/b.html").read_bytes())
    manifest.write_text(json.dumps(listed | {"../copy.html": listed["b.html"]}))
    assert run("build").exit_code == 0
    assert (project / "copy.html").exists()


@pytest.mark.parametrize("arguments", [["missing"], ["empty"], ["site", "-o", "site"], ["-o", "site/b.md/out"]])
def test_a_wrong_call_or_nothing_to_build_exits_with_2(project, arguments):
    (project / "empty").mkdir()
    before = contents(project)
    assert run("build", *arguments).exit_code == 2
    assert contents(project) == before


def test_the_starter_checks_and_builds_as_it_stands(project, monkeypatch):
    assert run("init", "club").exit_code == 0
    monkeypatch.chdir(project / "club")
    workflow = yaml.safe_load((project / "club/.github/workflows/pages.yml").read_text())
    commands = [step["run"].split() for step in workflow["jobs"]["build"]["steps"] if "run" in step]
    # The steps that download something are left to .ci/run, and so is the engine that one of them gets.
    commands = [[word for word in command if "pyodide" not in word] for command in commands if command[0] == "replay"]
    assert [(command[:2], run(*command[1:]).exit_code) for command in commands * 2] == [
        (["replay", "check"], 0),
        (["replay", "build"], 0),
    ] * 2
    assert 'id="deal1"' in (project / "club/_site/bela/iber.html").read_text()


COMMIT = {"vcs": "git", "commit_id": "abc123"}


@pytest.mark.parametrize(
    ("origin", "installs"),
    [
        ({"url": "https://example.org/a/b.git", "vcs_info": COMMIT}, "git+https://example.org/a/b.git@abc123"),
        ({"url": "https://me:secret@example.org/a/b.git", "vcs_info": COMMIT}, ""),
        ({"url": "file:///home/me/b", "vcs_info": COMMIT}, ""),
        ({"url": "file:///home/me/b", "dir_info": {}}, ""),
    ],
)
def test_the_workflow_installs_this_revision_or_asks_where_it_is(project, monkeypatch, origin, installs):
    record = write_files(project / "record", {"direct_url.json": json.dumps(origin)})
    monkeypatch.setattr(new_site, "distributions", lambda name: [Distribution.at(record)])
    said = run("init", "club").stderr
    workflow = yaml.safe_load((project / "club/.github/workflows/pages.yml").read_text())
    assert workflow["env"] == {"TRICK_REPLAY": installs}
    assert ("TRICK_REPLAY" in said) == (not installs)


@pytest.mark.parametrize("name", ["index.md", "deals"])
def test_init_overwrites_nothing(project, name):
    write_files(project / "club", {name: "mine"})
    result = run("init", "club")
    assert result.exit_code == 2
    assert f"club/{name}" in result.stderr
    assert contents(project / "club") == {name: b"mine"}


def test_init_keeps_a_repositorys_gitignore(project):
    write_files(project / "club", {".gitignore": "mine"})
    assert run("init", "club").exit_code == 0
    assert (project / "club/.gitignore").read_text() == "mine"
