// The review of a deal that is over. The engine is asked about one move at a time, and the list grows as it answers.

// The verdicts under each heading, in the order shown.
const REVIEW_GROUPS = {
  mistakes: ["mistake", "lucky"],
  unlucky: ["unlucky"],
  sound: ["sound"],
  close: ["unsettled"],
  unjudged: ["unjudged"],
  calls: ["call"],
};

class Review {
  constructor(positions, phrases) {
    Object.assign(this, { positions, phrases, found: new Map() });
    this.list = element("div");
    const again = button("again", label("same-cards"), { value: 0 });
    this.root = element("section", { class: "play-review" }, element("h2", { tabindex: -1 }, label("review")), this.list, again);
    this.opener = button("review", label("review"));
    this.draw();
  }

  /* The position that is to be asked about next, if any is left. */
  get due() {
    return this.positions.find((position) => !this.found.has(position));
  }

  /* What was found at a position, with the name of its heading. */
  entry(position) {
    const entry = this.found.get(position);
    const name = Object.keys(REVIEW_GROUPS).find((name) => REVIEW_GROUPS[name].includes(entry.verdict));
    return { ...entry, tag: name === "calls" ? null : label(name === "mistakes" ? "mistake" : `group-${name}`) };
  }

  bringIntoSight() {
    this.root.firstChild.focus({ preventScroll: true });
    this.root.scrollIntoView({ block: "nearest", behavior: stillness.matches ? "instant" : "smooth" });
  }

  add(position, entry) {
    this.found.set(position, entry);
    this.draw();
  }

  /* The moves are listed only when all are in, so that no button moves away under a finger. */
  draw() {
    const { found, positions } = this;
    this.root.setAttribute("aria-busy", this.due !== undefined);
    if (this.due !== undefined) {
      const bar = element("progress", { value: found.size, max: positions.length, "aria-label": label("reviewing") });
      return this.list.replaceChildren(element("p", { class: "app-waiting" }, label("reviewing"), bar));
    }
    const among = (verdicts) => positions.filter((position) => verdicts.includes(found.get(position).verdict));
    const mistakes = among(REVIEW_GROUPS.mistakes).length;
    if (mistakes) this.opener.textContent = label("review-mistakes", { count: inDigits(mistakes) });
    const isClean = !mistakes && among(["sound", "unlucky"]).length > 0;
    const groups = Object.entries(REVIEW_GROUPS).map(([name, verdicts]) => this.group(name, among(verdicts)));
    const opening = isClean ? "no-mistakes" : positions.length ? "review-tip" : "no-choices";
    this.list.replaceChildren(element("p", {}, label(opening)), ...groups);
  }

  group(name, positions) {
    if (!positions.length) return "";
    const entry = (position) => {
      const { headline, phrases } = this.found.get(position);
      return button("look", withPhrases(this.phrases, phrases).say(headline), { value: position });
    };
    const heading = element("h3", {}, label(`group-${name}`), " ", element("small", {}, label(`about-${name}`)));
    return element("div", { "data-group": name }, heading, element("p", {}, positions.map(entry)));
  }
}
