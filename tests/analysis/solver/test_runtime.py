"""Computers on which wasmtime has too little room, or doesn't run at all."""

import os
import subprocess
import sys

import pytest

ENDING = """\
game: bela
contract: S hearts
lead: S
S: 7H 8D
E: KD 9C
N: 9D 8C
W: AD 10C
trick 1:
{}
E KD; N 9D; W AD
trick 2: W 10C; S 7H; E 9C; N 8C
points: NS 20
"""
OTHER_PROCESSOR = "import platform; platform.machine = lambda: 'riscv64'"


def run(preparation, command, first_card, folder):
    program = f"{preparation}\nfrom replay.cli import main\nmain()"
    done = subprocess.run(
        [sys.executable, "-c", program, *command.split()],
        input=ENDING.format(first_card),
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"REPLAY_CACHE": str(folder), "PYTHONUTF8": "1"},
        check=False,
    )
    assert "Traceback" not in done.stderr
    return done


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on the address space")
def test_the_solver_runs_in_a_limited_address_space(tmp_path):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))"
    assert run(limit, "render -", "S 8D!", tmp_path).returncode == 0


def test_without_the_solver_a_deal_is_rendered_and_its_judgements_are_warned_of(tmp_path):
    done = run(OTHER_PROCESSOR, "render -", "ask: best\nask: sound\nS 8D! sound\n> A note.", tmp_path)
    assert (done.returncode, "A note." in done.stdout) == (0, True)
    assert done.stderr.count("warning[unchecked]") == 3
    assert "The solver can't run on this computer" in done.stderr


@pytest.mark.parametrize(
    ("command", "first_card", "status"),
    [
        ("check -", "what if:\nbest play\nend\nS 8D", 1),
        ("check -", 'S 8D\n> []{fact="trick 1 mean 8D"}', 1),
        ("analyze -", "S 8D", 2),
    ],
)
def test_what_cannot_do_without_the_solver_says_so_and_leaves_no_answer_behind(tmp_path, command, first_card, status):
    done = run(OTHER_PROCESSOR, command, first_card, tmp_path)
    assert (done.returncode, "can't run on this computer" in done.stdout + done.stderr) == (status, True)
    assert list(tmp_path.iterdir()) == []
