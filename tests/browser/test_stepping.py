"""Moving through a walkthrough, by every means there is."""

import pytest

from replay.core.cards import CARD_NAMES, spread
from replay.core.moves import Play
from replay.walkthrough import render_page
from tests.support.reader import TABLE, Walkthrough
from tests.support.scripts import GUIDE, verified
from tests.support.walkthroughs import GUIDE_EXAMPLE, embedded, example, generated_match, page_of, step_with, steps_in


def names(cards):
    return sorted(CARD_NAMES[card] for card in cards)


@pytest.mark.parametrize("name", ["a-call-that-falls", "bid-euchre-barrie", "bid-euchre-cutthroat", "back-alley"])
def test_what_is_on_the_table_is_what_the_engine_says(walk, name):
    script = example(name)
    reader = walk(script, reduced_motion="no-preference")
    steps = zip(steps_in(embedded(script)), reader.read_on(TABLE), strict=True)
    tables = [table for (kind, _), table in steps if kind == "card"]
    positions = [d for d in verified(script).records[0].deal.positions() if d.log and type(d.log[-1][1]) is Play]
    for table, deal in zip(tables, positions, strict=True):
        assert [sorted(hand) for hand in table["hands"]] == [names(spread(hand)) for hand in deal.hands]
        assert sorted(table["trick"]) == names(deal.play.trick or deal.tricks[-1].cards)
    assert reader.root.locator(".rp-table .rp-score").is_visible()
    assert len(reader.page.asked_for) == 1


def test_a_partner_who_sits_out_is_marked(walk):
    script = example("bid-euchre-barrie")
    reader = walk(script, step=step_with(script, "leads the"))
    assert reader.root.locator("[data-out]").inner_text().split() == ["North", "sits", "out"]


def test_buttons_keys_and_the_address_agree(walk):
    reader, last = walk(GUIDE), len(steps_in(embedded(GUIDE)))
    reader.press("Next", "Next", "Previous step")
    assert (reader.step, reader.page.url.rpartition("#")[2]) == (2, "step-2")
    reader.press("Trick 4 of 8")
    assert reader.table["trick"] == reader.table["winning"] == ["KS"]
    for key, step in [("End", last), ("ArrowRight", last), ("ArrowLeft", last - 1), ("Home", 1), ("ArrowLeft", 1)]:
        reader.page.keyboard.press(key)
        assert reader.step == step
    reader.press("Last step")
    assert reader.root.locator(".rp-table .rp-sum td").all_inner_texts() == ["0", "162"]


@pytest.mark.slow
def test_a_link_opens_its_step_and_a_stray_one_does_no_harm(walk):
    reader = walk(GUIDE_EXAMPLE, step=step_with(GUIDE_EXAMPLE, "Against the rules"))
    assert reader.root.locator("[data-refused]").get_attribute("data-card") == "QS"
    reader.page.evaluate("location.hash = 'step-2'")
    reader.root.locator(".rp-words", has_text="South calls hearts").wait_for()
    assert walk(GUIDE, step="%").step == walk(GUIDE, step=999).step == 1


def test_a_swipe_steps(walk):
    reader = walk(GUIDE, phone=True)
    touch = reader.page.context.new_cdp_session(reader.page)
    for start, end, step in [(280, 80, 2), (280, 80, 3), (80, 280, 2), (180, 190, 2)]:
        for kind, places in [("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])]:
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": 220} for x in places]})
        assert reader.step == step


def test_autoplay_stops_at_a_question(walk):
    reader = walk(GUIDE_EXAMPLE)
    reader.page.clock.install()
    reader.press("Autoplay")
    reader.page.clock.run_for(300_000)
    assert reader.step == step_with(GUIDE_EXAMPLE, "How many points")
    assert reader.root.locator("[data-do=autoplay]").get_attribute("aria-pressed") == "false"


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_cards_glide_unless_motion_is_reduced(walk, motion, glides):
    reader = walk(GUIDE, step=step_with(GUIDE, "leads the J♥"), reduced_motion=motion)
    moving = """root => {
      root.querySelector("[data-do=next]").click();
      return root.querySelector(".rp-trick [data-card='7D']").getAnimations().length;
    }"""
    assert bool(reader.root.evaluate(moving)) == glides


def test_keys_move_only_the_walkthrough_that_has_the_focus(visit, tmp_path):
    (tmp_path / "two.html").write_text(render_page([verified(GUIDE)] * 2, analysis=False), "utf-8")
    page = visit((tmp_path / "two.html").as_uri())
    first, second = Walkthrough(page, 0), Walkthrough(page, 1)
    page.keyboard.press("ArrowRight")
    second.root.locator(".rp-table").click()
    page.keyboard.press("ArrowRight")
    assert (first.step, second.step) == (1, 2)


def test_it_works_in_a_sandboxed_frame(visit, tmp_path):
    (tmp_path / "deal.html").write_text(page_of(GUIDE), "utf-8")
    (tmp_path / "host.html").write_text('<iframe sandbox="allow-scripts" src="deal.html#step-2" width=700 height=700>')
    reader = Walkthrough(visit((tmp_path / "host.html").as_uri()).frame_locator("iframe"))
    reader.choose("pack", "Hungarian cards")
    reader.press("Next")
    assert reader.step == 3


def test_a_match_goes_from_deal_to_deal_by_its_menu_and_its_sheet(walk):
    reader = walk(generated_match("back-alley-six", 3))
    reader.choose("deal", "Deal 3")
    assert [len(hand) for hand in reader.table["hands"]] == [6] * 6
    reader.root.locator(".rp-sheet").get_by_role("link", name="2").click()
    assert [len(hand) for hand in reader.table["hands"]] == [7] * 6
    reader.press("Previous step")
    assert reader.root.locator(".rp-sheet [data-now] th").inner_text() == "1"


def test_the_pack_changes_on_the_table_and_in_the_words(walk):
    reader = walk(GUIDE, "hr", step=step_with(GUIDE, "leads the J♥"))
    assert reader.root.locator(".rp-trick use").get_attribute("href") == "#hungarian-JH"
    assert reader.root.locator(".rp-words .rp-headline use").get_attribute("href") == "#hungarian-H"
    reader.choose("pack", "Francuske karte")
    assert reader.root.locator(".rp-trick use").get_attribute("href") == "#french-JH"
    assert "J♥" in reader.words


def test_one_seats_view_hides_the_other_hands_and_what_is_said_of_them(walk):
    reader = walk(GUIDE, step=step_with(GUIDE, "has no trumps"))
    reader.choose("view", "See as South")
    assert [set(hand) == {"back"} for hand in reader.table["hands"]] == [True, True, False, True]
    assert "Not following suit shows that East has no hearts" in reader.words
    assert "has no trumps" not in reader.words
    reader.choose("view", "See as East")
    assert "has no trumps" in reader.words


def test_the_meter_adds_declarations_to_what_a_side_has_and_needs(walk):
    # South's run of three is worth 20, so the deal has 182 points and the callers need 92.
    script = GUIDE.replace("9H JH AH JD", "9H JH AH QS").replace("10S QS AS", "10S JD AS").partition("trick 1")[0]
    reader = walk(f"{script}S declares JS QS KS\ntrick 1: JH 7D 10H 8H\nstop")
    reader.press("Last step")
    assert reader.root.locator(".rp-meter b, .rp-meter span").all_inner_texts() == ["30+20", "(needs 92)", "0", ""]
