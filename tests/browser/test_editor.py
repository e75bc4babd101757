import json
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest

from replay.apps import respond
from tests.support.commands import BAD
from tests.support.pages import PAGES
from tests.support.scripts import GUIDE, verified
from tests.support.sheets import BELA
from tests.support.sites import EVIL
from tests.support.studies import ONE_TRUMP


def link(site, text):
    return f"{site}/editor.html#text={urlsafe_b64encode(text.encode()).decode()}"


def downloaded(page, what):
    with page.expect_download(timeout=120_000) as download:
        page.locator(f"[data-editor={what}]").click()
    return Path(download.value.path()).read_text("utf-8")


def wait_until(page, state):
    page.locator(f".editor-summary[data-state={state}]:not([data-busy], :empty)").wait_for(timeout=120_000)


def test_a_slip_is_marked_as_it_is_typed_and_the_text_survives_a_reload(visit, local_apps):
    page = visit(f"{local_apps}/editor.html")
    page.locator("textarea").fill(BAD)
    assert page.locator(".editor-lines mark").inner_text() == "QS"
    assert "West must beat" in page.locator(".editor-problems").inner_text()
    page.reload()
    assert page.locator("textarea").input_value() == BAD


@pytest.mark.parametrize("text", [PAGES["page.html"], BELA], ids=["page", "sheet"])
def test_a_page_or_a_sheet_is_checked_and_saved_as_a_script(visit, local_apps, text):
    wait_until(page := visit(link(local_apps, text)), "fine")
    assert verified(downloaded(page, "script")).records


def test_a_strangers_text_stays_text_and_cannot_hang_the_page(visit, local_apps):
    page = visit(link(local_apps, f"title: {EVIL}\n> {EVIL} [a](javascript:alert(1))\n{GUIDE.replace('title', '# ')}"))
    wait_until(page, "fine")
    assert page.locator(".editor-walkthroughs :is(img, [href^=javascript])").count() == 0
    page.goto(link(local_apps, f"{GUIDE}---\n" * 200))
    wait_until(page, "error")


def test_a_deal_is_entered_by_tapping_with_one_hand_and_reviewed(visit, local_apps):
    page = visit(f"{local_apps}/editor.html", phone=True)

    def press(selector):
        page.locator(f".editor-entry:not([aria-busy]) {selector}").press("Enter")

    page.locator("textarea").fill("> Mine")
    page.locator("[data-editor=tap]").click()
    page.locator("[name=dealer]").select_option(label="West")
    page.locator(".editor-table .editor-primary").click()
    for cards in ("9H JH AH JD 7C QC JS KS", "JS KS"):
        for card in cards.split():
            press(f"[data-do=card][value='{card}']")
        press("[data-do=confirm]")
    press("[data-do=choose]:has-text('Hearts')")
    for card in ("JH", "7D", "10H", "8H"):
        press(f"[data-do=card][value='{card}']")
    # A card is entered once the engine has taken it.
    page.locator(".editor-entry:not([aria-busy])").wait_for()
    page.reload()
    page.locator("[data-editor=tap]").click()
    for _ in range(6):
        press("[data-editor=back]")
    page.locator(".editor-entry:not([aria-busy]) [aria-pressed=true]").first.wait_for()
    assert page.locator(".editor-pack [aria-pressed=true]").count() == 2
    press("[data-do=confirm]")
    press("[data-do=choose]:has-text('Hearts')")
    for card in ("JH", "7D", "10H", "8H"):
        press(f"[data-do=card][value='{card}']")
    press("[data-editor=finish]")
    page.locator(".editor-review .review[aria-busy=false]").wait_for(timeout=60_000)
    assert page.locator(".editor-review li[data-verdict=sound]").count() == 2
    assert "seen by: S" in page.locator("textarea").input_value()
    page.locator("[data-editor=earlier]").click()
    assert page.locator("textarea").input_value() == "> Mine"


def test_the_browsers_solver_and_templates_make_the_same_page(visit, static_apps):
    wait_until(page := visit(link(static_apps, GUIDE)), "fine")
    here = json.loads(respond(json.dumps({"action": "page", "text": GUIDE})))
    assert here["has_analysis"]
    assert '"values"' in (there := downloaded(page, "page"))
    assert there == here["page"]


@pytest.mark.parametrize(("language", "scheme"), [("", "light"), ("/hr", "dark"), ("/fa", "light")])
def test_the_editor_suits_a_phone(visit, local_apps, violations, language, scheme):
    wait_until(page := visit(link(local_apps + language, BAD), phone=True, color_scheme=scheme), "error")
    found = violations(page)
    page.locator("[data-editor=tap]").click()
    page.locator("[name=dealer] option").first.wait_for(state="attached")
    page.locator(".editor-table .editor-primary").click()
    page.locator("[data-do=card]").first.wait_for()
    assert found + violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.slow
def test_a_study_is_measured_in_the_browser(visit, static_apps):
    wait_until(page := visit(link(static_apps, ONE_TRUMP)), "warning")
    page.locator("[data-editor=thorough]").click()
    wait_until(page, "fine")
    assert "The call is made" in page.locator(".editor-summary").inner_text()
