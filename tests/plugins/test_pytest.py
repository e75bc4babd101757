"""``pytest --deals`` in a project of someone else's, found through the entry point."""

import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tests.support.commands import BAD, BAD_DIAGNOSTIC, environment, write
from tests.support.scripts import GUIDE

PASSING = "def test_other(): assert 1 + 1 == 2\n"


@pytest.fixture
def run(tmp_path):
    def pytest_with(*arguments, plugin="pytest_trick_replay"):
        """The exit status, the output, and whether each test passed."""
        command = [sys.executable, "-m", "pytest", "-p", plugin, "--junitxml=.report.xml", *arguments]
        env = environment(PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", PYTEST_ADDOPTS="", PYTHONUTF8="1")
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8", check=False)
        cases = ElementTree.parse(tmp_path / ".report.xml").iter("testcase")
        return done.returncode, done.stdout, {f"{c.get('classname')} {c.get('name')}": not len(c) for c in cases}

    return pytest_with


def test_unless_it_is_asked_it_collects_nothing_and_loads_nothing(tmp_path, run):
    idle = "import sys\ndef test_idle(): assert 'replay' not in sys.modules\n"
    write(tmp_path, {"bad.deal": BAD, "test_idle.py": idle})
    assert run()[::2] == (0, {"test_idle test_idle": True})


def test_each_script_is_an_item_and_only_the_failed_one_runs_again(tmp_path, run):
    write(tmp_path, {"bad.deal": f"{BAD}---\n{GUIDE}---\n", "README.md": "# Hello\n"})
    status, output, passed = run("--deals")
    assert (status, passed) == (1, {"bad.deal script-1": False, "bad.deal script-2": True})
    assert BAD_DIAGNOSTIC in output
    write(tmp_path, {"bad.deal": f"# mended\n{GUIDE}---\n{GUIDE}"})
    assert run("--deals", "--lf")[::2] == (0, {"bad.deal script-1": True})


@pytest.mark.parametrize(
    ("options", "status"), [((), 0), (("--strict",), 1), (("--deals-strict",), 1), (("-o", "deals_strict=true"), 1)]
)
def test_a_warning_fails_only_a_strict_run(tmp_path, run, options, status):
    write(tmp_path, {"a.md": f"```deal\n{GUIDE}```\n\nPlay :AX:."})
    assert run("--deals", *options)[::2] == (status, {"a.md script-1": not status})


def test_a_score_sheet_is_an_item_if_it_names_its_game(tmp_path, run):
    sheet = "game: bela\nZvao;Mi igra;Mi\nMi;100;101\n"
    write(tmp_path, {"pad.csv": sheet, "prices.csv": "item,price\ntea,3\n"})
    assert run("--deals")[::2] == (1, {"pad.csv script-1": False})


def test_a_warning_does_not_count_as_a_deal(tmp_path, run):
    write(tmp_path, {"a.md": f"```\n{GUIDE}```"})
    assert run("--deals")[::2] == (1, {"a.md script-1": True, " deals": False})


def test_an_ini_setting_turns_it_on_and_k_selects_by_title(tmp_path, run):
    write(tmp_path, {"pytest.ini": "[pytest]\ndeals = true\n", "a.deal": f"{BAD}---\ntitle: A falling call\n{GUIDE}"})
    assert run("-k", "falling")[::2] == (0, {"a.deal script-2": True})


def test_xdist_shares_out_scripts_and_lessons(tmp_path, run):
    judged = GUIDE.replace("S QC;", "S QC!;").replace("S JS;", "S JS!;")
    write(tmp_path, {"a.deal": GUIDE, "b.md": f"---\ntitle: B\n---\n```deal\n{judged}```\n\n```deal\n{BAD}```\n"})
    _, output, passed = run("--deals", "-p", "xdist", "-n", "2")
    assert passed == {"a.deal script-1": True, "b.md script-1": True, "b.md script-2": False}
    assert "--> b.md:34:30" in output


def test_other_tests_do_not_hide_that_no_deal_was_found(tmp_path, run):
    write(tmp_path, {"test_other.py": PASSING})
    status, output, _ = run("--deals")
    assert (status, "error[nothing-to-check]" in output, "1 failed, 1 passed" in output) == (1, True, True)


@pytest.mark.parametrize("plugin", ["replay", "replay.pytest_plugin", "hooks"])
def test_its_first_names_still_load_it(tmp_path, run, plugin):
    hooks = "from replay.pytest_plugin import pytest_addoption, pytest_configure\n"
    write(tmp_path, {"a.deal": GUIDE, "hooks.py": hooks})
    assert run("--deals", plugin=plugin)[::2] == (0, {"a.deal script-1": True})


def test_a_project_keeps_its_own_module_named_replay(tmp_path, run):
    write(tmp_path, {"replay.py": "OURS = 1\n", "test_own.py": "import replay\ndef test_own(): assert replay.OURS\n"})
    assert run()[::2] == (0, {"test_own test_own": True})
    command = [sys.executable, "-m", "pytest", "--deals"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)
    assert (done.returncode, "replay.py'> hides it" in done.stderr) == (4, True)


def test_it_loads_beside_another_plugin_named_replay(tmp_path, run):
    other = {
        "other-1.dist-info/METADATA": "Name: other\nVersion: 1\n",
        "other-1.dist-info/entry_points.txt": "[pytest11]\nreplay = other\n",
        "other.py": "def pytest_addoption(parser): parser.addoption('--other')\n",
    }
    write(tmp_path, other | {"a.deal": GUIDE})
    assert run("-p", "replay", "--other=1", "--deals")[::2] == (0, {"a.deal script-1": True})
