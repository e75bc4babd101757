"""Runs the kernel with the browser's own WebAssembly. Only Pyodide can import this."""

from functools import cache
from pathlib import Path
from typing import Any

from js import Uint8Array, WebAssembly


@cache
def _compiled(kernel: Path) -> Any:
    content = kernel.read_bytes()
    copy = Uint8Array.new(len(content))
    copy.assign(content)
    return WebAssembly.Module.new(copy)


class BrowserInstance:
    def __init__(self, kernel: Path) -> None:
        self._exports = WebAssembly.Instance.new(_compiled(kernel)).exports

    def call(self, name: str) -> int:
        return int(getattr(self._exports, name)())

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._window(address, size).to_bytes())

    def write(self, address: int, data: bytes) -> None:
        self._window(address, len(data)).assign(data)

    def _window(self, address: int, size: int) -> Any:
        """It can't be kept, because a memory that grows gets a new buffer."""
        return Uint8Array.new(self._exports.memory.buffer, address, size)
