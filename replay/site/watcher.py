"""Watches a site's folder, and the folders of the deals that it takes from elsewhere."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from threading import Event

from watchfiles import Change, watch

from replay.site.builder import Build

_FIRST_LOOK_MS = 500


def rebuild_on_change(
    folder: Path,
    build: Build,
    rebuild: Callable[[], Build],
    stop: Event | None = None,
    is_due: Callable[[], bool] = bool,
) -> None:
    """Goes on until it is stopped or interrupted. ``is_due`` is asked twice a second for any other reason to build."""
    stop, here = stop or Event(), Path.cwd()
    while not stop.is_set():
        with suppress(FileNotFoundError):  # a folder went just now; look again
            watched = _folders(here, [folder, *build.inputs])
            rounds = watch(
                *watched,
                stop_event=stop,
                rust_timeout=_FIRST_LOOK_MS,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            )
            for number, changes in enumerate(rounds):
                # An edit made before the watch began brings no event, so the first round looks anyway.
                if changes or number == 0 or is_due():
                    with suppress(OSError):
                        os.chdir(here)  # the folder that we are in may be the one that was replaced
                    build = rebuild()
                # A watch stays with the old folder, even if a new one has its name and its number.
                is_deleted = any(change is Change.deleted and Path(path) in watched for change, path in changes)
                if is_deleted or _folders(here, [folder, *build.inputs]) != watched:
                    break


def _folders(here: Path, inputs: Iterable[Path]) -> dict[Path, int]:
    """The folders to watch, each with its number on the disk. For a missing file, it is the nearest folder above."""
    paths = [(here / path).resolve() for path in inputs]
    folders = {next(above for above in (path, *path.parents) if above.is_dir()) for path in paths}
    return {folder: folder.stat().st_ino for folder in folders if folders.isdisjoint(folder.parents)}
