"""What our own site must have. Building it checks its deals and facts."""

import re

import pytest

from replay.analysis.judge import PROMPT
from replay.commentary.coaching import is_sound
from replay.core.deal import Phase
from replay.core.versions import game_ids, resolve
from replay.verify import Soundness
from tests.support.lessons import OUR_SITE, our_site
from tests.support.scripts import verdict_of

SECOND_COURSES = {"bela-well": "hr", "bela-fewer": "hr", "bid-euchre-well": "fa", "back-alley-well": "fa"}
COURSES = {"bela": "hr", "bid-euchre": "fa", "back-alley": "fa"} | SECOND_COURSES
LESSONS = [
    lesson
    for course in COURSES
    for lesson in sorted((OUR_SITE / course).glob("*.md"))
    if "." not in lesson.stem and lesson.stem != "index"
]
STRATEGY_DEALS = [
    f"{course}/{path.name}" for course in SECOND_COURSES for path in sorted((OUR_SITE / course).glob("*.deal"))
]


@pytest.mark.slow
@pytest.mark.parametrize("game", game_ids())
def test_each_games_page_shows_an_example(game):
    for top in ("", "hr/", "fa/"):
        assert b'id="deal1"' in our_site()[f"{top}games/{resolve(game).family}/{game}.html"]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: f"{lesson.parent.name}/{lesson.stem}")
def test_a_lesson_and_its_translation_have_the_same_deals_facts_and_questions(lesson):
    original = lesson.read_text("utf-8")
    translation = lesson.with_suffix(f".{COURSES[lesson.parent.name]}.md").read_text("utf-8")
    assert "\ntranslation: model\n" in translation
    for part in (r"```deal.*", r'\{fact=".*?"\}', r"\{#.*?\}", "::: answer"):
        found = sorted(re.findall(part, original))
        assert sorted(re.findall(part, translation)) == found
        assert found


@pytest.mark.parametrize("name", [f"{it.parent.name}/{it.stem}" for it in LESSONS if it.parent.name in SECOND_COURSES])
def test_a_lesson_on_playing_well_has_a_study_and_ends_in_practice(name):
    last_paragraph = (OUR_SITE / f"{name}.md").read_text("utf-8").rpartition("\n\n")[2]
    assert re.search(r"\]\(\.\./(drills|play)\.md#", last_paragraph)
    assert '{fact="study ' in (OUR_SITE / f"{name}.md").read_text("utf-8")


def unmarked_mistakes(record):
    """The learner's, in a deal and in its side lines. What `best play` adds is the solver's doing."""
    deal = record.deal
    learner = deal.setup.only[0] if deal.setup.only else deal.table.seat_named.get("S", 0)
    for line in record.walk():
        judged = {it.position for it in line.asides if isinstance(it, Soundness) and not it.sound}
        if line.fork and line.deal.positions()[line.fork].phase is Phase.EXCHANGE and len(deal.columns.names) > 2:
            judged.add(line.fork)  # where each scores alone, no claim can mark a discard, so the side line must do
        for at, (seat, move) in list(enumerate(line.deal.log))[line.fork : line.solved_from]:
            if seat == learner and at not in judged and is_sound(line.position(at), move, PROMPT) is False:
                yield line.name, at, move


@pytest.mark.slow
@pytest.mark.parametrize("name", STRATEGY_DEALS)
def test_each_move_of_the_learners_is_sound_or_is_marked_as_a_mistake(name):
    verdict = verdict_of((OUR_SITE / name).read_text("utf-8"))
    assert verdict.ok
    assert [mistake for record in verdict.records for mistake in unmarked_mistakes(record)] == []


@pytest.mark.parametrize("name", STRATEGY_DEALS)
def test_no_hand_is_shown_before_a_question_that_hides_it(name):
    path = OUR_SITE / name
    before, *asked = re.split(r"ask: (?:sound|call|known|trumps)", path.read_text("utf-8"))
    if asked and "\nseen by:" not in before:
        # With all the hands given, the lesson must open the deal at the question.
        trick = re.search(r"\ntrick (\d+):\s*\Z", before)
        assert trick
        lessons = "".join(lesson.read_text("utf-8") for lesson in path.parent.glob("*.md"))
        assert set(re.findall(rf"file={path.name}(?: tricks=(\d+))?", lessons)) == {trick[1]}


@pytest.mark.parametrize("name", ["glossary.md", "glossary.hr.md", "glossary.fa.md"])
def test_the_glossary_leads_into_a_course_only_under_that_courses_name(name):
    def title_of(course):
        index = (OUR_SITE / course / name.replace("glossary", "index")).read_text("utf-8")
        return re.search("title: (.*)", index)[1]

    for part in (OUR_SITE / name).read_text("utf-8").split("\n## ")[1:]:
        for entry in part.split("\n### ")[1:]:
            links = re.findall(r"\[(.*?)\]\((?:games/)?([\w-]+)/", entry)
            assert links, entry
            for words, course in links:
                assert words == title_of(course) or part.startswith(title_of(course)), entry
