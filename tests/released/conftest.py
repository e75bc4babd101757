import os
import shlex
import shutil
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

import pytest
from click.testing import CliRunner

from replay.cli import main

collect_ignore = [folder.name for folder in Path(__file__).parent.glob("v[0-9]*")]

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


@pytest.fixture
def release():
    """The folder of samples. A test of another release has a parameter of this name."""
    return "v1"


@pytest.fixture
def samples(release, tmp_path, monkeypatch):
    """A copy of the samples, as the working directory, so that no command can change the frozen ones."""
    copy = shutil.copytree(Path(__file__).parent / release, tmp_path / "samples")
    monkeypatch.chdir(copy)
    return copy


@pytest.fixture
def run(samples):
    """Runs `replay` among the samples, requires the exit status, and gives the output. `< FILE` is as in a shell."""

    def run(line, status=0, text=None):
        line, _, source = line.partition(" < ")
        given = (samples / source).read_bytes() if source else text
        result = CliRunner().invoke(main, shlex.split(line), input=given, catch_exceptions=False)
        assert result.exit_code == status, f"{line}\n{text or ''}\n{result.output}"
        return result.stdout

    return run


@pytest.fixture
def in_a_browser():
    """Calls a function with a new page of Chromium, and any other arguments."""
    named = os.environ.get("REPLAY_CHROMIUM")
    path = next(filter(None, map(shutil.which, [named] if named else BROWSERS)), None)
    unavailable = pytest.fail if os.environ.get("CI") else pytest.skip
    if path is None:
        unavailable("no Chromium")
    if find_spec("playwright") is None:
        unavailable("Playwright is not installed")

    def browse(function, *arguments):
        from playwright.sync_api import sync_playwright

        with sync_playwright() as playwright:
            function(playwright.chromium.launch(executable_path=path).new_page(reduced_motion="reduce"), *arguments)

    # Playwright runs once in a thread, and the other browser tests may be holding this one.
    with ThreadPoolExecutor(1) as pool:
        yield lambda *call: pool.submit(browse, *call).result()
