"""Tapping cards, answering questions, playing a seat, and the analysis."""

from tests.support.scripts import GUIDE
from tests.support.walkthroughs import GUIDE_EXAMPLE, step_with

ASKS_BEST = GUIDE.replace("S JH", "ask: best; S JH")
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
    reader = walk(ASKS_WINNER, step=step_with(ASKS_WINNER, "Who wins"))
    assert reader.table["winning"] == []
    reader.press("South")
    assert reader.reply[0] == "wrong"
    reader.press("West")
    assert reader.reply[0] == "right"
    reader = walk(GUIDE_EXAMPLE, step=step_with(GUIDE_EXAMPLE, "How many points"))
    reader.press("30")
    assert reader.reply[0] == "right"


def test_the_best_card_is_asked_for_with_the_values_hidden_and_another_has_its_cost(walk):
    reader = walk(ASKS_BEST, analysis=True, step=step_with(ASKS_BEST, "which card should") - 1)
    reader.press("Analysis")
    for _ in range(2):
        assert reader.root.locator(".rp-value").count() == 0
        assert "J♠" not in reader.root.locator(".rp-panels").inner_text()
        reader.press("Next")
    reader.press("Previous step")
    reader.tap("KS")
    assert reader.reply[0] == "wrong"
    assert "costs 2 points" in reader.reply[1]
    reader.tap("JS")
    assert reader.reply[0] == "right"
    assert reader.root.locator(".rp-value[data-best]").inner_text() == "84"


def test_playing_as_south_asks_at_each_of_souths_turns(walk):
    reader, asked = walk(GUIDE), 0
    reader.press("Play as South")
    while reader.root.locator(".rp-playback [data-do=next]").get_attribute("aria-disabled") == "false":
        if "You are South" in reader.words:
            asked += 1
            if asked == 1:
                reader.tap("JS")
                assert "South chooses the J♥" in reader.reply[1]
        reader.page.keyboard.press("ArrowRight")
    assert asked == 8


def test_the_turning_point_leads_to_a_better_line_and_back(walk):
    reader = walk(GUIDE_EXAMPLE, analysis=True, step=step_with(GUIDE_EXAMPLE, "leads the J♥"))
    assert "costs" not in reader.words
    reader.press("Last step", "Analysis")
    assert "The players saw only their own" in reader.root.locator(".rp-panels").inner_text()
    reader.root.locator(".rp-panels").get_by_role("link").first.click()
    assert "costs 19 points" in reader.words
    reader.press("Show the better line")
    assert reader.table["trick"] == ["JS"]
    for _ in range(31):
        reader.page.keyboard.press("ArrowRight")
    assert "84 points" in reader.words
    reader.press("Back to the deal")
    assert reader.table["trick"] == ["JH"]
