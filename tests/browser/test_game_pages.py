import re

import pytest

from replay import rulebook
from replay.core.versions import game_ids, resolve
from replay.i18n import LANGUAGES, speaker_for
from replay.site.builder import Builder
from replay.site.output import write_site
from replay.site.rule_sheet import sheet_in_html
from tests.support.lessons import write_files
from tests.support.scripts import EXAMPLES
from tests.support.sites import hosting

EVERY_EXTRA = (("boston", "yes"), ("rainbow", "four-eight-twelve"), ("redeal", "yes"), ("boards", "independent"))


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    write_files(folder, {"source/replay.toml": 'games = ["bid-euchre", "back-alley"]'})
    write_site(Builder(folder / "source", analysis=False).build().files, folder / "site")
    return folder / "site"


def answer(page, *choices):
    for choice in choices:
        page.get_by_role("button", name=choice, exact=True).press("Enter")
    return page.locator(".chooser .version:visible")


def test_the_questions_lead_to_the_nearest_version_and_its_differences(visit, games, violations):
    with hosting(games, {"Content-Security-Policy": "default-src 'self'"}) as url:
        page = visit(f"{url.rstrip('/')}/games/bid-euchre/index.html", phone=True)
        nearest = answer(page, "3", "Back", "4", "48", "11", "32", "Not sure")
        assert nearest.get_by_role("link").all_inner_texts() == ["Kokomo Bid Euchre"]
        assert [row.split() for row in nearest.locator("tbody tr:visible").all_inner_texts()] == [
            ["Target", "32", "52"]
        ]
        nearest = answer(page, "Start again", "8", "48", "6", "32", "Nobody plays alone")
        assert "It fits all your answers." in nearest.inner_text()
        assert nearest.get_by_role("link").get_attribute("href") == "bid-euchre-racehorse.8.html"
    page = visit((games / "games/bid-euchre/index.html").as_uri())
    answer(page, "4", "24", "6", "Something else", "Not sure")
    assert page.locator(".chooser .version:visible a").all_inner_texts() == ["Pepper", "Racehorse"]
    assert violations(page) == []


def test_the_number_of_players_is_a_must_and_is_passed_on_and_the_answers_outlast_going_back(visit, games):
    page = visit((games / "games/bid-euchre/index.html").as_uri())
    # In all else these are the answers of the standard game, which is for four.
    answer(page, "6", "48", "12", "52", "Nobody plays alone").get_by_role("link").click()
    assert page.locator("h1").inner_text() == "Racehorse for 6 players"
    assert "3 to 8" in page.locator(".prose").inner_text()
    page.locator(".sizes").get_by_role("link", name="4").click()
    assert "3 to 6" in page.locator(".prose").inner_text()
    page.goto((games / "games/bid-euchre/index.html").as_uri())
    assert answer(page).get_by_role("link").all_inner_texts() == ["Racehorse"]
    answer(page, "Back")
    assert page.locator(".chooser [aria-pressed=true]").inner_text() == "Nobody plays alone"
    assert answer(page, "Start again", "Something else").count() == 0
    assert "None of these versions" in page.locator(".chooser").inner_text()


def test_a_double_tap_answers_one_question(visit, games):
    page = visit((games / "games/bid-euchre/index.html").as_uri(), phone=True)
    page.locator(".chooser button:visible").first.dblclick()
    assert "Question 2 of" in page.locator(".chooser legend:visible").inner_text()


def test_without_javascript_the_comparison_is_there_instead(visit, games):
    page = visit((games / "games/back-alley/index.html").as_uri(), java_script_enabled=False)
    assert not page.locator(".chooser").is_visible()
    assert page.locator("table:visible").get_by_role("link", name="Blind Back Alley").is_visible()


def sides_printed(page):
    page.evaluate("document.fonts.ready")
    return len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter")))


def length_of(rules, speaker):
    chapters = rulebook.for_players(rules, speaker)
    return sum(len(speaker.plain(it)) for chapter in chapters for it in chapter.paragraphs)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_rule_sheets_print_on_two_sides(visit, tmp_path, language):
    speaker = speaker_for(language, *rulebook.DOMAINS)
    longest = max(map(resolve, game_ids()), key=lambda rules: length_of(rules, speaker))
    for rules in (longest, resolve("back-alley", EVERY_EXTRA)):
        (tmp_path / "sheet.html").write_text(sheet_in_html(rules, speaker), "utf-8")
        assert sides_printed(visit((tmp_path / "sheet.html").as_uri())) in (1, 2)


def test_a_games_page_prints_on_two_sides_without_its_example(visit, tmp_path):
    deals = {f"source/deals/bela/{path.name}": path.read_text("utf-8") for path in EXAMPLES.glob("bela/*.deal")}
    write_files(tmp_path, {"source/replay.toml": 'games = ["bela"]\nexamples = "deals"', **deals})
    write_site(Builder(tmp_path / "source", analysis=False).build().files, tmp_path / "site")
    assert sides_printed(visit((tmp_path / "site/games/bela/bela.html").as_uri())) in (1, 2)
