"""What our own site must have. Building it checks its deals and facts."""

import re

import pytest

from replay.core.versions import game_ids, resolve
from tests.support.lessons import OUR_SITE, our_site

SECOND_COURSES = {"bela-well": "hr", "bela-fewer": "hr", "bid-euchre-well": "fa", "back-alley-well": "fa"}
COURSES = {"bela": "hr", "bid-euchre": "fa", "back-alley": "fa"} | SECOND_COURSES
LESSONS = [
    lesson
    for course in COURSES
    for lesson in sorted((OUR_SITE / course).glob("*.md"))
    if "." not in lesson.stem and lesson.stem != "index"
]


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
