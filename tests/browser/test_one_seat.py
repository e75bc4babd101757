"""One seat's view, and what it takes to leave it."""

import pytest

from tests.support.reader import TABLE
from tests.support.scripts import GUIDE
from tests.support.walkthroughs import embedded, example, frames_of, step_with, steps_in

ASKS_WEST = GUIDE.replace("W 10S", "ask: legal; not W QS; W 10S\n> West keeps the :AD:.\n").replace("\n; ", "\n")


def hidden_hands(reader):
    return [set(hand) == {"back"} for hand in reader.table["hands"]]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "seat"), [("decided-by-declarations", 0), ("bid-euchre-barrie", 3)])
def test_the_page_shows_a_seat_just_what_a_page_made_for_that_seat_has(walk, name, seat):
    reader, own = walk(example(name)), embedded(example(name), seat=seat)
    reader.root.locator("[name=view]").select_option(str(seat))
    words = "[...root.querySelectorAll('.rp-words .rp-step > :is(.rp-headline, p:not([class]), .rp-note)')]"
    seen = reader.read_on(f"root => [({TABLE})(root).hands, {words}.map(part => part.textContent)]")
    frames = [frame for frame in frames_of(own) if frame.get("step")]
    assert [hands for hands, _ in seen] == [[hand.split() for hand in frame["hands"]] for frame in frames]
    for (_, parts), (_, text) in zip(seen, steps_in(own), strict=True):
        assert all("".join(part.split()) in "".join(text.split()) for part in parts)


def test_a_deal_that_begins_with_a_seats_question_opens_with_that_hand_until_another_is_chosen(walk):
    reader = walk(GUIDE.replace("N 10H; W 8H", "N 10H; ask: trumps; W 8H"))
    assert hidden_hands(reader) == [True, False, True, True]
    reader.root.locator("[name=view]").select_option("0")
    assert hidden_hands(reader) == [False, True, True, True]


def test_what_was_held_back_waits_at_the_end_and_leads_to_its_step(walk):
    reader = walk(ASKS_WEST)
    reader.press("Play as South")
    words = " ".join(reader.read_on("root => root.querySelector('.rp-words').innerText"))
    assert not any(held in words for held in ("may West play", "What if West", "West keeps"))
    reader.root.get_by_text("Notes and questions that show other hands (3)").click()
    assert "West keeps the A♦." in reader.words
    reader.player.get_by_role("link", name="Which card may West play?").click()
    assert (reader.step, hidden_hands(reader)) == (step_with(ASKS_WEST, "may West play"), [False] * 4)


@pytest.mark.parametrize(("tool", "part"), [("Analysis", ".rp-panels .rp-analysis"), ("Transcript", ".rp-transcript")])
def test_whatever_shows_all_hands_closes_and_then_asks_first(walk, tool, part):
    reader = walk(GUIDE, analysis=True, step=5, phone=True)
    reader.press(tool, "Play as South", tool)
    assert "shows every hand" in reader.words
    reader.press("Keep them hidden")
    assert (reader.root.locator(part).is_visible(), hidden_hands(reader)) == (False, [True, True, False, True])
    reader.press(tool, "Show all hands")
    assert (reader.root.locator(part).is_visible(), hidden_hands(reader)) == (True, [False] * 4)


def test_a_reload_or_a_link_to_anothers_question_keeps_the_hands_hidden(walk):
    reader, asked = walk(ASKS_WEST), step_with(ASKS_WEST, "may West play")
    reader.press("Play as South")
    reader.page.evaluate(f"location.hash = 'step-{asked}'")
    reader.page.reload()
    assert (reader.step, hidden_hands(reader)) == (asked - 1, [True, True, False, True])
    assert reader.player.get_by_role("button", name="Play as South").get_attribute("aria-pressed") == "true"


def test_play_as_starts_the_deal_again_if_the_seat_has_no_card_left(walk):
    reader = walk(GUIDE, step=9)
    reader.press("Play as South")
    assert reader.step == 9
    reader.press("Play as South", "Last step", "Play as South")
    assert (reader.step, hidden_hands(reader)) == (1, [True, True, False, True])
