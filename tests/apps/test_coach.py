from random import Random

import pytest

from tests.support.playing import advice_in, ask, moves_offered, on, played_out, words

# South is last to a trick that North has won, and can add an ace to it or keep the ace for East's last trump to take.
ENDING = """game: bela
contract: N hearts
lead: W
W: 7C 7D
S: AD 8D
E: 8C 7H
N: AC 9D
"""


def ending(lead="E", play="trick 1: E 8C; N AC; W 7C\nstop"):
    return ENDING.replace("lead: W", f"lead: {lead}") + play


def test_the_coach_speaks_of_an_unsound_card_with_a_reason_and_figures():
    remark = on(ask("move", script=ending(), move="8D"), "remark")
    said = advice_in(remark)
    assert said.startswith("After the 8D, the AD is usually trumped. This trick is sure to go to your partner")
    assert "costs about" in words(remark, remark["explanation"]["figure"])
    assert "What if you played" in ask("imagined", text=remark["explanation"]["imagined"])


def test_the_coach_is_silent_about_a_sound_card():
    assert on(ask("move", script=ending(), move="AD"), "remark") is None


def test_the_hint_is_the_sound_card_and_says_why():
    hint = ask("hint", script=ending())
    assert (hint["move"], hint["cards"]) == ("AD", "AD")
    assert "the AD is safe on it" in advice_in(hint)


def test_the_review_names_the_better_card_and_leads_back_to_the_mistake():
    *_, end = played_out(ask("move", script=ending(), move="8D"), Random(1))
    (position,) = end["result"]["to_review"]
    review = on(end, "review", at=position)
    assert (review["verdict"], review["frame"]["hands"]) == ("mistake", ["9D", "7D", "AD 8D", "7H"])
    assert "the AD would have brought 11 points more" in words(review, review["explanation"]["more"])
    assert on(end, "take-up", position=position)["script"] == ask("take-up", script=ending())["script"]


def test_a_sound_card_that_loses_is_bad_luck():
    """Only East is left to play. The ace is lost if East has the one trump and no club, as East has here."""
    hands = "N: AC 8D\nW: 8C 7C\nS: AD 7S\nE: 7D 7H"
    script = f"game: bela\ncontract: N hearts\nlead: N\n{hands}\ntrick 1: N AC; W 8C\nstop"
    *_, end = played_out(ask("move", script=script, move="AD"), Random(1))
    review = on(end, "review", at=end["result"]["to_review"][0])
    assert review["verdict"] == "unlucky"


@pytest.mark.parametrize("game", ["bela-three", "bid-euchre-pepper", "back-alley", "bid-euchre-cutthroat"])
def test_every_hint_can_be_followed_and_the_coach_never_faults_one(game):
    reply = ask("start", game=game, seed=4, size=4)
    while not reply["result"]:
        if reply["offer"]:
            move = on(reply, "hint")["move"]
            assert reply["offer"]["exchange"] or move in moves_offered(reply)
            reply = on(reply, "move", move=move)
            assert on(reply, "remark") is None
        else:
            reply = on(reply, "computer-move", level="beginner")
    verdicts = {on(reply, "review", at=at)["verdict"] for at in reply["result"]["to_review"]}
    assert verdicts <= {"sound", "unlucky", "unsettled"}
