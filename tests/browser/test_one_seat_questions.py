from tests.support.walkthroughs import example, step_with
from tests.walkthrough.test_seat_questions import PEPPER

SCRIPT = example("from-one-seat")


def test_a_card_gets_its_verdict_and_its_figures(walk, violations):
    reader = walk(SCRIPT, step=step_with(SCRIPT, "Which card would you play"), phone=True)
    reader.tap("KD")
    assert (reader.reply[0], "On average" in reader.reply[1]) == ("wrong", True)
    reader.tap("AH")
    reader.root.locator(".rp-more summary").click()
    assert (reader.reply[0], "layouts" in reader.reply[1]) == ("right", True)
    assert violations(reader.page) == []


def test_a_call_is_marked_right_or_wrong(walk):
    """The hand is sure of all six tricks, which score 12 only as big pepper."""
    reader = walk(PEPPER, step=step_with(PEPPER, "What would you call"), phone=True)
    reader.press("5")
    assert (reader.reply[0], "big pepper does better" in reader.reply[1]) == ("wrong", True)
    reader.press("big pepper")
    assert reader.reply[0] == "right"
    assert reader.player.get_by_role("button", name="Go on").is_visible()
