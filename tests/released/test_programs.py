"""What programs rely on: commands, flags, codes, seeds, the API and the pytest plugin."""

import json
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from tests.released.frozen import RELEASES, entries

SETTING_OUT = re.compile(r"(?m)^(dealer|kitty|turned|[NESW]|P\d|Ana|Boris|Cvita): (.*)")

in_each_release = pytest.mark.parametrize("release", RELEASES)


@pytest.mark.parametrize(("release", "call"), entries("commands.json", named_by="line"))
def test_a_call_keeps_its_exit_status(run, call):
    run(call["line"], call["status"])
    assert "writes" not in call or Path(call["writes"]).exists()


@in_each_release
def test_every_flag_is_still_offered(run, samples):
    for command, flags in json.loads((samples / "flags.json").read_bytes()).items():
        assert set(flags) <= set(re.findall(r"[\w-]+", run(f"{command} --help"))), command


@in_each_release
def test_every_code_is_still_explained(run, samples):
    for code in (samples / "codes.txt").read_text("utf-8").split():
        assert code in run(f"explain {code}")


@in_each_release
def test_a_seed_keeps_its_hands(run, samples):
    """The computer's moves may improve, and so `--showing`, which searches by them, may find another deal."""

    def dealt(script):
        return [(name, sorted(cards.replace("+", "").split())) for name, cards in SETTING_OUT.findall(script)]

    for script in (samples / "new.deal").read_text("utf-8").split("---\n"):
        command = script.splitlines()[0].removeprefix("# replay ")
        found = dealt(run(command))
        assert found, command
        assert found == dealt(script) or "--showing" in command, command


@in_each_release
def test_a_program_still_runs(samples):
    runpy.run_path(str(samples / "program.py"))


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("release", "arguments", "status", "words"),
    [
        ("v1", "--deals -m deal -v formats.deal", 1, "formats.deal::script-2 PASSED"),
        ("v1", "--deals --deals-lang hr formats.deal", 1, "Istok"),
        ("v1", "--deals --deals-budget 1 site/deals", 1, "unsettled"),
        ("v1", "-o deals=true site/bela/more.md", 0, "3 passed"),
        ("v1", "site", 5, "no tests ran"),
        ("v1", "-p no:replay --deals", 4, "unrecognized arguments: --deals"),
        ("v2", "--deals --deals-strict --deals-include *.html -v failing", 1, "page.html"),
        ("v2", "-o deals=true -o deals_strict=true -o deals_include=*.rst failing/unmarked.md", 1, "unchecked"),
        ("v2", "-p no:pytest_trick_replay --deals", 4, "unrecognized arguments: --deals"),
    ],
)
def test_the_pytest_plugin(samples, arguments, status, words):
    (samples / "pytest.ini").touch()
    command = [sys.executable, "-X", "utf8", "-m", "pytest", *arguments.split()]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == status, done.stdout + done.stderr
    assert words in done.stdout + done.stderr
