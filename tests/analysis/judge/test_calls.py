"""Calls and discards are judged like cards, and the calls are heard unless a script says otherwise."""

from statistics import fmean

import pytest

import replay
from replay.analysis.calling import usual_call
from replay.analysis.habits.natural_play import play_out
from replay.analysis.judge import Effort, judge_at
from replay.core.deal import Phase
from tests.support.scripts import verified

LEAD = "game: bela\ndealer: W\nseen by: S\nS: 10H 9S 10C QD KS KH + 7H AH\nbids: S pass; E pass; N spades\n"
ONE_CARD = "game: back-alley\ndealer: E\nturned: 2H\nseen by: S\nS: {}\nbids: S {}\nstop"


def codes(script):
    return [(it.code, it.severity) for it in replay.check(script).problems]


def test_partners_call_is_heard_at_the_first_lead():
    """Layouts kept only if the course's rule makes these calls give the K♠ about 143 points, and the 10♥ 134."""
    deal = replay.Deal.from_script(LEAD)
    heard, unheard = deal.advice(layouts=400), deal.advice(layouts=50, inference="none")
    assert heard["KS"].mean == pytest.approx(143, abs=7)
    assert heard["10H"].mean == pytest.approx(134, abs=7)
    assert heard["10H"].sound is False
    assert unheard["10H"].mean < 100
    assert replay.Deal.from_script(f"inference: none\n{LEAD}").advice(layouts=50) == unheard
    with pytest.raises(ValueError, match="club, none"):
        deal.advice(inference="expert")


def test_a_calls_margin_is_that_of_finishing_the_auction_and_playing_on():
    """With one card each there is nothing to choose in the play, so the engine alone gives each result."""
    (record,) = verified(ONE_CARD.format("9H", "pass")).records
    appraisal = judge_at(record.position(0)).appraise(Effort(100))
    for call, figures in appraisal.choices.items():
        margins = []
        for trial in appraisal.sample.trials:
            deal = appraisal.view.imagine(trial.layout)
            deal.make(deal.turn, call)
            while deal.phase is Phase.BIDDING:
                deal.make(deal.turn, usual_call(deal))
            if deal.play:
                play_out(deal)
            margins.append(deal.score[0] - deal.score[1])
        assert figures.margin.value == pytest.approx(fmean(margins))
    assert len(appraisal.choices) == 2


@pytest.mark.parametrize(
    ("card", "call", "found"),
    [
        ("BJ", "board sound", []),
        ("BJ", "pass unsound", []),
        ("BJ", "pass sound", [("wrong-claim", "error")]),
        ("BJ", "0 unsound", []),
        ("3C", "board sound", [("wrong-claim", "error")]),
    ],
)
def test_a_call_can_be_called_sound_or_unsound(card, call, found):
    assert codes(ONE_CARD.format(card, call)) == found


def test_the_declarations_in_the_hand_count_for_a_call():
    four_jacks = "game: bela\ndealer: W\nseen by: S\nS: JS JH JD JC 7S 8H + 7D 8C\n"
    deal = replay.Deal.from_script(four_jacks)
    assert deal.advice(layouts=25)["spades"].makes > 0.9 > deal.advice(layouts=25, inference="none")["spades"].makes


def test_each_call_has_a_verdict_and_a_pass_has_a_value():
    advice = replay.Deal.from_script("game: bela\ndealer: W\nseen by: S\nS: JH 9H AH 10H AS AC + 7D 8C").advice(25)
    assert list(advice) == ["spades", "hearts", "diamonds", "clubs"]
    assert next(iter(advice.calls)) == "hearts"
    assert (advice.calls["hearts"].sound, advice.calls["pass"].sound) == (True, False)
    assert advice.calls["hearts"].makes == advice["hearts"].makes


def test_a_claim_needs_solving_and_a_question_does_not():
    three = "game: bid-euchre-cutthroat\ndealer: P3\nseen by: P1\nP1: JH JD AH KH AS AC 9D\n"
    assert codes(three + "bids: P1 4 hearts sound\nstop") == [("unsettled", "error")]
    assert "beginners played" in replay.render(three.replace("AS AC 9D", "AS AC 9D\nask: call") + "stop")


# West's board shows a trump, and any trump but the turned one beats South's.
FLIPS = """game: back-alley
dealer: S
turned: 2H
seen by: S
S: 3H
bids: W board; N pass; E pass; S board sound
stop
"""


def test_a_claim_that_holds_only_with_the_calls_ignored_is_a_warning_unless_the_script_says_which_it_means():
    (warning,) = replay.check(FLIPS).problems
    assert (warning.code, warning.severity) == ("calls-ignored", "warning")
    assert "with the calls heard" in warning.message
    assert codes(f"inference: none\n{FLIPS}") == []
    assert codes(f"inference: club\n{FLIPS}") == [("wrong-claim", "error")]
    assert codes(f"inference: expert\n{FLIPS}") == [("syntax", "error")]


def test_a_player_may_still_be_called_inference():
    assert (
        codes("game: bela-two\nplayers: inference, sound\ndealer: sound\nbids: inference pass; sound pass\nstop") == []
    )
