"""Runs the kernel's WebAssembly: with wasmtime, or on Pyodide with the browser's own."""

import atexit
import hashlib
import sys
from functools import cache
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Protocol

from replay.core.problems import Fault, fault

if TYPE_CHECKING:
    import wasmtime

KERNEL = Path(__file__).with_name("kernel") / "kernel.wasm"
# The kernel's table starts afresh at 160 MB, and the rest of its memory is about 10 MB.
_NEEDED_BYTES = 256 << 20


class Instance(Protocol):
    """One running copy of the kernel. It imports nothing, and its memory may grow during any call."""

    def call(self, name: str) -> int:
        """Call an exported function. None of them takes an argument."""

    def read(self, address: int, size: int) -> bytes: ...

    def write(self, address: int, data: bytes) -> None: ...


# A thread that waits for another's import of a module is not told if that import fails.
_IMPORTING = Lock()


@cache
def has_solver() -> bool:
    """Whether the kernel can run on this computer. Where it can't, every position counts as too hard."""
    if sys.platform != "emscripten":
        try:
            with _IMPORTING:
                import wasmtime  # noqa: F401
        except (ImportError, OSError, RuntimeError):  # it has no build for this system or this processor
            return False
    return True


def unsolved(budget: int) -> Fault:
    """Why a search with this budget gave no answer."""
    return fault("unsettled", budget=budget) if has_solver() else fault("unsettled.no-solver")


def start() -> Instance:
    if sys.platform == "emscripten":
        from replay.analysis.solver.in_browser import BrowserInstance

        return BrowserInstance(KERNEL)
    return _Wasmtime()


@cache
def kernel_digest() -> str:
    """It changes whenever the kernel does, so it belongs in the key of any answer that is kept."""
    return hashlib.sha256(KERNEL.read_bytes()).hexdigest()


@cache
def _compiled() -> "tuple[wasmtime.Engine, wasmtime.Module]":
    import wasmtime

    config = wasmtime.Config()
    config.parallel_compilation = False  # its threads would not survive a fork
    if _is_address_space_limited():
        # By default each instance reserves 4 GB, which spares it all checks of bounds, and a quarter of its time.
        config.memory_reservation = _NEEDED_BYTES
    engine = wasmtime.Engine(config)
    atexit.register(_compiled.cache_clear)  # wasmtime can't free anything once Python has begun to shut down
    return engine, wasmtime.Module(engine, KERNEL.read_bytes())


def _is_address_space_limited() -> bool:
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


class _Wasmtime:
    def __init__(self) -> None:
        import wasmtime

        engine, module = _compiled()
        self._store = wasmtime.Store(engine)
        exports = dict(wasmtime.Instance(self._store, module, []).exports(self._store))
        self._functions = {name: export for name, export in exports.items() if isinstance(export, wasmtime.Func)}
        (self._memory,) = (export for export in exports.values() if isinstance(export, wasmtime.Memory))

    def call(self, name: str) -> int:
        result: int = self._functions[name](self._store)
        return result

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._memory.read(self._store, address, address + size))

    def write(self, address: int, data: bytes) -> None:
        self._memory.write(self._store, bytearray(data), address)
