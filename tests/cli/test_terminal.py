"""The command as a process: pipes, signals, terminals and locales."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.commands import BAD, COMMAND, environment, replay_process, write
from tests.support.scripts import GUIDE

pty = pytest.importorskip("pty")


def on_a_terminal(command, folder, **settings):
    ours, theirs = pty.openpty()
    env = environment(**{"TERM": "xterm"} | settings)
    with subprocess.Popen(command, cwd=folder, env=env, stdout=theirs, stderr=theirs), open(ours, "rb", 0) as screen:  # noqa: PTH123
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # which is how a terminal ends
            while more := screen.read(4096):
                shown += more
    return shown.decode()


@pytest.mark.parametrize(("settings", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)])
def test_a_terminal_gets_colour_unless_it_is_refused(tmp_path, settings, coloured):
    write(tmp_path, {"bad.deal": BAD})
    shown = on_a_terminal([*COMMAND, "check"], tmp_path, **settings)
    assert "error[must-beat]" in shown
    assert ("\x1b[" in shown) == coloured


def test_a_long_run_shows_its_progress_and_clears_it(tmp_path):
    write(tmp_path, {"long.deal": f"{GUIDE}---\n" * 200})
    at_once = "from replay.cli import main, progress_bar; progress_bar._FIRST_SECONDS = 0; main()"
    bar, _, after = on_a_terminal([sys.executable, "-c", at_once, "check"], tmp_path).rpartition("\x1b[2K")
    assert "%" in bar
    assert after.startswith("Checked 200 deals")


@pytest.mark.parametrize(("last", "status"), [(GUIDE, 0), (BAD, 1)], ids=["good", "bad"])
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_closed_pipe_is_quiet_and_the_exit_status_still_true(tmp_path, last, status, jobs):
    write(tmp_path, {"a.deal": f"{GUIDE}---\n" * 200 + last})
    reading, writing = os.pipe()
    os.close(reading)
    run = replay_process("check", "--format", "json", "-j", jobs, tmp_path, stdout=writing)
    os.close(writing)
    assert (run.returncode, run.stderr) == (status, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full disk")
def test_a_report_that_cannot_be_written_is_not_a_pass():
    with Path("/dev/full").open("wb") as full:
        run = replay_process("check", "-", input=GUIDE.encode(), stdout=full)
    assert (run.returncode, run.stderr) == (2, b"Error: Could not write the output: No space left on device\n")


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_the_run_with_one_line(tmp_path, jobs):
    write(tmp_path, {"long.deal": f"{GUIDE}---\n" * 5000})
    with subprocess.Popen(
        [*COMMAND, "check", "--format", "json", "-j", jobs, tmp_path],
        env=environment(),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        process.stdout.read(100_000)  # the rest doesn't fit in the pipe, so the run can't end
        os.killpg(process.pid, signal.SIGINT)
        _, said = process.communicate(timeout=30)
    assert (process.returncode, said) == (130, b"Interrupted: not everything was checked.\n")


def test_a_terminal_without_suit_signs_gets_letters():
    run = replay_process("check", "-", input=BAD.encode(), env={"PYTHONIOENCODING": "cp1250"})
    assert run.stdout.startswith(b"error[must-beat]: West must beat the KS and holds 10S and AS\n")


def test_reports_for_programs_are_utf8_in_any_locale():
    run = replay_process("check", "--format", "junit", "-", input=BAD.encode(), env={"PYTHONIOENCODING": "ascii"})
    assert "K♠".encode() in run.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_name_that_is_not_unicode_is_shown_with_escapes(tmp_path):
    write(tmp_path, {os.fsdecode(b"\xe8a.deal"): BAD})
    assert rb"--> \xe8a.deal:11:30" in replay_process("check", cwd=tmp_path).stdout
    report = json.loads(replay_process("check", "--format", "json", cwd=tmp_path).stdout)
    assert report["results"][0]["file"] == r"\xe8a.deal"


def test_checking_a_script_loads_no_heavy_library(tmp_path):
    write(tmp_path, {"bad.deal": BAD})
    run = replay_process("check", tmp_path, env={"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.decode().splitlines()}
    assert "replay.verify" in loaded
    assert loaded & {"jinja2", "markdown_it", "babel", "rich", "yaml", "multiprocessing", "pytest"} == set()
