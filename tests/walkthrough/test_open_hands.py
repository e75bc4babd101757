from replay.analysis.solver import PAGE_BUDGET
from replay.walkthrough.open_hands import budget_for_each
from tests.support.scripts import GUIDE, verified
from tests.support.walkthroughs import GUIDE_EXAMPLE, data_of, embedded, example, frames_of, page_of, steps_in, unfolded


def test_the_guides_first_lead_is_its_turning_point():
    page = page_of(GUIDE_EXAMPLE, "en", analysis=True)
    leads = next(frame["values"] for frame in frames_of(page) if frame.get("values"))
    assert (leads["JS"], leads["KS"], leads["JH"]) == (84, 82, 65)
    assert "costs 19 points" in next(text for kind, text in steps_in(page) if kind == "card")
    line = list(unfolded(data_of(page)["deals"][0]["lines"][0]["frames"]))
    assert (len(line), line[0]["played"][2], line[-1]["counts"]) == (32, "JS", [84, 78])


def test_what_the_budget_misses_has_no_value_and_the_page_says_so():
    html = embedded(GUIDE, analysis=True, budget=300)
    solved = [bool(frame.get("values")) for frame in frames_of(html) if frame.get("only_for") is not None]
    assert solved == sorted(solved)
    assert (solved[0], solved[-1]) == (False, True)
    assert "have no values" in html


def test_there_is_no_analysis_unasked_or_with_three_sides():
    assert "rp-analysis" not in embedded(GUIDE, analysis=False)
    assert "rp-analysis" not in embedded(example("bid-euchre-cutthroat"), analysis=True)


def test_a_whole_match_gets_the_budget_of_three_deals():
    records = verified(GUIDE).records
    assert budget_for_each(records) == budget_for_each(records * 3) == PAGE_BUDGET
    assert 26 * budget_for_each(records * 26) <= 3 * PAGE_BUDGET
