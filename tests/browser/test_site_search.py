"""A built site's search."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.sites import EVIL


def search(tab, words):
    tab.click(".opens-search")
    tab.fill(".search input", words)
    expect(tab.locator(".search [role=status]")).to_have_text(re.compile("[^…]$"))
    return tab.locator(".search li")


@pytest.mark.parametrize(
    ("language", "words", "found"),
    [
        ("hr/", "DECKO medu davo", ["Dečko", "među", "đavo"]),
        ("hr/", "dećko medju djavo", ["Dečko", "među", "đavo"]),
        ("hr/", "štiglju adutom", ["adutima", "Štiglja"]),
        ("fa/", "گورخرها", ["گورخر"]),
        ("", "zebras trumped", ["zebra", "trumps"]),
        ("", "kartu", ["Karta"]),
        ("fa/", "162 حكم", ["۱۶۲", "حکم"]),
        ("", "۱۶۲", ["162"]),
    ],
)
def test_search_folds_letters_digits_and_endings(visit, site, language, words, found):
    tab = visit(f"{site}/{language}games/bid-euchre/index.html", phone=True)
    assert search(tab, words).locator("mark").all_inner_texts() == found
    tab.keyboard.press("Enter")
    expect(tab).to_have_url(re.compile(f"sub-path/{language}bela/one.html#."))


def test_a_translated_lesson_is_found_by_its_originals_words_ahead_of_the_manual(visit, site):
    expect(search(visit(f"{site}/fa/index.html"), "zebra").locator("strong").first).to_have_text("شروع")


def test_search_results_stay_text(visit, site):
    tab = visit(f"{site}/index.html")
    expect(search(tab, "onerror").locator("strong")).to_have_text(EVIL)
    expect(tab.locator(".search img")).to_have_count(0)
    tab.fill(".search input", "(no such* [words")
    expect(tab.locator(".search [role=status]")).to_have_text("Nothing found.")


@pytest.mark.parametrize(("start", "first"), [("index", "Leading"), ("manual/index", "Zebra")])
def test_lessons_come_before_the_manual_except_from_within_it(visit, site, start, first):
    expect(search(visit(f"{site}/{start}.html"), "zebra").locator("strong").first).to_have_text(first)


@pytest.mark.slow
def test_every_result_can_be_reached(visit, violations, site):
    tab = visit(f"{site}/index.html", phone=True, color_scheme="dark")
    results = search(tab, "zebra")
    expect(tab.locator(".search [role=status]")).to_have_text("Results: 46")  # a lesson, a title and 44 sections
    assert violations(tab) == []
    for listed in (20, 40):
        expect(results).to_have_count(listed)
        tab.get_by_role("button", name="Show more").click()
        expect(results.nth(listed).locator("a")).to_be_focused()
    expect(results).to_have_count(46)
    expect(tab.get_by_role("button", name="Show more")).to_be_hidden()


def test_search_says_that_it_is_loading_or_has_failed_and_tries_again(visit, site):
    tab, held = visit(f"{site}/index.html"), []
    status = tab.locator(".search [role=status]")
    tab.route("**/search.en.js?v=*", lambda route: held.append(route), times=1)
    with tab.expect_request("**/search.en.js?v=*"):
        tab.click(".opens-search")
    tab.fill(".search input", "zebra")
    expect(status).to_have_text("The search is loading…")
    held[0].fulfill(body="")
    expect(status).to_contain_text("couldn't be loaded")
    tab.get_by_role("button", name="Try again").click()
    expect(status).to_have_text("Results: 46")
