"""Finds the samples of each release."""

import json
from pathlib import Path

import pytest

RELEASES = {folder.name: folder for folder in sorted(Path(__file__).parent.glob("v[0-9]*"))}


def entries(file, *, named_by):
    """A test's parameters: each entry of this list, after the name of the release that has it."""
    return [
        pytest.param(release, entry, id=f"{release} {entry[named_by]}")
        for release, folder in RELEASES.items()
        if (folder / file).exists()
        for entry in json.loads((folder / file).read_bytes())
    ]
