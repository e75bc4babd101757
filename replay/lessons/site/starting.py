"""The starter site, which is kept in ``starter``."""

import os
from pathlib import Path

_STARTER = Path(__file__).with_name("starter")
# Kept under plain names, so that they mean nothing to the tools that build this package.
_RENAMED = {"gitignore": ".gitignore", "pages.yml": ".github/workflows/pages.yml"}
_OPTIONAL = ".gitignore"


def _files(folder: Path) -> dict[Path, Path]:
    """Each file's source, by where it goes. A repository that has a ``.gitignore`` keeps it."""
    names = {file.relative_to(_STARTER).as_posix(): file for file in sorted(_STARTER.rglob("*")) if file.is_file()}
    files = {folder / _RENAMED.get(name, name): file for name, file in names.items()}
    if os.path.lexists(folder / _OPTIONAL):
        del files[folder / _OPTIONAL]
    return files


def in_the_way(folder: Path) -> list[Path]:
    files = _files(folder)
    folders = sorted({above for file in files for above in file.parents if not above.is_dir()})
    return [path for path in (*folders, *files) if os.path.lexists(path)]


def write_starter(folder: Path) -> None:
    for target, source in _files(folder).items():
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("xb") as file:
            file.write(source.read_bytes())
