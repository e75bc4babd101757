"""Accessibility, right to left, no script, and print."""

import pytest

from tests.support.scripts import GUIDE
from tests.support.walkthroughs import GUIDE_EXAMPLE, embedded, generated_match, step_with, steps_in


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("language", ["en", "hr", "fa"])
def test_axe_finds_nothing_at_the_start_in_mid_trick_or_at_the_score(walk, violations, language, scheme):
    reader = walk(GUIDE_EXAMPLE, language, analysis=True, color_scheme=scheme, phone=scheme == "light")
    assert violations(reader.page) == []
    reader.go(step_with(GUIDE_EXAMPLE, "Which card may"))
    reader.tap("QS")
    assert violations(reader.page) == []
    reader.do("analysis")
    reader.do("last")
    assert violations(reader.page) == []


@pytest.mark.slow
def test_axe_finds_nothing_in_a_match_with_its_transcript_open(walk, violations):
    reader = walk(generated_match("back-alley-spade-deuce", 3))
    reader.press("Transcript", "Trick 1 of 1")
    assert violations(reader.page) == []


def test_a_screen_reader_hears_each_step_and_who_is_winning(walk):
    reader = walk(GUIDE, step=step_with(GUIDE, "leads the J♥"))
    reader.press("Next")
    heard = reader.root.locator("[aria-live=polite]").aria_snapshot()
    assert "East discards the" in heard
    assert 'img "seven of diamonds"' in heard
    assert reader.root.get_by_role("img", name="jack of hearts, trump, South, winning").count() == 1
    assert "in turn" in reader.root.get_by_role("group", name="North", exact=True).aria_snapshot()


def test_in_persian_the_words_run_from_the_right_and_west_stays_on_the_left(walk):
    reader = walk(GUIDE, "fa")
    west, east = (reader.root.locator(f"[data-seat='{seat}'] .rp-name").bounding_box() for seat in (1, 3))
    previous, following = (reader.root.locator(f"[data-do={name}]").bounding_box() for name in ("previous", "next"))
    assert west["x"] < east["x"]
    assert previous["x"] < following["x"]
    assert reader.root.locator(".rp-words").evaluate("words => getComputedStyle(words).direction") == "rtl"
    assert reader.page.evaluate("document.fonts.ready.then(fonts => [...fonts].map(font => font.status))") == ["loaded"]


@pytest.mark.slow
def test_in_persian_a_row_of_cards_keeps_its_order(walk):
    reader = walk(GUIDE, "fa", step=step_with(GUIDE, "From the top they rank"))
    boxes = [card.bounding_box() for card in reader.root.locator(".rp-words .rp-card").all()]
    assert len(boxes) == 8
    assert boxes == sorted(boxes, key=lambda box: (box["y"], -box["x"]))
    directions = "cards => cards.map(card => getComputedStyle(card).direction)"
    assert reader.root.locator(".rp-words .rp-card").evaluate_all(directions) == ["ltr"] * 8


@pytest.mark.parametrize("medium", ["no script", "print"])
def test_the_whole_deal_reads_as_a_transcript(walk, medium):
    reader = walk(GUIDE_EXAMPLE, java_script_enabled=medium == "print")
    reader.page.emulate_media(media="print" if medium == "print" else "screen")
    assert reader.root.locator(".rp-step:visible").count() == len(steps_in(embedded(GUIDE_EXAMPLE)))
    assert not reader.player.is_visible()


def test_a_dark_page_prints_on_white(walk):
    reader = walk(GUIDE, color_scheme="dark")
    reader.page.emulate_media(media="print")
    assert reader.page.evaluate("getComputedStyle(document.documentElement).colorScheme") == "light"
