"""Accessibility, small screens, no script, print, and text that tries to be more than text."""

import pytest

from tests.support.scripts import GUIDE
from tests.support.walkthroughs import (
    GUIDE_EXAMPLE,
    HOSTILE,
    MARKUP,
    embedded,
    example,
    generated,
    generated_match,
    step_with,
    steps_in,
)

LONG_NAMES = ["W" * 39 + letter for letter in "abcd"]
WORDY = f"""\
game: back-alley
title: {"A very long title. " * 30}
players: {", ".join(LONG_NAMES)}
deal 12:
turned: 2H
bids: board; 1; double board; pass
> {"x" * 2000} {"word " * 500}
trick 1: AS KS QS JS; ask: winner
trick 2: AC KC QC JC
"""
CROWDED = {
    "13 cards": lambda: generated("back-alley", size=13),
    "eight seats": lambda: generated("bid-euchre-racehorse", players=8),
    "five sides": lambda: generated("back-alley-individual", players=5, size=10),
    "kitty": lambda: example("bid-euchre-kokomo"),
    "long words": lambda: WORDY,
}
# Steps through it all, and gives each different set of measures that it finds.
MEASURES = """root => {
  const box = part => (root.querySelector(part) ?? root).getBoundingClientRect();
  const next = root.querySelector(".rp-playback [data-do=next]"), found = new Set();
  for (let more = true; more; next.click()) {
    const felt = box(".rp-table");
    const pieces = [...root.querySelectorAll(".rp-piece, .rp-plate > span")].map(piece => piece.getBoundingClientRect());
    found.add(JSON.stringify({
      width: document.documentElement.scrollWidth,
      bottom: box(".rp-playback").bottom,
      astray: pieces.filter(p => p.left < felt.left || p.right > felt.right || p.top < felt.top || p.bottom > felt.bottom).length,
    }));
    more = next.getAttribute("aria-disabled") === "false";
  }
  return [...found].map(JSON.parse);
}"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("language", ["en", "hr", "fa"])
def test_axe_finds_nothing_at_the_start_in_mid_trick_or_at_the_score(walk, violations, language, scheme):
    reader = walk(GUIDE_EXAMPLE, language, analysis=True, color_scheme=scheme, phone=scheme == "light")
    assert violations(reader.page) == []
    reader.page.evaluate(f"location.hash = 'step-{step_with(GUIDE_EXAMPLE, 'Which card may')}'")
    reader.tap("QS")
    assert violations(reader.page) == []
    reader.do("analysis")
    reader.do("last")
    assert violations(reader.page) == []


def test_axe_finds_nothing_in_a_match_with_its_transcript_open(walk, violations):
    reader = walk(generated_match("back-alley-spade-deuce", 3))
    reader.press("Transcript", "Trick 1 of 1")
    assert violations(reader.page) == []


@pytest.mark.parametrize(
    ("name", "language"), [*((name, "en") for name in CROWDED), ("13 cards", "fa"), ("kitty", "hr")]
)
def test_it_fits_a_small_phone_and_nothing_jumps(walk, name, language):
    reader = walk(CROWDED[name](), language, phone=True)
    reader.page.wait_for_function("document.querySelector('.rp').style.length")
    (measures,) = reader.root.evaluate(MEASURES)
    assert (measures["width"], measures["astray"]) == (360, 0)
    assert measures["bottom"] <= 640


def test_in_persian_the_words_run_from_the_right_and_west_stays_on_the_left(walk):
    reader = walk(GUIDE, "fa")
    west, east = (reader.root.locator(f"[data-seat='{seat}'] .rp-name").bounding_box() for seat in (1, 3))
    previous, following = (reader.root.locator(f"[data-do={name}]").bounding_box() for name in ("previous", "next"))
    assert west["x"] < east["x"]
    assert previous["x"] < following["x"]
    assert reader.root.locator(".rp-words").evaluate("words => getComputedStyle(words).direction") == "rtl"
    assert reader.page.evaluate("document.fonts.ready.then(fonts => [...fonts].map(font => font.status))") == ["loaded"]


@pytest.mark.parametrize("medium", ["no script", "print"])
def test_the_whole_deal_reads_as_a_transcript(walk, medium):
    reader = walk(GUIDE_EXAMPLE, java_script_enabled=medium == "print")
    reader.page.emulate_media(media="print" if medium == "print" else "screen")
    assert reader.root.locator(".rp-step:visible").count() == len(steps_in(embedded(GUIDE_EXAMPLE)))
    assert not reader.player.is_visible()


def test_an_authors_text_stays_text(walk):
    reader = walk(HOSTILE)
    assert reader.page.title() == reader.root.locator(".rp-title").inner_text() == MARKUP
    assert MARKUP in reader.words
    assert MARKUP in reader.root.locator(".rp-source").inner_text()
    assert reader.page.locator("img, a[href^=javascript]").count() == 0
    assert reader.page.locator("script").count() == 2
