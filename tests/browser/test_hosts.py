"""A walkthrough in a page or a browser that is not of our making."""

import pytest
from markdown_it import MarkdownIt

from replay.lessons.plugin import lesson_plugin
from tests.support.reader import Walkthrough
from tests.support.scripts import GUIDE
from tests.support.walkthroughs import page_of


def opened(visit, tmp_path, html):
    (tmp_path / "page.html").write_text(html, "utf-8")
    return visit((tmp_path / "page.html").as_uri())


def test_the_cards_lie_in_their_places_where_style_attributes_are_refused(visit, tmp_path):
    policy = """<meta http-equiv="Content-Security-Policy" content="style-src-attr 'none'">"""
    reader = Walkthrough(opened(visit, tmp_path, page_of(GUIDE).replace("<title>", f"{policy}<title>", 1)))
    corners = "cards => cards.map(card => `${card.offsetLeft} ${card.offsetTop}`)"
    assert len(set(reader.root.locator(".rp-piece").evaluate_all(corners))) == 32


@pytest.mark.slow
def test_a_browser_without_container_units_gets_the_transcript(visit, tmp_path):
    old = "<script>CSS.supports = (_, value) => !value.includes('cqw')</script>"
    reader = Walkthrough(opened(visit, tmp_path, page_of(GUIDE).replace("<title>", f"{old}<title>", 1)))
    reader.root.locator(".rp-transcript").wait_for()
    assert not reader.player.is_visible()


def test_the_cards_in_the_prose_and_on_every_table_are_of_one_pack(visit, tmp_path):
    lesson = "Dečko :JH: nosi.\n" + f"\n```deal\n{GUIDE}\n```\n" * 2
    html = MarkdownIt().use(lesson_plugin, language="hr", analysis=False).render(lesson)
    page = opened(visit, tmp_path, f'<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">{html}')
    in_prose = page.locator("body > p .rp-card")
    assert in_prose.locator("use").get_attribute("href") == "#hungarian-H"
    Walkthrough(page).choose("pack", "Francuske karte")
    assert in_prose.inner_text() == "J♥"
    assert Walkthrough(page, 1).root.locator("[data-card=JH].rp-piece use").get_attribute("href") == "#french-JH"
