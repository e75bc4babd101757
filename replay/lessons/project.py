"""How far a lesson may reach for a file. Someone else's lesson must not be able to publish your files."""

from pathlib import Path

SETTINGS_FILE = "replay.toml"
_REPOSITORY_MARKS = (".git", ".hg", "pyproject.toml")


def project_of(folder: Path) -> Path:
    """The repository that a folder is in. Without one, the wider of its site and the working directory."""
    folder = folder.resolve()
    above = [folder, *folder.parents]
    for candidate in above:
        if any((candidate / mark).exists() for mark in _REPOSITORY_MARKS):
            return candidate
    site = next((candidate for candidate in above if (candidate / SETTINGS_FILE).exists()), folder)
    working = Path.cwd().resolve()
    return working if site.is_relative_to(working) else site
