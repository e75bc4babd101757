"""Crowded tables and long texts on a small phone."""

from functools import cache

import pytest

from tests.support.walkthroughs import GUIDE_EXAMPLE, example, generated, generated_match, step_with

LONG_NAMES = ["W" * 39 + letter for letter in "abcd"]
WORDY = f"""\
game: back-alley
title: {"A very long title. " * 30}
source: {"x" * 500}
players: {", ".join(LONG_NAMES)}
deal 12:
dealer: {LONG_NAMES[-1]}
turned: 2H
bids: board; 1; double board; pass
> {"x" * 2000} {"word " * 500}
>
>     {"code" * 100}
trick 1: AS KS QS JS; ask: winner
trick 2: AC KC QC JC
"""
SCRIPTS = {
    "13 cards": lambda: generated("back-alley", size=13),
    "eight seats": lambda: generated("bid-euchre-racehorse", players=8),
    "six seats": lambda: example("racehorse-for-six"),
    "five sides": lambda: generated("back-alley-individual", players=5, size=10),
    "two seats": lambda: generated("back-alley-solo", players=2, size=13),
    "kitty": lambda: example("bid-euchre-kokomo"),
    "match": lambda: generated_match("back-alley-spade-deuce", 3),
    "questions": lambda: GUIDE_EXAMPLE,
    "long texts": lambda: WORDY,
}
CASES = [
    *((name, "en") for name in SCRIPTS),
    *((name, language) for name in ("13 cards", "eight seats", "long texts") for language in ("hr", "fa")),
]
MEASURES = """root => {
  const box = part => root.querySelector(part).getBoundingClientRect();
  const felt = box(".rp-table"), words = root.querySelector(".rp-words");
  const isOff = ({ left, right, top, bottom }) =>
    left < felt.left || right > felt.right || top < felt.top || bottom > felt.bottom;
  const pieces = [...root.querySelectorAll(".rp-piece, .rp-plate > span")];
  return {
    width: document.documentElement.scrollWidth,
    height: document.documentElement.scrollHeight,
    bottoms: [".rp-board", ".rp-words", ".rp-playback"].map(part => box(part).bottom),
    astray: pieces.filter(piece => isOff(piece.getBoundingClientRect())).length,
    sideways: words.scrollWidth - words.clientWidth,
  };
}"""


@cache
def script_of(name):
    return SCRIPTS[name]()


def assert_fits_and_never_jumps(reader):
    reader.page.evaluate("document.fonts.ready")
    # The words take their height once the title has been measured.
    reader.page.wait_for_function("document.querySelector('.rp').style.length")
    first, *others = reader.read_on(MEASURES)
    screen = reader.page.viewport_size
    assert (first["width"], first["astray"], first["sideways"]) == (screen["width"], 0, 0)
    assert max(first["bottoms"]) <= screen["height"]
    assert others == [first] * len(others)


@pytest.mark.parametrize(("name", "language"), CASES)
def test_the_table_the_words_and_the_buttons_fit_a_small_phone(walk, name, language):
    assert_fits_and_never_jumps(walk(script_of(name), language, phone=True))


@pytest.mark.slow
@pytest.mark.parametrize(("width", "height"), [(320, 520), (740, 360), (1280, 720)])
def test_they_fit_a_short_phone_a_phone_on_its_side_and_a_laptop(walk, width, height):
    assert_fits_and_never_jumps(walk(GUIDE_EXAMPLE, viewport={"width": width, "height": height}))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["13 cards", "eight seats"])
def test_no_cards_corner_is_covered(walk, name):
    reader = walk(script_of(name), phone=True)
    covered = """root => [...root.querySelectorAll(".rp-table:not(:has(.rp-score)) [data-card]")].filter(card => {
      const { left, top, width } = card.getBoundingClientRect();
      return !card.contains(document.elementFromPoint(left + width * 0.2, top + width * 0.45));
    }).length"""
    assert set(reader.read_on(covered)) == {0}


def test_a_long_name_leaves_room_for_the_bid(walk):
    reader = walk(WORDY, phone=True, step=step_with(WORDY, "The bids are in"))
    cut = reader.root.locator(".rp-call").evaluate_all("calls => calls.map(c => c.scrollWidth > c.clientWidth)")
    assert cut == [False] * 4


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "hr"])
def test_punctuation_never_wraps_away_from_its_card(walk, language):
    reader = walk(GUIDE_EXAMPLE, language, phone=True, step=step_with(GUIDE_EXAMPLE, "Against the rules"))
    stranded = """step => Array.from({ length: 200 }, (_, extra) => {
      step.style.width = `${120 + extra}px`;
      return [...step.querySelectorAll(".rp-card")].filter(card => {
        const after = new Range();
        after.selectNodeContents(card.nextSibling);
        return /^[,.:?]/.test(after) && after.getClientRects()[0].top > card.getBoundingClientRect().bottom - 4;
      }).length;
    })"""
    assert set(reader.root.locator(".rp-words .rp-step").evaluate(stranded)) == {0}


def test_words_that_overflow_say_so_and_a_tap_on_the_mark_turns_the_page(walk):
    reader = walk(WORDY, phone=True, step=step_with(WORDY, "word word"))
    words = reader.root.locator(".rp-words[data-more]")
    box = words.bounding_box()
    words.tap(position={"x": box["width"] / 2, "y": box["height"] - 12})
    assert box["height"] / 2 < words.evaluate("words => words.scrollTop") < box["height"]
