"""A browser that can't read Pyodide's scripts is told so."""

from playwright.sync_api import expect

from tests.support.seated import Seated


def test_it_is_not_told_to_check_its_connection(visit, static_apps):
    def as_safari_16_reads_it(route):
        # Class static blocks came with Safari 16.4.
        route.fulfill(response=(sent := route.fetch()), body=sent.body().replace(b"static{", b"static!"))

    page = visit(f"{static_apps}/play.html", may_fail=True, service_workers="block")
    page.context.route("**/pyodide.asm.js*", as_safari_16_reads_it)
    Seated(page).start("bela", coach="off")
    expect(page.locator(".app-status .app-failure")).to_contain_text("This browser is too old")
