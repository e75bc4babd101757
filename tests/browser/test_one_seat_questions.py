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


def test_no_call_is_marked_right_or_wrong(walk):
    reader = walk(PEPPER, step=step_with(PEPPER, "What would you call"), phone=True)
    reader.press("pass")
    assert reader.reply[0] == "open"
    assert reader.reply[1].startswith("A pass can't be given a value")
    assert reader.player.get_by_role("button", name="Go on").is_visible()
