import pytest

from tests.support.seated import Seated


def test_every_allowed_card_must_be_picked_and_the_browser_remembers(visit, local_apps):
    page = visit(f"{local_apps}/drills.html#bela.legal", phone=True)
    page.locator("[data-do=check]").wait_for()
    for card in range(page.locator("button.felt-card").count()):
        page.locator("button.felt-card").nth(card).press("Enter")
    page.locator("[data-do=check]").press("Enter")
    assert "can't play" in page.locator("[data-verdict=wrong]").inner_text()
    page.locator("[data-do=list]").click()
    page.reload()
    assert "0 of 1 right in all" in page.locator("a[href='#bela.legal']").inner_text()


def test_a_second_tab_adds_to_the_record(visit, local_apps):
    first = visit(f"{local_apps}/drills.html#bela.winner")
    (second := first.context.new_page()).goto(first.url)
    for page in (first, second):
        page.locator("[data-do=choose]").first.wait_for()
    for page in (first, second):
        page.locator("[data-do=choose]").first.click()
    assert second.locator(".drill-heading [data-right]").count() == 2


def test_only_the_first_answer_counts_and_the_deal_can_be_played_on(visit, local_apps):
    page = visit(f"{local_apps}/drills.html#back-alley.trumps")
    while not page.locator("[data-do=next].rp-primary").count():
        page.locator("[data-do=choose]:not([data-verdict])").first.press("Enter")
    assert page.locator(".drill-heading [data-right]").count() == 1
    hand = page.locator(".felt-hand [data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)")
    page.locator(".drill-onward").click()
    assert Seated(page).wait().hand == hand


@pytest.mark.parametrize(("language", "scheme"), [("", "dark"), ("hr/", "light"), ("fa/", "dark")])
def test_the_drills_suit_a_phone(visit, local_apps, violations, language, scheme):
    page = visit(f"{local_apps}/{language}drills.html", phone=True, color_scheme=scheme)
    found = violations(page)
    page.locator("a[href='#bela.known']").click()
    page.locator("[data-do=choose]").first.press("Enter")
    assert found + violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
