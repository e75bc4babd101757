"""A real MkDocs site with our plugin, under Material with instant navigation, and under MkDocs' own theme."""

import pytest
from playwright.sync_api import expect

from tests.support.lessons import GUIDE_FENCE
from tests.support.mkdocs_sites import NESTED_FENCE, mkdocs_build
from tests.support.sites import FILLER, hosting

PAGES = {
    "index.md": "# Home\n\nSee :JH:, [the lesson](bela/one.md), or [a step](bela/one.md#deal3-5).",
    "bela/one.md": f'# One\n\n{GUIDE_FENCE}It needs []{{fact="needs"}}. [On](two.md) [Below](#deal2-3)\n\n{FILLER}'
    f'??? question "Why?"\n\n{NESTED_FENCE}=== "Words"\n\n    None.\n\n=== "Table"\n\n{NESTED_FENCE}{FILLER}',
    "bela/two.md": f"---\nlanguage: fa\n---\n# Two\n\n{GUIDE_FENCE}",
}
PALETTE = [
    {"scheme": scheme, "toggle": {"icon": "material/brightness-7", "name": f"Leave {scheme}"}}
    for scheme in ("default", "slate")
]
MATERIAL = {"name": "material", "font": False, "features": ["navigation.instant"], "palette": PALETTE}


def hosted(folder, theme):
    with hosting(folder) as url:
        plugins = ["search", {"trick-replay": {"analysis": False}}]
        result = mkdocs_build(folder, PAGES, theme=theme, plugins=plugins, site_url=f"{url}/site/")
        assert result.exit_code == 0, result.output
        yield f"{url}/site"


@pytest.fixture(scope="module")
def material(tmp_path_factory):
    yield from hosted(tmp_path_factory.mktemp("material"), MATERIAL)


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    yield from hosted(tmp_path_factory.mktemp("plain"), {"name": "mkdocs", "highlightjs": False})


def steps_on(tab, table):
    tab.locator(f"#{table} .rp-playback [data-do=next]").click()
    expect(tab.locator(f"#{table} .rp-link")).to_have_attribute("href", f"#{table}-2")
    assert tab.evaluate(
        "[...document.querySelectorAll('.rp use')].every((use) => document.querySelector(use.href.baseVal))"
    )


@pytest.mark.slow
def test_tables_work_after_each_instant_navigation(visit, material):
    tab = visit(f"{material}/")
    tab.wait_for_load_state("networkidle")  # instant navigation waits for the sitemap
    tab.evaluate("window.isTheFirstPage = true")
    tab.click("text=the lesson")
    expect(tab.locator(".rp-fact")).to_have_text("82")
    steps_on(tab, "deal1")
    tab.locator("#deal1 [data-do=autoplay]").click()
    tab.get_by_role("link", name="On", exact=True).click()
    expect(tab.locator("#deal1")).to_have_attribute("dir", "rtl")
    steps_on(tab, "deal1")
    tab.go_back()
    expect(tab.locator(".rp-live")).to_have_count(3)
    assert tab.evaluate("window.isTheFirstPage")


@pytest.mark.slow
@pytest.mark.parametrize("way", ["address", "link"])
def test_a_link_opens_the_tab_or_the_admonition_around_its_table(visit, material, way):
    tab = visit(f"{material}/{'bela/one/#deal3-5' if way == 'address' else ''}")
    tab.wait_for_load_state("networkidle")
    if way == "link":
        tab.click("text=a step")
    for table, step in (("deal3", 5), ("deal2", 3)):
        expect(tab.locator(f"#{table} .rp-board")).to_be_in_viewport(ratio=0.99)
        expect(tab.locator(f"#{table} .rp-link")).to_have_attribute("href", f"#{table}-{step}")
        tab.click("text=Below")


def test_on_a_phone_the_table_and_its_buttons_fit_below_the_header(visit, material):
    tab = visit(f"{material}/bela/one/#deal3-5", phone=True)
    expect(tab.locator("#deal3 .rp-playback")).to_be_in_viewport(ratio=0.95)
    assert tab.locator("#deal3").bounding_box()["y"] >= tab.locator(".md-header").bounding_box()["height"]


@pytest.mark.slow
def test_the_colours_follow_the_theme_and_not_the_system(visit, violations, material):
    tab = visit(f"{material}/bela/one/", color_scheme="dark")
    for ink, switch in (("rgb(31, 38, 35)", "default"), ("rgb(233, 236, 232)", "slate")):
        expect(tab.locator("#deal1")).to_have_css("color", ink)
        assert [found for found in violations(tab) if "rp-" in found] == []
        tab.get_by_title(f"Leave {switch}").click()


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["material", "plain"])
def test_no_rule_of_the_theme_reaches_into_a_table(visit, walk, request, theme):
    """Each element has the look that it has on a page of its own."""
    looks = """(table) => [...table.querySelectorAll(":is(.rp-transcript, .rp-rules, .rp-tools) *")]
        .filter((element) => !element.matches("[class^=md-], svg *"))
        .map((element) => [element.localName, getComputedStyle(element), getComputedStyle(element, "::before")])
        .map(([name, style, before]) => [name, style.color, style.fontSize, style.marginTop, style.paddingLeft,
            style.borderLeftWidth, style.backgroundColor, before.content].join())"""
    tab = visit(f"{request.getfixturevalue(theme)}/bela/one/", phone=True)
    steps_on(tab, "deal1")
    alone = walk(GUIDE_FENCE.strip("`\n").removeprefix("deal\n"), phone=True).page
    inside, expected = (page.locator(".rp").first.evaluate(looks) for page in (tab, alone))
    assert [look.partition(",")[2] for look in inside] == [look.partition(",")[2] for look in expected]
    assert tab.evaluate("document.documentElement.scrollWidth") == 360
