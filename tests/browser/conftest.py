"""The system's Chromium, from the PATH or the setting REPLAY_CHROMIUM, driven by Playwright."""

import os
import shutil

import pytest

from replay.site.builder import Builder
from replay.site.output import write_site
from tests.support import pyodide
from tests.support.chromium import launch
from tests.support.lessons import GUIDE_FENCE, write_files
from tests.support.lessons import page as lesson_page
from tests.support.reader import Walkthrough
from tests.support.serving import running
from tests.support.sites import SITE, hosting
from tests.support.walkthroughs import page_of

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}


def unavailable(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def browser():
    named = os.environ.get("REPLAY_CHROMIUM")
    path = next(filter(None, map(shutil.which, [named] if named else BROWSERS)), None)
    if path is None:
        unavailable(f"REPLAY_CHROMIUM is {named}, which is no program" if named else "no Chromium on the PATH")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        unavailable("Playwright is not installed")
    with sync_playwright() as playwright:
        yield launch(playwright, path)


@pytest.fixture
def visit(browser):
    """Opens an address in a new context, on a desktop unless `phone`. Other options are `new_context`'s.

    The test fails if the page logs an error, or asks for anything but files and this machine's own servers. Such a
    request is not sent. `page.asked_for` lists all that it asked for. If a request `may_fail`, errors in the log
    are let through.
    """
    contexts, complaints = [], []

    def is_foreign(url):
        return not url.startswith(("file:", "http://127.0.0.1:", "http://localhost:"))

    def refuse(route):
        complaints.append(f"asked for {route.request.url}")
        route.abort()

    def visit(url, *, phone=False, may_fail=False, **options):
        defaults = {"viewport": PHONE if phone else DESKTOP, "has_touch": phone, "reduced_motion": "reduce"}
        contexts.append(context := browser.new_context(**defaults | options))
        context.route(is_foreign, refuse)
        page = context.new_page()
        page.set_default_timeout(15_000)
        page.asked_for = []
        page.on("request", lambda request: page.asked_for.append(request.url))
        page.on("pageerror", lambda error: complaints.append(error.stack))
        page.on("console", lambda message: message.type == "error" and not may_fail and complaints.append(message.text))
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture(scope="session")
def violations():
    """What axe finds wrong with a page, by WCAG 2.2 AA and its own best practices."""
    from axe_playwright_python.sync_playwright import Axe

    # To preload, axe would itself fetch the stylesheets, which a page opened from a file may not do.
    options = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}, "preload": False}
    axe = Axe()

    def violations(page):
        found = axe.run(page, options=options).response["violations"]
        return [f"{rule['id']}: {node['html']}: {node['failureSummary']}" for rule in found for node in rule["nodes"]]

    return violations


@pytest.fixture
def walk(visit, tmp_path):
    """Opens a script's walkthrough from a file, perhaps at a step."""

    def walk(script, language="en", *, analysis=False, step=None, **options):
        path = tmp_path / "walkthrough.html"
        path.write_text(page_of(script, language, analysis), "utf-8")
        return Walkthrough(visit(path.as_uri() + (f"#step-{step}" if step else ""), **options))

    return walk


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_site(Builder(write_files(folder / "source", SITE), analysis=False).build().files, folder / "a sub-path")
    return folder / "a sub-path"


@pytest.fixture(scope="session")
def local_apps(tmp_path_factory):
    """The address of `replay play`, without a slash at its end."""
    with running("play", "--no-browser", cwd=tmp_path_factory.mktemp("play")) as url:
        yield url.rpartition("/")[0]


@pytest.fixture(scope="session")
def static_apps(tmp_path_factory):
    """The address of a site with the engine on Pyodide, under a sub-path. Its front page has the guide's deal."""
    if pyodide.PYODIDE is None:
        unavailable(pyodide.MISSING)
    folder = tmp_path_factory.mktemp("apps")
    source = write_files(folder / "source", {"index.md": lesson_page("Home", GUIDE_FENCE)})
    pyodide.build_with_engine(source, folder / "club")
    with hosting(folder) as url:
        yield f"{url}/club"


@pytest.fixture
def site(site_folder):
    """The address of a small built site, as a folder on disk."""
    return site_folder.as_uri()
