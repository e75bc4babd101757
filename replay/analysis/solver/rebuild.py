"""Compiles the kernel: ``python -m replay.analysis.solver.rebuild``.

With ``--check`` it only compares, and exits with 1 if the committed file is not what the sources give.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from replay.analysis.solver.runtime import KERNEL

_OPTIONS = (
    *("-target", "wasm32-freestanding", "-mcpu=mvp+bulk_memory+sign_ext", "-std=gnu17", "-O2"),
    *("-Wall", "-Wextra", "-Werror", "-nostdlib", "-g0", "-s", "-Wl,--no-entry", "-Wl,-z,stack-size=262144"),
)


def compiled() -> bytes:
    """The same bytes on every machine, given the version of ziglang that the extra ``kernel`` pins."""
    with TemporaryDirectory() as folder:
        built = Path(folder, KERNEL.name)
        command = [sys.executable, "-m", "ziglang", "cc", *_OPTIONS, "kernel.c", "-o", str(built)]
        subprocess.run(command, cwd=KERNEL.parent, check=True)
        return built.read_bytes()


if __name__ == "__main__":
    if sys.argv[1:] != ["--check"]:
        KERNEL.write_bytes(compiled())
    elif compiled() != KERNEL.read_bytes():
        sys.exit(f"{KERNEL.name} differs from its sources. Rebuild it with: python -m replay.analysis.solver.rebuild")
