"""Games, links, drafts and drill records that a browser kept still open whole.

The pages may be redesigned, so these tests go by what a page asks the engine, by its cards and by its words.
"""

import json
import re

from tests.released.frozen import RELEASES
from tests.support.serving import running

KEPT = json.loads((RELEASES["v2"] / "browser.json").read_bytes())
PATIENCE_MS = 60_000


def stored(name):
    return json.loads(KEPT["storage"][f"replay:{name}:/replay-assets/"])


def assert_takes_up(page, game, opening):
    """The engine is given the whole script and gives it back, and the reader's hand is on the table."""
    with page.expect_response(lambda reply: json.dumps(game["script"])[1:-1] in (reply.request.post_data or "")) as got:
        opening()
    assert json.dumps(game["script"])[1:-1] in json.dumps(got.value.json())
    for card in game["hand"]:
        page.locator(f"[data-card='{card}']:visible").first.wait_for()


def assert_editor_holds(page, text):
    from playwright.sync_api import expect

    expect(page.locator("textarea").first).to_have_value(text, timeout=PATIENCE_MS)


def resume_a_match(page, visit):
    visit("play.html")
    assert_takes_up(page, KEPT["match"], page.get_by_role("button", name=stored("play-own")["title"]).click)


def resume_a_game_from_a_link(page, visit):
    visit("play.html")
    assert_takes_up(page, KEPT["link"], page.get_by_role("button", name=stored("play-visit")["title"]).click)


def follow_a_link_to_a_game(page, visit):
    assert_takes_up(page, KEPT["link"], lambda: visit(KEPT["link"]["address"]))


def go_on_with_a_draft(page, visit):
    visit("editor.html")
    assert_editor_holds(page, stored("editor")["text"])
    page.locator("[data-editor=earlier]").click()
    assert_editor_holds(page, stored("editor")["earlier"])


def follow_a_link_to_a_text(page, visit):
    visit(KEPT["editor link"]["address"])
    assert_editor_holds(page, KEPT["editor link"]["text"])


def read_the_record_of_a_drill(page, visit):
    visit("drills.html")
    figures = re.compile(r"{right}\D+{asked}".format(**stored("drills")["bela.trumps"]))
    page.locator("a[href$='#bela.trumps']", has_text=figures).wait_for()


ERRANDS = [
    resume_a_match,
    resume_a_game_from_a_link,
    follow_a_link_to_a_game,
    go_on_with_a_draft,
    follow_a_link_to_a_text,
    read_the_record_of_a_drill,
]


def come_back(first_page, root):
    """Each errand has a browser of its own, as the release left it."""
    storage = [{"name": key, "value": value} for key, value in KEPT["storage"].items()]
    state = {"cookies": [], "origins": [{"origin": root, "localStorage": storage}]}
    for errand in ERRANDS:
        page = first_page.context.browser.new_page(storage_state=state, reduced_motion="reduce")
        page.set_default_timeout(PATIENCE_MS)
        errand(page, lambda address, page=page: page.goto(f"{root}/{address}"))
        page.close()


def test_what_the_apps_kept_still_opens(in_a_browser, tmp_path):
    with running("play", "--no-browser", cwd=tmp_path) as url:
        in_a_browser(come_back, url.rpartition("/")[0])
