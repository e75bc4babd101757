"""The front page has a path through each game's courses, and shows where to go on."""

from playwright.sync_api import expect

from replay.site.builder import Builder
from replay.site.output import write_site
from tests.support.lessons import page, write_files

BELA, EUCHRE = (f"```deal\ngame: {game}\nagreed: NS 1\n```\n" for game in ("bela", "bid-euchre"))
COURSES = {
    "index.md": page("Home"),
    "bela/index.md": page("Bela", order=1),
    "bela/pack.md": page("The pack", BELA),
    "euchre/index.md": page("Bowers", order=2),
    "euchre/jacks.md": page("Jacks", EUCHRE),
    "well/index.md": page("Bela well", order=3),
    "well/calling.md": page("Calling", BELA),
    "manners/index.md": page("Manners", order=4),
    "manners/talk.md": page("Talk"),
}


def test_the_courses_are_grouped_by_game_and_lead_on(visit, violations, tmp_path):
    write_site(Builder(write_files(tmp_path / "source", COURSES), analysis=False).build().files, tmp_path / "site")
    home = (tmp_path / "site/index.html").as_uri()
    tab = visit(home, phone=True)
    paths = [path.locator("h2, li strong").all_inner_texts() for path in tab.locator(".path").all()]
    assert paths == [["Bela", "Learn the rules", "Bela well"], ["Bid Euchre", "Bowers"], ["Manners"]]
    way_on, left_off = tab.locator(".path").first.locator(".go-on a:visible"), tab.locator(".courses > .go-on a")
    expect(left_off).to_be_hidden()
    way_on.click()
    tab.get_by_role("link", name="The next course").click()
    expect(tab.locator("h1")).to_have_text("Bela well")
    tab.goto(home)
    assert violations(tab) == []
    expect(way_on).to_contain_text("Calling")
    left_off.click()
    tab.get_by_label("I have finished this lesson").check()
    tab.goto(home)
    expect(way_on).to_have_attribute("href", "play.html#bela")
