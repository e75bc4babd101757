"""The Play page in a browser, as the reader at its table works it."""

from pathlib import Path

A_CARD_IS_DUE = "[data-state=turn] button.felt-card"
# Presses whatever comes first: a card, a button of the turn, or the coach's "Play on". It stays in the page, because a
# round trip for each move would take most of a test's time.
_PLAY = """async (table, [moves, until]) => {
  const find = (selector) => table.querySelector(selector);
  while (table.dataset.state !== "over" && !(until && document.querySelector(until))) {
    const { state } = table.dataset;
    if (find(".app-status .app-failure")) throw new Error(find(".app-failure").textContent);
    if (state === "turn" && moves === 0) return;
    if (state === "coach") find("[data-do=go-on]").click();
    if (state === "turn") {
      const button = find("[data-do=exchange]:enabled") ?? find(".felt-turn [data-do=choose]");
      (button ?? find("button.felt-card:not([data-barred], [data-raised])")).click();
      if (table.dataset.state !== "turn") moves -= 1;
    }
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}"""
_PREFER = """(chosen) => {
  const key = `replay:play-preferences:${new URL(document.documentElement.dataset.assets, location).pathname}`;
  localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key] ?? "{}"), ...chosen });
}"""


class Seated:
    def __init__(self, page):
        self.page = page
        self.table = page.locator(".play-table")

    def start(self, game=None, *, seed=1, cards=None, span="deal", **preferences):
        """With no pauses, and the same cards every time."""
        self.page.evaluate("seed => { crypto.getRandomValues = (numbers) => numbers.fill(seed++) }", seed)
        self.page.evaluate(_PREFER, {"pace": "none"} | preferences)
        if game:
            self.page.locator("[name=game]").select_option(game)
        self.page.locator(f"[name=span][value={span}]").check()
        if cards:
            self.page.locator("[name=cards]").select_option(str(cards))
        self.page.locator(".app-launch > button").click()
        return self

    def wait(self, *states):
        states = ", ".join(f"[data-state={state}]" for state in states or ("turn", "coach", "over"))
        self.page.locator(f".play-table:is({states})").wait_for(timeout=120_000)
        return self

    def play(self, moves=-1, *, until=None):
        """Makes so many moves and waits for the next turn, or plays until a selector matches, or to the score."""
        self.wait().table.evaluate(_PLAY, [moves, until])
        return self

    def do(self, action):
        """As a key would, so that two presses in one place are no double tap."""
        self.page.locator(f"[data-do={action}]:visible").last.dispatch_event("click")
        return self

    @property
    def hand(self):
        return self.table.locator(".felt-hand [data-card]").evaluate_all("all => all.map(card => card.dataset.card)")

    def saved(self, what="deal"):
        """The text of the file that Save gives."""
        self.do("menu")
        with self.page.expect_download() as download:
            self.do(f"save-{what}")
        self.page.keyboard.press("Escape")
        return Path(download.value.path()).read_text("utf-8")


def play_a_deal_to_its_score(page, game, **choices):
    """On the Play page, by whichever route it has. Gives the saved script, and the scores that the table shows."""
    seated = Seated(page).start(game, **choices).play()
    shown = "all => all.map(side => [side.dataset.side, side.querySelector('b').textContent]).sort()"
    scores = seated.table.locator(".play-scored > div").evaluate_all(shown)
    return seated.saved(), [int(score.replace("−", "-")) for _, score in scores]
