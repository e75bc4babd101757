"""The Play page, behind the local server and on Pyodide."""

from base64 import urlsafe_b64encode
from datetime import datetime, timedelta

import pytest

from tests.support.scripts import GUIDE, verified
from tests.support.seated import A_CARD_IS_DUE, Seated, play_a_deal_to_its_score

FAMILIES = {"bela": {}, "bid-euchre-barrie": {}, "back-alley": {"cards": 4, "seed": 2}}
# South should add the ace to North's trick, or East's last trump will take it.
ENDING = """game: bela
contract: N hearts
lead: E
W: 7C 7D
S: AD 8D
E: 8C 7H
N: AC 9D
trick 1: E 8C; N AC; W 7C
stop
"""
FILL_STORAGE = "() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') } }"


def scrolls(page):
    root = page.locator("html")
    return root.evaluate("root => root.scrollWidth > innerWidth || root.scrollHeight > innerHeight")


def at_a_card(page):
    return Seated(page).start("bela", coach="off").play(until=A_CARD_IS_DUE)


@pytest.mark.parametrize("route", ["local_apps", "static_apps"])
def test_a_deal_of_each_family_is_played_to_its_score_and_its_script_verifies(request, visit, route):
    page = visit(f"{request.getfixturevalue(route)}/play.html", phone=True)
    assert not any("/engine" in url for url in page.asked_for), "nothing is fetched until the reader asks"
    for game, choices in FAMILIES.items():
        script, scores = play_a_deal_to_its_score(page, game, coach="off", **choices)
        (record,) = verified(script).records
        assert (record.checked, list(record.deal.outcome.score)) == ("full", scores)
        Seated(page).do("menu")
        Seated(page).do("leave")


def test_a_game_survives_a_reload_a_take_back_and_a_link(visit, local_apps):
    seated = at_a_card(page := visit(f"{local_apps}/play.html"))
    hand, script = seated.hand, seated.saved()
    seated.play(1).do("back")
    assert (seated.wait("turn").hand, seated.saved()) == (hand, script)
    page.reload()
    assert seated.wait().hand == hand
    seated.do("menu")
    assert Seated(visit(page.locator(".play-link").input_value())).wait().saved() == script


def test_a_double_tap_plays_one_card(visit, local_apps):
    seated = at_a_card(page := visit(f"{local_apps}/play.html"))
    count = len(seated.hand)
    page.locator("button.felt-card:not([data-barred])").last.dblclick(delay=60)
    seated.play(until=A_CARD_IS_DUE)
    assert len(seated.hand) == count - 1


def test_a_finger_lifts_a_card_before_it_plays_it(visit, local_apps):
    seated = at_a_card(page := visit(f"{local_apps}/play.html", phone=True))
    hand, card = seated.hand, page.locator("button.felt-card:not([data-barred])").last
    card.tap(position={"x": 15, "y": 30})
    assert (card.get_attribute("aria-pressed"), seated.hand) == ("true", hand)
    card.tap(position={"x": 15, "y": 30})
    assert len(seated.play(until=A_CARD_IS_DUE).hand) == len(hand) - 1


def test_a_match_outlives_practice_a_second_tab_and_the_start_button(visit, local_apps):
    page = visit(f"{local_apps}/play.html")
    page.locator("[name=game]").select_option("back-alley")
    page.locator(".play-rules summary").click()
    page.get_by_label("Cards dealt, deal by deal").fill("2x2")
    seated = Seated(page).start(span="match", coach="off").play()
    first_deal = seated.saved()
    page.locator(".play-luck[aria-busy=false]").wait_for()
    seated.do("again").wait("turn").play().do("end-practice")
    page.locator("[data-slot=own][data-state=over]").wait_for()
    assert seated.saved() == first_deal

    (other := page.context.new_page()).goto(page.url)
    Seated(other).start()
    Seated(other).do("keep").wait("over").do("next-deal").wait("turn").play()
    seated.do("menu").do("leave").do("resume").wait("over")
    assert seated.saved("match").startswith(first_deal)
    assert page.locator(".play-winner").is_visible()
    assert page.locator(".play-result .play-sheet tr").count() == 4


def test_a_tab_that_was_left_behind_gives_way(visit, local_apps):
    stale = at_a_card(page := visit(f"{local_apps}/play.html"))
    (other := page.context.new_page()).goto(page.url)
    script = Seated(other).do("resume").play(1).saved()
    stale.wait("stalled")
    page.get_by_role("button", name="Go on from there").click()
    assert stale.wait("turn").saved() == script


