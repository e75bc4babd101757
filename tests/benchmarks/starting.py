"""From Start to the first move on a static site, beside bare Pyodide: ``python -m tests.benchmarks.starting``.

Each round has a browser profile of its own, so nothing is cached. Exits with 1 if the bar is missed.
"""

import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch
from tests.support.lessons import write_files
from tests.support.pyodide import PYODIDE, build_with_engine
from tests.support.seated import Seated
from tests.support.sites import hosting

ROUNDS = 9
BARE = {
    "bare/index.html": "<!doctype html>",
    "bare/worker.js": 'import { loadPyodide } from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1"));',
}
LOAD_BARE = '() => new Promise((resolve) => (new Worker("worker.js", { type: "module" }).onmessage = () => resolve()))'


def first_move(page):
    """Until the reader's own turn, or a computer player's call."""
    Seated(page).start("bela")
    page.locator(".play-table[data-state=turn], .felt-call").first.wait_for(timeout=120_000)


def seconds(browser, url, work):
    with browser.new_context() as context:
        (page := context.new_page()).goto(url)
        start = perf_counter()
        work(page)
        return perf_counter() - start


def main(folder):
    build_with_engine(write_files(folder / "source", {"replay.toml": 'apps = ["play"]'}), folder / "site")
    shutil.copytree(PYODIDE.folder, folder / "bare")
    write_files(folder, BARE)
    with hosting(folder) as url, sync_playwright() as playwright:
        browser = launch(playwright, shutil.which("chromium"))
        trials = {f"{url}/site/play.html": first_move, f"{url}/bare/": lambda page: page.evaluate(LOAD_BARE)}
        rounds = [[seconds(browser, *trial) for trial in trials.items()] for _ in range(ROUNDS)]
    ours, bare = map(median, zip(*rounds, strict=True))
    print(f"from Start to the first move: {ours:.2f} s against {bare:.2f} s, {ours / bare:.2f} times (bar: 1.5)")
    return ours > 1.5 * bare


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
