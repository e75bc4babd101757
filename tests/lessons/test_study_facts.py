import re

import pytest
from markdown_it import MarkdownIt

from replay.lessons import lesson_plugin
from replay.lessons.wording import estimate_in
from tests.support.commands import replay, write
from tests.support.lessons import GUIDE_FENCE, page, problems_in
from tests.support.studies import LAST_TRUMP, ONE_TRUMP, small_sample  # noqa: F401

pytestmark = pytest.mark.usefixtures("small_sample")
BACKWARDS = LAST_TRUMP.replace("play: side card", "play: trump").replace("of: trump", "of: side card")


def fence(study):
    return f"```study\n{study}```\n\n"


def keys(text):
    return [(key, words) for key, _, words in problems_in(text)]


def test_a_figure_is_held_against_the_nearest_study_whatever_deal_comes_between():
    lesson = fence(LAST_TRUMP) + fence(ONE_TRUMP) + GUIDE_FENCE
    assert keys(lesson + '[80%]{fact="study makes"} [more than 50%]{fact="study makes"} [82]{fact="needs"}') == []
    assert keys(lesson + '[40%]{fact="study makes"}') == [("wrong-claim.chance", "40%")]
    assert keys(lesson + '[]{fact="study gain"}') == [("bad-fact.not-measured", '{fact="study gain"}')]


def test_the_studies_of_one_fence_go_by_number():
    lesson = fence(f"{LAST_TRUMP}---\n{ONE_TRUMP}")
    assert keys(lesson + '[over 1]{fact="study 1 gain"} [80%]{fact="study 2 makes"} [80%]{fact="study makes"}') == []
    assert keys(lesson + '[20]{fact="study 1 gain"}') == [("wrong-claim.mean", "20")]
    assert keys(lesson + '[]{fact="study 3 gain"}')[0][0] == "bad-fact.no-such-study"


def test_advice_that_fails_gets_a_warning_unless_it_is_expected_to():
    assert keys(fence(BACKWARDS)) == [("no-gain", "trump")]
    assert keys(fence(f"{BACKWARDS}expect: no gain\n") + '[over 1]{fact="study loss"}') == []
    assert keys(fence(f"{LAST_TRUMP}expect: no gain\n")) == [("wrong-expect.gains", "no gain")]


@pytest.mark.parametrize(
    ("lesson", "expected"),
    [
        ('[5]{fact="study gain"}', "bad-fact.no-study"),
        (f"```studdy\n{LAST_TRUMP}```", "bad-fence.study"),
        (f"```study tricks=3\n{LAST_TRUMP}```", "bad-fence.study-option"),
        ("```study file=a.deal\n```", "bad-fence.not-study"),
        ('```study file=none.study\n```\n[5]{fact="study gain"}', "missing-file"),
        (fence(LAST_TRUMP.replace("trick 7", "trick 7; has 9 trumps")), "no-cases"),
        (fence("game: back-alley-solo\ncards: 2\ncall: board\n"), "unsettled.sides"),
    ],
)
def test_what_cannot_be_measured_says_why(lesson, expected):
    assert [key for key, _ in keys(lesson)] == [expected]


def test_the_condition_that_stands_in_the_way_is_named():
    assert keys(fence(LAST_TRUMP.replace("trick 7", "trick 7; has 3 clubs"))) == [("no-cases", "has 3 clubs")]


def test_the_reader_can_open_the_study():
    text = fence(f"{ONE_TRUMP}# <b>\n") + 'It is made []{fact="study makes"} of the time.'
    html = MarkdownIt().use(lesson_plugin).render(text)
    assert re.search(r"<details[^>]*><summary>How this was measured</summary>.*&lt;b&gt;.*</details>", html, re.DOTALL)
    assert re.search(r">(\d\d%)</bdi>", html)[1] == re.search(r"The call is made (\d\d%)", html)[1]


def test_a_check_can_be_told_to_measure_nothing(monkeypatch):
    monkeypatch.setenv("REPLAY_CACHE", "off")
    monkeypatch.setenv("REPLAY_STUDIES", "cached")
    html = MarkdownIt().use(lesson_plugin).render(fence(ONE_TRUMP) + '[]{fact="study makes"}')
    assert ">…</bdi>" in html
    assert "has not been measured yet" in html


def test_a_translation_must_have_the_same_study(tmp_path):
    original, other = (page("Board", fence(study)) for study in (ONE_TRUMP, ONE_TRUMP.replace("first", "last")))
    write(tmp_path, {"a.md": original, "a.hr.md": other, "a.fa.md": original})
    assert replay("check", tmp_path).output.count("translation-differs") == 1


@pytest.mark.parametrize(("text", "figure"), [("−1.5", -1.5), ("-0.4", -0.4), ("minus 0.4", -0.4), ("0.4", 0.4)])
def test_a_negative_estimate_keeps_its_fraction(text, figure):
    assert estimate_in(text, is_share=False).n == figure


def test_a_margin_is_a_sides_score_less_the_others():
    assert keys(GUIDE_FENCE + '[162]{fact="margin EW"} [−162]{fact="margin NS"}') == []
