"""A reader keeps their place in a built site: through links, the language switch and reloads."""

import pytest
from playwright.sync_api import expect

from tests.support.lessons import page, write_files
from tests.support.reader import Walkthrough
from tests.support.serving import serving
from tests.support.sites import SITE

on_both = pytest.mark.parametrize("phone", [False, True])


def settle(tab):
    tab.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def top_of(tab, selector):
    settle(tab)
    return tab.locator(selector).bounding_box()["y"]


def read_on_to_the_answer(tab):
    """Leaves the address at the first table, and the reader at the third, with the masthead in view."""
    tab.locator("#deal1").get_by_role("button", name="Next").click()
    tab.locator(".answer > summary").last.click()
    tab.evaluate("scrollBy(0, deal3.getBoundingClientRect().top - 100)")
    settle(tab)
    tab.evaluate("scrollBy(0, -100)")
    assert top_of(tab, "#deal3") == pytest.approx(200, abs=1)


@on_both
def test_the_language_switch_keeps_the_section(visit, site, phone):
    tab = visit(f"{site}/bela/one.html#counting", phone=phone)
    tab.evaluate("scrollBy(0, 200)")
    tab.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    tab.evaluate("scrollBy(0, -60)")
    expect(tab.locator(".languages")).to_be_in_viewport()
    before = top_of(tab, "#counting")
    tab.click(".languages [lang=hr]")
    expect(tab).to_have_url(f"{site}/hr/bela/one.html#brojenje")
    assert top_of(tab, "#brojenje") == pytest.approx(before, abs=2)


def test_two_walkthroughs_move_apart_and_the_switch_keeps_the_step(visit, site):
    tab = visit(f"{site}/bela/one.html")
    first, second = (tab.locator(f"#deal{number} .rp-link") for number in (1, 2))
    tab.locator("#deal2").get_by_role("button", name="Next").click()
    for _ in range(3):
        tab.keyboard.press("ArrowRight")
    expect(second).to_have_attribute("href", "#deal2-5")
    expect(first).to_have_attribute("href", "#deal1-1")
    tab.click(".languages [lang=fa]")
    expect(tab.locator("html")).to_have_attribute("dir", "rtl")
    expect(second).to_have_attribute("href", "#deal2-5")
    assert tab.evaluate(
        "[...document.querySelectorAll('.rp use')].every((use) => document.querySelector(use.href.baseVal))"
    )


def test_the_switch_keeps_each_tables_step_seat_and_reply(visit, site):
    tab = visit(f"{site}/bela/one.html")
    playing, watching = Walkthrough(tab, 0), Walkthrough(tab, 1)
    playing.press("Play as South")
    while not playing.root.locator(".rp-words [data-do=hint]").count():
        playing.do("next")
    playing.tap("JH")
    watching.press("Next", "Next")
    before = playing.table, playing.step, playing.reply[0], watching.step
    assert [set(hand) for hand in before[0]["hands"]].count({"back"}) == 3
    tab.locator(".languages [lang=hr]").dispatch_event("click")
    tab.wait_for_url(f"{site}/hr/**")
    assert (playing.table, playing.step, playing.reply[0], watching.step) == before


@pytest.mark.slow
@on_both
@pytest.mark.parametrize("way", ["address", "link", "switch"])
def test_a_table_in_a_closed_answer_is_opened_and_shown(visit, site, phone, way):
    tab = visit(f"{site}/bela/one.html{'' if way == 'link' else '#deal3-5'}", phone=phone)
    if way == "link":
        tab.click("text=To the answer")
    elif way == "switch":
        tab.locator(".languages [lang=hr]").dispatch_event("click")
        tab.wait_for_url(f"{site}/hr/bela/one.html#deal3-5")
    expect(tab.locator("#deal3 .rp-board")).to_be_in_viewport(ratio=0.99)
    expect(tab.locator("#deal3 .rp-link")).to_have_attribute("href", "#deal3-1" if way == "link" else "#deal3-5")
    expect(tab.locator(".answer[open]")).to_have_count(1)


@pytest.mark.slow
@on_both
def test_the_switch_keeps_open_answers_and_the_place_within_a_section(visit, site, phone):
    tab = visit(f"{site}/bela/one.html", phone=phone)
    read_on_to_the_answer(tab)
    tab.click(".languages [lang=hr]")
    tab.wait_for_url(f"{site}/hr/**")
    assert top_of(tab, "#deal3") == pytest.approx(200, abs=30)


@pytest.mark.slow
@on_both
def test_the_masthead_covers_no_target_of_a_jump_in_either_direction(visit, site, phone):
    tab = visit(f"{site}/bela/one.html", phone=phone)
    targets = ["leading", "deal1", "deal1-3", "counting", "deal2", "deal3"]
    for target in targets + targets[-2::-1]:
        tab.evaluate("(target) => (location.hash = target)", target)
        top = top_of(tab, f"#{target.partition('-')[0]}")
        masthead = tab.locator(".masthead").bounding_box()
        assert masthead["y"] + masthead["height"] - 1 <= top < 100, target


@pytest.mark.slow
def test_a_served_page_reloads_by_itself(browser, tmp_path):
    with serving(write_files(tmp_path, {"index.md": page("First")})) as url, browser.new_context() as context:
        tab = context.new_page()
        tab.goto(url)
        write_files(tmp_path, {"index.md": page("Second", "<b>[x](gone.md)</b>")})
        expect(tab.locator("pre")).to_contain_text("<b>[x](gone.md)</b>", timeout=30_000)
        write_files(tmp_path, {"index.md": page("Third")})
        expect(tab.locator("h1")).to_have_text("Third", timeout=30_000)


@pytest.mark.slow
def test_mending_an_error_under_serve_keeps_the_place(browser, tmp_path):
    lesson = SITE["bela/one.md"]
    with serving(write_files(tmp_path, {"index.md": lesson})) as url, browser.new_context() as context:
        tab = context.new_page()
        tab.goto(url)
        read_on_to_the_answer(tab)
        write_files(tmp_path, {"index.md": f"{lesson}[x](gone.md)"})
        expect(tab.locator("h1")).to_contain_text("doesn't build", timeout=30_000)
        write_files(tmp_path, {"index.md": lesson.replace("## Counting", "A new paragraph.\n\n## Counting")})
        expect(tab.locator("#deal3 .rp-board")).to_be_in_viewport(timeout=30_000)
        tab.wait_for_load_state()
        assert top_of(tab, "#deal3") == pytest.approx(200, abs=2)
