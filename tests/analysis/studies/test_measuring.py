from math import comb
from statistics import fmean

import pytest

from replay.analysis.solver import DEFAULT_BUDGET
from replay.analysis.studies import measuring
from replay.analysis.studies.cases import cases_in, totals_at
from replay.analysis.studies.measuring import is_measured, measure
from replay.analysis.studies.outcomes import figures_of
from replay.core.cards import spread
from replay.core.ration import rationed
from replay.notation.source import split_texts
from replay.verify.study_check import read_studies
from tests.support.studies import LAST_TRUMP, ONE_TRUMP, small_sample, study_of  # noqa: F401

pytestmark = pytest.mark.usefixtures("small_sample")

DOUBTFUL = "when: has 3 trumps; lacks trump J\ncall: that suit\ninstead of: pass\n"


def measured(text):
    verdict = study_of(text)
    return measure(verdict.study, verdict.shuffles)


def test_a_board_on_one_trump_is_made_as_often_as_counting_says(monkeypatch, tmp_path):
    """If another player has a higher trump, the highest is partner's one time in three."""
    monkeypatch.setattr(measuring, "_CASES", 250)
    monkeypatch.setenv("REPLAY_CACHE", str(tmp_path))
    exact = fmean(1 - 2 / 3 * (1 - comb(52 - higher, 3) / comb(52, 3)) for higher in range(14))
    makes = measured(ONE_TRUMP).figures["makes"]
    assert makes.low < exact < makes.high < makes.low + 0.12


def best_ending(play, side):
    """What a side ends with, by trying every card."""
    if play.over:
        return play.taken_by(side)
    ends = [best_ending(after(play, card), side) for card in spread(play.legal())]
    return max(ends) if play.sides.side_of[play.turn] == side else min(ends)


def after(play, card):
    (play := play.copy()).play(card)
    return play


def test_the_gain_is_the_average_that_a_plain_search_gives():
    verdict, found, gains = study_of(LAST_TRUMP), measured(LAST_TRUMP), []
    for case in (it for number in range(found.deals) for it in cases_in(verdict.study, verdict.shuffles, number)):
        play = case.onlooker.deal.cardplay
        side_card, trump = (move.card for move in case.moves)
        assert [card for hand in play.hands for card in spread(hand & play.ranking.trumps)] == [trump]
        side = play.sides.side_of[play.turn]
        gains.append(best_ending(after(play, side_card), side) - best_ending(after(play, trump), side))
    assert (found.figures["gain"].value, found.cases) == (pytest.approx(fmean(gains)), len(gains))


def test_a_call_that_decides_the_match_is_worth_the_match_to_either_side():
    """At 1000 each, whoever scores more wins. So each case gains the whole target, loses it, or changes nothing."""
    verdict = study_of(f"game: bela\nbefore: NS 1000, EW 1000\n{DOUBTFUL}")
    cases = [it for number in range(80) for it in cases_in(verdict.study, verdict.shuffles, number)]
    assert {figures_of(case, verdict.shuffles, DEFAULT_BUDGET).gain for case in cases} == {-1001, 0, 1001}


def test_the_totals_are_those_of_the_player_wherever_that_player_sits():
    verdict = study_of(f"game: bela\nbefore: EW 840, NS 960\n{DOUBTFUL}")
    deals = [it.onlooker.deal for number in range(30) for it in cases_in(verdict.study, verdict.shuffles, number)]
    seen = {(deal.table.names[deal.turn], totals_at(verdict.study.totals, deal)) for deal in deals}
    assert {totals for name, totals in seen if name in "NS"} == {(960, 840)}
    assert {totals for name, totals in seen if name in "EW"} == {(840, 960)}


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (f"before: NS 10, EW 20\n{LAST_TRUMP}", "misplaced.totals-without-calls"),
        (f"game: bela\nbefore: NS 1200, EW 20\n{DOUBTFUL}", "misplaced.totals-without-target"),
        (f"game: bela\nrule going-out: at-once\nbefore: NS 9, EW 2\n{DOUBTFUL}", "misplaced.totals-without-target"),
        (f"before: NS 10, EW 20\n{ONE_TRUMP}instead of: pass\n", "misplaced.totals-without-target"),
    ],
    ids=range(4),
)
def test_totals_that_could_change_nothing_are_refused(text, key):
    (verdict,) = read_studies(split_texts(text), ())
    assert [problem.fault.key for problem in verdict.problems] == [key]


def test_every_core_gives_the_figures_of_one_and_the_cache_keeps_them(monkeypatch, tmp_path):
    monkeypatch.setenv("REPLAY_CACHE", str(tmp_path))
    verdict = study_of(ONE_TRUMP)
    assert not is_measured(verdict.study, verdict.shuffles)
    alone = measured(ONE_TRUMP)
    assert is_measured(verdict.study, verdict.shuffles)
    assert measured(ONE_TRUMP) == alone
    monkeypatch.setenv("REPLAY_CACHE", "off")
    monkeypatch.setattr(measuring, "cores", lambda: 2)
    monkeypatch.setattr(measuring, "is_a_worker", lambda: False)
    assert measured(ONE_TRUMP) == alone


def test_rationed_work_stops_early_and_is_not_kept(monkeypatch, tmp_path):
    monkeypatch.setenv("REPLAY_CACHE", str(tmp_path))
    verdict = study_of(LAST_TRUMP)
    with rationed(700_000):
        assert measure(verdict.study, verdict.shuffles).cases < 40
    assert not is_measured(verdict.study, verdict.shuffles)
