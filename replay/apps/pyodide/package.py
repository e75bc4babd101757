"""Pyodide as npm installs it."""

import json
from pathlib import Path
from typing import Any, NamedTuple

# The version that we test with. The starter's workflow and our own CI name it too.
INSTALL = "npm install --no-save pyodide@314.0.8"
STANDARD_LIBRARY = "python_stdlib.zip"
# By their names in a site. Not every host knows that ".mjs" is a script.
RUNTIME = {"pyodide.js": "pyodide.mjs", "pyodide.asm.js": "pyodide.asm.mjs", "pyodide.asm.wasm": "pyodide.asm.wasm"}


class Pyodide(NamedTuple):
    """``info`` is what its lock file says of the runtime itself."""

    folder: Path
    version: str
    info: dict[str, Any]


def pyodide_in(folder: Path) -> Pyodide | None:
    """The folder may also be the one in which npm was run. A Pyodide before 314 has other files, and gives None."""
    for package in (folder, folder / "node_modules" / "pyodide"):
        if all((package / name).is_file() for name in (*RUNTIME.values(), STANDARD_LIBRARY)):
            try:
                about, lock = (json.loads((package / f"{it}.json").read_bytes()) for it in ("package", "pyodide-lock"))
                return Pyodide(package, about["version"], lock["info"])
            except (OSError, ValueError, KeyError, TypeError):
                return None
    return None