def test_a_house_rule_appears_once_another_has_given_it_sense(visit, local_apps):
    page = visit(f"{local_apps}/play.html#bid-euchre")
    page.locator(".play-rules summary").click()
    page.get_by_label("Points for a lone bid").fill("24")
    page.keyboard.press("Tab")
    page.get_by_label("Most cards that a lone bidder exchanges").fill("2")
    assert "rule lone-exchange: 2" in Seated(page).start().wait().saved()


def test_a_link_that_was_cut_short_says_so(visit, local_apps):
    seated = at_a_card(page := visit(f"{local_apps}/play.html")).do("menu")
    page.goto(page.locator(".play-link").input_value()[:-20])
    assert "cut short" in page.locator(".play-setup .app-failure").inner_text()
    assert not seated.table.is_visible()


def test_a_mistake_comes_back_until_it_has_been_put_right(visit, local_apps):
    page = visit(f"{local_apps}/play.html#seat=2&script={urlsafe_b64encode(ENDING.encode()).decode()}")
    Seated(page).wait("turn")
    page.locator("button[data-card='8D']").click()
    Seated(page).wait("coach")
    page.get_by_role("button", name="Show me").click()
    page.locator(".drawer .rp-words .rp-offer").wait_for()
    for days, card, outlook in [(0, "8D", "10 minutes"), (1, "AD", "1 day"), (2, "AD", "3 days")]:
        page.clock.set_fixed_time(datetime.now() + timedelta(days))
        page.goto(f"{local_apps}/drills.html#mistakes")
        page.locator(f"button[data-card='{card}']").press("Enter")
        page.locator(".felt-turn").get_by_text(outlook).wait_for()
        page.locator("[data-do=next]").press("Enter")
        page.locator("a[href='#mistakes']", has_text="comes back").wait_for()


def test_with_full_storage_the_game_goes_on_and_says_so(visit, local_apps):
    page = visit(f"{local_apps}/play.html")
    seated = Seated(page).start("back-alley", cards=2).wait()
    page.evaluate(FILL_STORAGE)
    script = seated.play().saved()
    assert page.locator(".app-unkept").is_visible()
    assert verified(script).records[0].checked == "full"


def test_a_failed_download_and_a_dead_worker_lose_nothing_and_the_engine_then_works_offline(visit, static_apps):
    page = visit(f"{static_apps}/play.html", may_fail=True)
    page.context.route("**/engine.zip*", lambda route: route.abort())
    page.evaluate(
        "() => { const W = Worker; Worker = class extends W { constructor(...a) { super(...a); self.w = this } } }"
    )
    seated, failure = Seated(page).start("bela", coach="off"), page.locator(".app-status .app-failure")
    assert "couldn't be downloaded" in failure.inner_text()
    page.context.unroute("**/engine.zip*")
    failure.get_by_role("button").click()
    script = seated.play(until=A_CARD_IS_DUE).saved()

    page.evaluate("() => { w.terminate(); w.postMessage = () => w.dispatchEvent(new Event('error')) }")
    seated.do("hint")
    assert "has stopped" in failure.inner_text()
    failure.get_by_role("button").click()
    page.locator("[data-kind=hint]").wait_for(timeout=120_000)
    assert seated.saved() == script

    page.context.set_offline(True)
    page.reload()
    assert seated.wait().saved() == script


def test_a_lesson_is_played_on_from_the_step_that_is_shown(visit, static_apps):
    page = visit(f"{static_apps}/index.html")
    while page.locator("[data-by]").count() < 2:
        page.locator("[data-do=next]").first.dispatch_event("click")
    page.locator(".play-on").click()
    north = next(line for line in GUIDE.splitlines() if line.startswith("N:"))
    assert set(Seated(page).wait().hand) == set(north.split()[1:]) - {"+"}


@pytest.mark.parametrize(("language", "scheme"), [("", "light"), ("hr/", "dark"), ("fa/", "light"), ("fa/", "dark")])
def test_a_deal_is_played_by_keyboard_on_a_phone(visit, local_apps, violations, language, scheme):
    page = visit(f"{local_apps}/{language}play.html", phone=True, color_scheme=scheme)
    found = violations(page)
    seated = Seated(page).start("back-alley", cards=3).wait()
    found += violations(page)
    page.locator(".felt-turn button").last.focus()
    while seated.wait().table.get_attribute("data-state") != "over":
        assert not scrolls(page)
        if seated.table.get_attribute("data-state") == "coach":
            page.locator("[data-do=go-on]").focus()
        page.keyboard.press("Enter")
    page.locator(".review[aria-busy=false]").wait_for()
    assert (found + violations(page), scrolls(page)) == ([], False)
