"""A built site, opened from a folder."""

import pytest
from playwright.sync_api import expect

from replay.site.output import write_site
from tests.support.lessons import our_site
from tests.support.sites import hosting


def test_an_untranslated_page_offers_the_english(visit, site):
    tab = visit(f"{site}/fa/bela/two.html")
    expect(tab.locator("article")).to_have_attribute("dir", "ltr")
    tab.click(".notice a")
    expect(tab).to_have_url(f"{site}/bela/two.html")


def test_going_on_ticks_a_lesson_in_every_language(visit, site):
    tab = visit(f"{site}/bela/one.html")
    tab.click("[rel=next]")
    expect(tab.locator(".menu .tick.done")).to_have_attribute("data-lesson", "bela/one")
    tab.goto(f"{site}/fa/index.html")
    expect(tab.locator(".courses .count")).to_have_text("۱ درس از ۲ تمام شده")
    tab.goto(f"{site}/hr/bela/one.html")
    tab.uncheck(".finish input")
    expect(tab.locator(".tick.done")).to_have_count(0)


def test_without_scripts_the_menu_opens_and_the_deal_reads(visit, site):
    tab = visit(f"{site}/index.html", phone=True, java_script_enabled=False)
    tab.click(".opens-menu")
    tab.click(".closes-menu")
    expect(tab.locator(".menu")).to_be_hidden()
    tab.click(".opens-menu")
    tab.click(".menu >> text=Bela")
    tab.click(".contents >> text=Tricks")
    expect(tab.locator("#deal1")).to_contain_text("West plays", use_inner_text=True)


@pytest.mark.parametrize(("language", "scheme"), [("", "light"), ("hr/", "dark"), ("fa/", "light")])
@pytest.mark.parametrize("name", ["index", "bela/index", "bela/one", "games/bid-euchre/index"])
def test_no_axe_violations_and_no_sideways_scroll_on_a_phone(visit, violations, site, language, scheme, name):
    tab = visit(f"{site}/{language}{name}.html", phone=True, color_scheme=scheme)
    assert tab.evaluate("document.documentElement.scrollWidth") == 360
    assert violations(tab) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["index", "hr/bela/falling", "fa/back-alley/scoring", "fa/glossary", "manual/checking"]
)
def test_our_own_pages_suit_a_phone(visit, violations, tmp_path, name):
    write_site(our_site(), tmp_path)
    tab = visit((tmp_path / f"{name}.html").as_uri(), phone=True)
    assert tab.evaluate("document.documentElement.scrollWidth") == 360
    assert violations(tab) == []


@pytest.mark.slow
def test_the_count_on_the_front_page_follows_the_last_tick_too(visit, site):
    front = visit(f"{site}/index.html")
    lesson = front.context.new_page()
    lesson.goto(f"{site}/bela/one.html")
    lesson.check(".finish input")
    expect(front.locator(".courses .count")).to_have_text("1 of 2 finished")
    lesson.uncheck(".finish input")
    expect(front.locator(".courses .count")).to_have_text("2 lessons")


@pytest.mark.parametrize("beneath", [".finish", ".languages [lang=fa]", "[rel=next]"])
def test_a_tap_beside_the_menu_closes_it_and_presses_nothing(visit, site, beneath):
    tab = visit(f"{site}/bela/two.html", phone=True)
    box = tab.locator(beneath).bounding_box()
    tab.tap(".opens-menu")
    expect(tab.locator(".menu")).to_be_visible()
    tab.touchscreen.tap(box["x"] + box["width"] - 3, box["y"] + box["height"] / 2)
    expect(tab.locator(".menu")).to_be_hidden()
    assert (tab.url, tab.evaluate("localStorage.length")) == (f"{site}/bela/two.html", 0)


@pytest.mark.slow
def test_the_open_menu_is_accessible_and_goes_back_beside_the_text(visit, violations, site):
    tab = visit(f"{site}/bela/two.html", phone=True, color_scheme="dark")
    tab.click(".opens-menu")
    assert violations(tab) == []
    tab.click(".closes-menu")
    expect(tab.locator(".opens-menu")).to_be_focused()
    tab.click(".opens-menu")
    tab.set_viewport_size({"width": 1280, "height": 800})
    expect(tab.locator(".spread > .menu")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("scripts", [True, False])
def test_print_shows_what_the_answers_hide(visit, site, scripts):
    tab = visit(f"{site}/bela/one.html", java_script_enabled=scripts)
    if scripts:
        tab.evaluate("dispatchEvent(new Event('beforeprint'))")
        expect(tab.locator(".answer[open]")).to_have_count(2)
    tab.emulate_media(media="print")
    expect(tab.locator(".answer").first).to_contain_text("Yes.", use_inner_text=True)
    expect(tab.locator("#deal3")).to_contain_text("West plays", use_inner_text=True)
    if scripts:
        tab.evaluate("dispatchEvent(new Event('afterprint'))")
        expect(tab.locator(".answer[open]")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("top", ["", "fa/"])
def test_a_site_works_under_a_strict_content_security_policy(visit, site_folder, top):
    """A violation is also an error in the console, which fails any test."""

    def places_of_cards(tab):
        tab.locator("#deal1 .rp-playback [data-do=next]").click()
        tab.evaluate("document.fonts.ready")
        cards = tab.locator("#deal1 .rp-table [data-card]")
        return cards.evaluate_all("cards => cards.map(card => card.getBoundingClientRect().x)")

    with hosting(site_folder, {"Content-Security-Policy": "default-src 'self'"}) as url:
        tab = visit(f"{url}/{top}index.html", phone=True)
        tab.click(".opens-menu")
        tab.click(".closes-menu")
        tab.click(".opens-search")
        tab.fill(".search input", "162")
        tab.locator(".search li a").first.click()
        places = places_of_cards(tab)
    assert len(set(places)) > 8
    assert places == places_of_cards(visit(f"{site_folder.as_uri()}/{top}bela/one.html", phone=True))


@pytest.mark.slow
def test_an_old_browser_gets_the_transcript_and_a_menu(visit, site):
    tab = visit(f"{site}/index.html", phone=True)
    tab.add_init_script("CSS.supports = () => false; delete HTMLDialogElement.prototype.showModal")
    tab.goto(f"{site}/bela/one.html")
    expect(tab.locator("#deal1 .rp-transcript")).to_be_visible()
    expect(tab.locator(".opens-search")).to_be_hidden()
    tab.click(".opens-menu")
    expect(tab.locator(".menu")).to_be_in_viewport()
