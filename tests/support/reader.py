"""A walkthrough in a browser, as its reader sees and works it."""

TABLE = """root => {
  const cards = (within, selector) => [...within.querySelectorAll(selector)].map(card => card.dataset.card ?? "back");
  return {
    hands: [...root.querySelectorAll(".rp-seat")].map(seat => cards(seat, ".rp-piece")),
    trick: cards(root, ".rp-trick [data-card]"),
    winning: cards(root, "[data-winning]"),
  };
}"""

# All in the page, because a round trip for each step would take most of a test's time.
_READ_ON = """root => {
  const next = root.querySelector(".rp-playback [data-do=next]"), look = LOOK, found = [look(root)];
  while (next.getAttribute("aria-disabled") === "false") {
    next.click();
    found.push(look(root));
  }
  return found;
}"""


class Walkthrough:
    def __init__(self, page, number=0):
        self.page = page
        self.root = page.locator(".rp").nth(number)
        self.player = self.root.locator(".rp-player")

    @property
    def words(self):
        return self.root.locator(".rp-words").inner_text()

    @property
    def step(self):
        return int(self.root.locator(".rp-link").get_attribute("href").rpartition("-")[2])

    @property
    def table(self):
        return self.root.evaluate(TABLE)

    @property
    def reply(self):
        """Whether the last tap or answer was right, and the words of the reply."""
        reply = self.root.locator(".rp-reply")
        return reply.get_attribute("data-verdict"), reply.inner_text()

    def go(self, step):
        """By the step's link."""
        self.page.evaluate(f"location.hash = 'step-{step}'")
        self.root.locator(f".rp-link[href='#step-{step}']").wait_for()

    def read_on(self, look):
        """What the JavaScript function `look` finds in the walkthrough at each step, from here to the last."""
        return self.root.evaluate(_READ_ON.replace("LOOK", look))

    def press(self, *labels):
        for label in labels:
            self.player.get_by_role("button", name=label, exact=True).click()

    def do(self, action):
        """Presses a button in whatever language it is."""
        self.player.locator(f"[data-do={action}]").last.click()

    def tap(self, card):
        """On its corner, which no other card covers."""
        self.root.locator(f"button[data-card='{card}']").first.click(position={"x": 8, "y": 14})

    def choose(self, menu, label):
        self.root.locator(f"[name={menu}]").select_option(label=label)
