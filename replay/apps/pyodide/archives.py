"""The two archives of Python that the worker loads.

Pyodide imports straight from ``library.zip``, which is its standard library with our libraries added. ``engine.zip`` is
our own package, and is unpacked, because it reads the files that lie beside its modules.
"""

import io
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from replay.apps.pyodide.package import STANDARD_LIBRARY, Pyodide
from replay.apps.pyodide.python_files import Files, library_files, own_files

_COMPILER = Path(__file__).with_name("compile.mjs")
_COMPILER_SECONDS = 600


class Archives(NamedTuple):
    """Unless they are ``compiled``, the browser must compile each module whenever it starts."""

    files: Files
    compiled: bool


def archives_for(pyodide: Pyodide) -> Archives:
    library, engine = _unzipped((pyodide.folder / STANDARD_LIBRARY).read_bytes()) | library_files(), own_files()
    sources = {"library.zip": _zipped(library), "engine.zip": _zipped(engine)}
    if not (bytecode := _bytecode(pyodide, sources)):
        return Archives(sources, compiled=False)
    for name, content in bytecode.items():
        if library.pop(name.removesuffix("c"), None) is None:
            engine[name] = content
        else:
            library[name] = content
    return Archives({"library.zip": _zipped(library), "engine.zip": _zipped(engine)}, compiled=True)


def _bytecode(pyodide: Pyodide, sources: Files) -> Files:
    """Only Pyodide's own Python can make it, so this needs Node. It is empty if that is missing, or fails."""
    if not (node := shutil.which("node")):
        return {}
    with TemporaryDirectory() as folder:
        for name, content in sources.items():
            Path(folder, name).write_bytes(content)
        command = [node, str(_COMPILER), str(pyodide.folder.resolve()), folder]
        try:
            subprocess.run(command, check=True, capture_output=True, timeout=_COMPILER_SECONDS)
            return _unzipped(Path(folder, "bytecode.zip").read_bytes())
        except (OSError, subprocess.SubprocessError):
            return {}


def _unzipped(content: bytes) -> Files:
    with ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _zipped(files: Files) -> bytes:
    """It has no dates, so the same files give the same archive, and a reader needn't download it again."""
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED)
    return content.getvalue()
