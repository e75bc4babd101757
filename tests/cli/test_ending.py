import subprocess
import sys

import pytest

# Runs a command as on Windows, with its output in a pipe whose reader has gone.
PROGRAM = """
import errno, io, os, sys
from replay.cli import main, terminal

class Pipe(io.FileIO):
    def write(self, data):
        if os.path.samestat(os.fstat(1), os.stat(os.devnull)):
            return len(data)
        raise OSError(errno.{}, "the reader has gone")

terminal._OTHER_CLOSED_PIPE = [errno.EINVAL]
sys.stdout = io.TextIOWrapper(io.BufferedWriter(Pipe(1, "w", closefd=False)), "utf-8")
main()
"""
PAD = b"game: bela\ncontract: NS\npoints: NS 100\n"


@pytest.mark.parametrize(("command", "status"), [("check -", 0), ("render - --no-analysis", 1)])
def test_a_closed_pipe_on_windows_ends_a_command_as_quietly_as_elsewhere(command, status):
    for error in ("EPIPE", "EINVAL"):
        call = [sys.executable, "-c", PROGRAM.format(error), *command.split()]
        done = subprocess.run(call, input=PAD, capture_output=True, check=False)
        assert (done.returncode, done.stderr) == (status, b"")
