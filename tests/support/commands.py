"""Runs the ``replay`` command, in this process or as a process of its own."""

import os
import subprocess
import sys

from click.testing import CliRunner

from replay.cli import main
from tests.support.scripts import GUIDE

COMMAND = [sys.executable, "-m", "replay"]
_TERMINAL_SETTINGS = ("NO_COLOR", "FORCE_COLOR", "PYTHONUNBUFFERED")

# West could beat the K♠ and doesn't, at line 11, column 30.
BAD = GUIDE.replace("W 10S", "W QS")
BAD_DIAGNOSTIC = """\
error[must-beat]: West must beat the K♠ and holds 10♠ and A♠
  --> bad.deal:11:30
   |
11 | trick 4: S KS; E 9S; N 8S; W QS
   |                              ^^
   = allowed here: 10♠ A♠
"""


def replay(*arguments, stdin=None):
    unset = dict.fromkeys(_TERMINAL_SETTINGS)
    return CliRunner().invoke(main, list(map(str, arguments)), input=stdin, env=unset, catch_exceptions=False)


def environment(**settings):
    return {name: value for name, value in os.environ.items() if name not in _TERMINAL_SETTINGS} | settings


def replay_process(*arguments, env=None, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 60} | options
    return subprocess.run([*COMMAND, *map(str, arguments)], env=environment(**env or {}), check=False, **options)


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
