"""Builds sites with the engine in them. Pyodide is in the virtual environment, or where REPLAY_PYODIDE says."""

import os
import sys
from functools import cache
from pathlib import Path

from replay.apps.pyodide import INSTALL, archives_for, engine_files, pyodide_in
from replay.site.builder import Builder
from replay.site.output import write_site

PYODIDE = pyodide_in(Path(os.environ.get("REPLAY_PYODIDE") or sys.prefix))
MISSING = f"no Pyodide: run `{INSTALL} --prefix .venv`"


@cache
def archives():
    return archives_for(PYODIDE)


def build_with_engine(source, folder):
    files = Builder(source, analysis=False, pyodide=True).build().files
    write_site(files | engine_files(PYODIDE, archives().files, files), folder)
    return folder
