"""In the example South has drawn two rounds of trumps, and only West can hold the last one, the 10♥."""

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


def test_a_claim_is_explained_to_its_own_seat_only():
    script = GUIDE.replace("W AS;", "W AS sound;")
    assert "this card is sound" in embedded(script, seat=1)
    assert "this card is sound" not in embedded(script, seat=2)


def test_an_assumption_is_told_and_repeated_at_later_questions_only():
    steps = steps_in(embedded(LATE.format("ask: trumps; assume S has JS; ask: known S")))
    told = [(kind, "We assume that South" in text) for kind, text in steps if kind in ("question", "assumption")]
    assert told == [("question", False), ("assumption", True), ("question", True)]


def test_the_transcript_has_each_answer():
    answers = [text for kind, text in steps_in(embedded(SCRIPT)) if kind == "question"]
    for answer, words in zip(answers, ("That leaves 1: 10♥", "West must hold the 10♥", "The A♥ is sound"), strict=True):
        assert words in answer


def test_many_contracts_share_a_button_for_each_suit_and_none_is_wrong():
    html = embedded(PEPPER)
    (ask,) = (frame["ask"] for frame in frames_of(html) if frame.get("ask"))
    replies = {words_of(html, choice["label"]): words_of(html, choice["reply"]["words"]) for choice in ask["choices"]}
    assert {choice["right"] for choice in ask["choices"]} == {None}
    assert {"pass", "spades", "hearts", "diamonds", "clubs"} <= replies.keys()
    # Five top trumps take five tricks, however the rest lie.
    assert "5 hearts (100%)" in replies["hearts"]


def test_a_sound_question_with_no_wrong_answer_gets_a_warning():
    assert errors(LATE.format("ask: sound")) == [("no-wrong-answer", 14)]
    assert any(isinstance(aside, SeatQuestion) for aside in verified(SCRIPT).records[0].asides)
