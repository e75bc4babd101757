"""In the example South has drawn two rounds of trumps, and only West can hold the last one, the 10♥."""

import json
import re

import pytest

from replay.verify import SeatQuestion
from tests.support.scripts import GUIDE, errors, verified
from tests.support.walkthroughs import data_of, embedded, example, frames_of, steps_in

SCRIPT = example("from-one-seat")
PEPPER = """game: bid-euchre-pepper
dealer: W
seen by: N
N: JH JD AH KH QH AS
bids: ask: call
stop
"""
# West is on lead, and nothing that West plays matters.
LATE = GUIDE.replace("trick 7:", "trick 7: {};")


def words_of(html, phrase):
    return "".join(it if isinstance(it, str) else next(iter(it.values())) for it in data_of(html)["phrases"][phrase])


def test_a_seats_question_shows_one_hand_and_is_for_that_seat():
    frames = [
        frame for frame in frames_of(embedded(LATE.format("ask: trumps"))) if frame.get("step") and frame.get("ask")
    ]
    assert [(frame["hands"], frame["seen_by"]) for frame in frames] == [
        (["back back", "AS QS", "back back", "back back"], [1])
    ]


def hands_in_print(html):
    return re.findall("<dt>(.*?)</dt>", html.partition('class="rp-hands"')[2].partition("</dl>")[0])


def test_an_excerpt_that_begins_at_a_seats_question_opens_with_one_hand():
    html = embedded(LATE.format("ask: trumps"), tricks=range(7, 9))
    assert frames_of(html)[0]["shown_as"] == 1
    assert hands_in_print(html) == ["West"]


def test_a_deal_that_asks_in_its_first_trick_shows_one_hand_until_then():
    html = embedded(GUIDE.replace("N 10H; W 8H", "N 10H; ask: trumps; W 8H"))
    steps = [frame for frame in frames_of(html) if frame.get("step")]
    asked = next(at for at, frame in enumerate(steps) if frame.get("ask"))
    assert asked > 3
    assert [frame.get("shown_as") for frame in steps] == [1] * asked + [None] * (len(steps) - asked)
    assert hands_in_print(html) == ["West"]


@pytest.mark.parametrize(
    "script",
    [LATE.format("ask: trumps"), GUIDE.replace("N 10H; W 8H", "N 10H\n> North keeps :7H:.\nask: trumps; W 8H")],
    ids=["a late question", "a note on a hidden card"],
)
def test_other_deals_open_with_every_hand(script):
    html = embedded(script)
    assert not any(frame.get("shown_as") for frame in frames_of(html))
    assert len(hands_in_print(html)) == 4


def test_a_reader_who_is_asked_from_one_seat_is_not_told_what_the_game_is():
    assert "two pairs play tricks" in embedded(GUIDE)
    assert "two pairs play tricks" not in embedded(LATE.format("ask: trumps"))


def test_a_claim_is_explained_to_its_own_seat_only():
    script = GUIDE.replace("W AS;", "W AS sound;")
    assert "this is sound" in embedded(script, seat=1)
    assert "this is sound" not in embedded(script, seat=2)


def test_an_assumption_is_told_and_repeated_at_later_questions_only():
    steps = steps_in(embedded(LATE.format("ask: trumps; assume S has JS; ask: known S")))
    told = [(kind, "We assume that South" in text) for kind, text in steps if kind in ("question", "assumption")]
    assert told == [("question", False), ("assumption", True), ("question", True)]


def test_the_transcript_has_each_answer():
    answers = [text for kind, text in steps_in(embedded(SCRIPT)) if kind == "question"]
    for answer, words in zip(
        answers, ("That leaves 1: 10♥", "West must hold the 10♥", "Answer: A♥. After the A♥"), strict=True
    ):
        assert words in answer


def test_a_question_on_the_call_has_a_few_buttons_and_wrong_answers():
    html = embedded(PEPPER)
    (ask,) = (frame["ask"] for frame in frames_of(html) if frame.get("ask"))
    choices = {words_of(html, choice["label"]): choice for choice in ask["choices"]}
    assert len(choices) <= 8
    # Five top trumps and an ace take all six tricks, however the rest lie.
    assert (choices["big pepper"]["right"], choices["5"]["right"]) == (True, False)
    assert "is made 100% of the time" in words_of(html, choices["big pepper"]["reply"]["figure"])


def test_a_reason_can_be_seen_in_an_imagined_layout():
    html = embedded(SCRIPT)
    lines = [line for line in data_of(html)["deals"][0]["lines"] if "imagined" in words_of(html, line["title"])]
    better, worse = (line["frames"][0] for line in lines)
    assert "AH" in json.dumps(better["played"])
    assert "AH" not in json.dumps(worse["played"])
    assert "imagined" not in embedded(SCRIPT, seat=1).partition("<script")[0]


def test_a_sound_question_with_no_wrong_answer_gets_a_warning():
    assert errors(LATE.format("ask: sound")) == [("no-wrong-answer", 14)]
    assert any(isinstance(aside, SeatQuestion) for aside in verified(SCRIPT).records[0].asides)
