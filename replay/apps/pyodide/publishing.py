"""The files that the engine adds to a site."""

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from replay.apps.app_files import APPS
from replay.apps.pyodide.package import RUNTIME, Pyodide
from replay.apps.pyodide.python_files import Files
from replay.i18n import LANGUAGES
from replay.walkthrough.assets import FOLDER

_HOME = f"{FOLDER}/engine"
_NOTICE = """\
This folder has Pyodide {version}, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide. It includes Python, under the Python Software Foundation License.
library.zip is its standard library, partly compiled, and other libraries with their licences.
engine.zip is trick-replay, under the MIT License.
"""


def has_apps(site: Mapping[str, bytes]) -> bool:
    return any(f"{FOLDER}/{app}.js" in site for app in APPS)


def engine_files(pyodide: Pyodide, archives: Files, site: Mapping[str, bytes]) -> Files:
    parts = {name: (pyodide.folder / source).read_bytes() for name, source in RUNTIME.items()} | archives
    # An address changes with the file's content, so that no cache can hold a stale one.
    listed = {
        name: {"address": f"{_HOME}/{name}?v={sha256(content).hexdigest()[:16]}", "size": len(content)}
        for name, content in parts.items()
    }
    worker = f"{_HOME}/worker.js"
    about = {"parts": listed, "pages": [*_for_offline(site), worker], "pyodide": pyodide.info}

    def script(name: str) -> bytes:
        return f"const SITE = {json.dumps(about)};\n\n".encode() + Path(__file__).with_name(name).read_bytes()

    return {f"{_HOME}/{name}": content for name, content in parts.items()} | {
        f"{_HOME}/NOTICE.txt": _NOTICE.format(version=pyodide.version).encode(),
        worker: script("worker.js"),
        "replay-offline.js": script("offline.js"),  # a service worker serves only its own folder and those below it
    }


def _for_offline(site: Mapping[str, bytes]) -> list[str]:
    """The apps' pages in every language, with the styles and scripts that they need."""
    pages = {f"{folder}{app}.html" for app in APPS for folder in ("", *(f"{each}/" for each in LANGUAGES))}
    assets = {name for name in site if name.startswith(f"{FOLDER}/") and not name.startswith(f"{FOLDER}/search.")}
    return sorted(pages & site.keys() | assets)
