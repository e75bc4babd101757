"""Keeps the solver's answers between runs. If anything goes wrong with the cache, the work is simply done again."""

import hashlib
import json
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from replay.analysis.solver.runtime import kernel_digest

_MOST_BYTES = 200_000_000
_WAIT_SECONDS = 2


def remembered(question: bytes, solve: Callable[[], Any]) -> Any:
    """The answer from the cache, or else from ``solve``. It must be something that JSON gives back unchanged."""
    if (folder := os.environ.get("REPLAY_CACHE")) == "off":
        return solve()
    path = Path(folder or user_cache_path("trick-replay", appauthor=False)) / "solved.sqlite"
    key = hashlib.sha256(kernel_digest().encode() + question).digest()
    for text, seal in _run(path, "SELECT answer, seal FROM solved WHERE key = ?", key):
        if isinstance(text, bytes) and seal == _seal(key, text):
            return json.loads(text)
    answer = solve()
    text = json.dumps(answer, separators=(",", ":")).encode()
    _run(path, "REPLACE INTO solved VALUES (?, ?, ?)", key, text, _seal(key, text))
    return answer


def _seal(key: bytes, text: bytes) -> bytes:
    """SQLite doesn't notice every damaged byte, and a wrong answer must never be believed."""
    return hashlib.sha256(key + text).digest()[:8]


def _run(path: Path, statement: str, *values: bytes) -> list[Any]:
    """Each statement has a connection of its own, so that threads and forked processes share nothing."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _MOST_BYTES:
            path.unlink()
        with closing(sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)) as cache:
            cache.execute("PRAGMA synchronous = OFF")
            cache.execute("CREATE TABLE IF NOT EXISTS solved (key BLOB PRIMARY KEY, answer BLOB, seal BLOB)")
            return cache.execute(statement, values).fetchall()
    except (OSError, sqlite3.OperationalError):  # read-only, full or busy
        return []
    except sqlite3.DatabaseError:  # damaged
        with suppress(OSError):
            path.unlink()
        return []
