"""The released site still builds, and a reader's ticks, pack and bookmarks still hold in it."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

import replay
from replay.cli import main

V1 = Path(__file__).parent / "v1"
KEPT = json.loads((V1 / "browser.json").read_bytes())


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    source, built = shutil.copytree(V1 / "site", folder / "site"), folder / "built"
    result = CliRunner().invoke(main, ["build", str(source), "-o", str(built), "-j", "1", "--no-analysis"])
    assert result.exit_code == 0, result.output
    for name, script in {"one.html": "site/deals/bela/bela.deal", "several.html": "scripts/spellings.deal"}.items():
        (built / name).write_text(replay.render_file(V1 / script, analysis=False), "utf-8")
    return built


def test_every_page_keeps_its_address(site):
    assert [name for name in (V1 / "pages.txt").read_text("utf-8").split() if not (site / name).is_file()] == []


def test_the_settings_and_the_prose_reach_the_pages(site):
    english, croatian = ((site / name).read_text("utf-8") for name in ("bela/call.html", "hr/bela/call.html"))
    for words in ("Our club", "<em>our club</em>", "Every kind of fact.", "at least 82", "Show the winner"):
        assert words in english
    assert "An unpublished remark" not in english
    for words in ("Naš klub", "Zvanje koje pada", "četrnaest"):
        assert words in croatian


def read_as_a_returning_reader(page, site):
    from playwright.sync_api import expect

    def visit(address):
        page.goto("about:blank")
        page.goto(f"{site.as_uri()}/{address}")

    def store(key, value):
        key = key.replace("SITE_PATH", site.as_uri().removeprefix("file://"))
        page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, value])

    visit("index.html")
    for key, value in KEPT["storage"].items():
        store(key, value)
    for address, finished in {"bela/call.html": True, "hr/bela/call.html": True, "bela/more.html": False}.items():
        visit(address)
        expect(page.locator("[data-finishes]")).to_be_checked(checked=finished)
    for pack in KEPT["packs"]:
        store("trick-replay.pack", pack)
        visit("bela/call.html")
        expect(page.locator("[name=pack]").first).to_have_value(pack)
    for step in KEPT["steps"]:
        visit(step["address"])
        target = page.locator(f"[id='{step['address'].partition('#')[2]}']")
        cards = page.locator(".rp", has=target).locator(".rp-trick [data-card]")
        expect(cards).to_have_count(len(step["trick"]))
        assert cards.evaluate_all("cards => cards.map(card => card.dataset.card)") == step["trick"], step
    for address, anchor in KEPT["anchors"].items():
        visit(address)
        expect(page.locator(":target")).to_have_id(anchor)


@pytest.mark.slow
def test_what_the_browser_kept_still_holds(site, in_a_browser):
    in_a_browser(read_as_a_returning_reader, site)
