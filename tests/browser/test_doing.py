"""Tapping cards, answering questions, and playing a seat."""

import pytest

from tests.support.scripts import GUIDE
from tests.support.walkthroughs import GUIDE_EXAMPLE, step_with

ASKS_WINNER = GUIDE.replace("W 10S", "W 10S; ask: winner")


def test_a_tap_tells_whether_a_card_is_allowed_and_why_not(walk):
    reader = walk(GUIDE, step=step_with(GUIDE, "leads the K♠") + 2, phone=True)
    reader.tap("QS")
    verdict, words = reader.reply
    assert verdict == "wrong"
    assert all(card in words for card in ("Q♠", "K♠", "10♠", "A♠"))
    assert reader.root.locator("button[data-card]:not([data-barred])").count() == 2
    reader.root.locator(".rp-reply a").click()
    assert reader.root.locator("#step-rule-must-beat").is_visible()
    reader.tap("AS")
    assert reader.reply[0] == "right"


def test_a_card_can_be_tried_from_the_keyboard_and_keeps_the_focus(walk):
    reader = walk(GUIDE, step=step_with(GUIDE, "leads the K♠") + 2)
    reader.root.get_by_role("button", name="queen of spades").press("Enter")
    assert reader.reply[0] == "wrong"
    assert reader.page.evaluate("document.activeElement.dataset.card") == "QS"
    step = reader.step
    for _ in range(3):
        reader.page.keyboard.press("ArrowRight")
    assert reader.step == step + 3


def test_a_question_hints_takes_every_right_card_and_can_be_skipped(walk):
    asked = step_with(GUIDE_EXAMPLE, "Which card may West play?")
    reader = walk(GUIDE_EXAMPLE, step=asked)
    reader.press("Hint")
    assert reader.reply[0] == "hint"
    for card, verdict in [("AD", "wrong"), ("QS", "wrong"), ("AS", "right"), ("10S", "right")]:
        assert reader.root.locator("[data-barred]").count() == (3 if card == "10S" else 0)
        reader.tap(card)
        assert reader.reply[0] == verdict
    reader.press("Go on", "Previous step", "Skip")
    assert reader.step == asked + 1


def test_questions_on_a_trick_reply_to_each_choice(walk):
    reader = walk(ASKS_WINNER, step=step_with(ASKS_WINNER, "Who wins this trick?"))
    assert reader.table["winning"] == []
    reader.press("South")
    assert reader.reply[0] == "wrong"
    reader.press("West")
    assert reader.reply[0] == "right"
    reader = walk(GUIDE_EXAMPLE, step=step_with(GUIDE_EXAMPLE, "How many points"))
    reader.press("30")
    assert reader.reply[0] == "right"


@pytest.mark.slow
def test_playing_as_south_asks_at_each_of_souths_turns(walk):
    reader = walk(GUIDE)
    reader.press("Play as South", "Next", "Next", "Next")
    assert [set(hand) == {"back"} for hand in reader.table["hands"]] == [True, True, False, True]
    reader.tap("JS")
    assert "South chooses the J♥" in reader.reply[1]
    words = reader.read_on("root => root.querySelector('.rp-words').textContent")
    assert sum("You are South" in step for step in words) == 8
