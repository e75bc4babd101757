// The coach's review of one player. It comes a move at a time, and stops if the text changes.

class Review {
  constructor() {
    this.root = part(".editor-review");
    this.list = this.root.querySelector("ol");
    this.deals = [];
    this.root.addEventListener("change", () => this.offer(this.text, this.deals));
  }

  /* `deals` are those of the text that have a player to review. */
  offer(text, deals) {
    Object.assign(this, { text, deals, run: null });
    this.root.hidden = !deals.length;
    this.list.replaceChildren();
    part(".editor-tally").replaceChildren();
    if (!deals.length) return;
    fillMenu("deal", deals.map(({ deal, name }) => ({ value: deal, name })));
    fillMenu("player", this.deal.seats.map(({ seat, name }) => ({ value: seat, name })), this.deal.nearest);
  }

  get deal() {
    return this.deals.find(({ deal }) => deal === chosen("deal"));
  }

  async start() {
    const { positions } = this.deal.seats.find(({ seat }) => seat === chosen("player"));
    const [run, verdicts, tally] = [(this.run = {}), [], part(".editor-tally")];
    this.list.replaceChildren();
    for (const at of positions) {
      tally.textContent = label("reviewing", { done: inDigits(verdicts.length + 1), all: inDigits(positions.length) });
      const reply = await askOrTell({ action: "review-text", text: this.text, deal: this.deal.deal, at }, () => this.start());
      if (this.run !== run) return;
      if (!reply) return tally.replaceChildren();
      verdicts.push(reply.verdict);
      this.list.append(this.entry(reply));
    }
    const count = (...kinds) => inDigits(verdicts.filter((verdict) => kinds.includes(verdict)).length);
    const facts = { sound: count("sound", "unlucky"), unlucky: count("unlucky"), mistakes: count("mistake", "lucky") };
    const isOpen = verdicts.some((verdict) => ["unjudged", "unsettled"].includes(verdict));
    tally.textContent = `${label("tally", facts)} ${isOpen ? label("tally-open", { open: count("unjudged", "unsettled") }) : ""}`;
  }

  entry({ verdict, headline, words, method, table }) {
    const phrases = phrasesOf(table);
    const badge = verdict !== "call" && element("b", {}, label(`verdict.${verdict}`));
    const about = phrases.say(method);
    return element(
      "li",
      { "data-verdict": verdict },
      element(
        "details",
        { open: ["mistake", "lucky"].includes(verdict) },
        element("summary", {}, element("span", {}, phrases.say(headline)), badge),
        element("p", {}, phrases.say(words)),
        about.length > 0 && element("p", { class: "editor-method" }, about),
      ),
    );
  }
}
