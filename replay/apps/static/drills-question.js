// One question at the table. The reply to every answer came with it.

class Question {
  /* `onFirstAnswer` hears whether that was right. An answer that is too close to call counts as right. */
  constructor(root, board, reply, skill, onFirstAnswer) {
    Object.assign(this, { root, board, reply, skill, onFirstAnswer, ask: reply.frame.ask, picked: new Set(), isSolved: false });
    this.verdicts = new Map();
    board.load(reply.table, { isNewDeal: true });
    this.phrases = board.phrases;
    root.querySelector(".drill-tricks").replaceChildren(["trumps", "known", "sound"].includes(skill) && reply.tricks.length ? this.tricks() : "");
    this.draw();
  }

  hint() {
    this.draw(element("p", { class: "play-advice" }, this.phrases.say(this.ask.hint)));
  }

  choose(index) {
    const { right, reply } = this.ask.choices[index];
    this.verdicts.set(Number(index), right);
    this.judge(right, element("p", {}, this.verdict(right), this.phrases.say(reply.words)));
  }

  tap(name) {
    const judged = this.ask.cards?.[name];
    this.tapped = name;
    if (judged) return this.judge(judged.right, element("p", {}, this.verdict(judged.right), this.phrases.say(judged.reply.words)));
    if (this.skill !== "legal" || this.isSolved) return this.draw(element("div", { class: "play-advice" }, this.why([name])));
    this.tapped = null;
    if (!this.picked.delete(name)) this.picked.add(name);
    this.draw();
  }

  /* Of the cards that were picked or left by mistake, each kind is explained once. */
  check() {
    const { taps, barred } = this.reply.frame;
    const slips = Object.keys(taps).filter((name) => this.picked.has(name) === name in barred);
    const told = slips.length ? slips : Object.keys(barred).slice(-1);
    const kinds = new Map(told.map((name) => [barred[name], name]));
    this.judge(!slips.length, element("p", {}, this.verdict(!slips.length)), ...this.why([...kinds.values()]));
  }

  why(names) {
    const { phrases } = this;
    const { frame, rules } = this.reply;
    const rule = (name) => (frame.barred?.[name] ? [ruleNote(rules[frame.barred[name]], phrases)] : []);
    return names.flatMap((name) => [element("p", {}, phrases.say(frame.taps[name], name)), ...rule(name)]);
  }

  verdict(right) {
    return right !== null && element("b", {}, this.phrases.label(right ? "right" : "wrong"), " ");
  }

  judge(right, ...words) {
    this.onFirstAnswer?.(right !== false);
    this.onFirstAnswer = null;
    this.isSolved ||= right !== false;
    const method = this.ask.method != null && element("small", {}, this.phrases.say(this.ask.method));
    this.draw(element("div", { class: "play-advice", "data-verdict": verdictOf(right) }, words, method));
    this.root.querySelector(".play-advice").scrollIntoView({ block: "nearest" });
  }

  draw(note = "") {
    const { root, phrases, reply, isSolved } = this;
    const { card } = document.activeElement.dataset;
    const choice = document.activeElement.matches("[data-do=choose]") && document.activeElement.value;
    const raised = { seat: reply.seat, cards: cardsIn(reply.frame.hands[reply.seat]).filter((name) => this.picked.has(name)).join(" ") };
    const redraw = () => {
      this.board.draw({ ...reply.frame, raised }, { legal: isSolved || this.skill === "sound", tapped: this.tapped });
      for (const piece of this.skill === "legal" ? root.querySelectorAll("button.rp-piece") : []) piece.setAttribute("aria-pressed", piece.hasAttribute("data-raised"));
      const prompt = element("p", { class: "play-prompt" }, phrases.say(reply.headline), " ", element("span", {}, phrases.say(reply.words)));
      root.querySelector(".play-turn").replaceChildren(prompt, this.choices(), note, isSolved ? this.onward() : "");
    };
    const first = [isSolved && "[data-do=next].rp-primary", card && `button[data-card="${card}"]`, choice && `[data-do=choose][value="${choice}"]`];
    keepingFocus(root, redraw, ...first.filter(Boolean), ".play-turn");
  }

  choices() {
    const { choices, is_wordy } = this.ask;
    if (this.skill === "legal") return this.isSolved ? "" : element("p", { class: "play-choices" }, button("check", label("check"), { class: "rp-primary", disabled: !this.picked.size }));
    if (!choices) return "";
    const buttons = choiceButtons(choices, this.phrases);
    for (const [index, right] of this.verdicts) buttons[index].dataset.verdict = verdictOf(right);
    return element("p", { class: "play-choices", "data-wordy": is_wordy }, buttons);
  }

  onward() {
    const { script, seat, frame } = this.reply;
    const canPlayOn = APP.apps.includes("play") && frame.hands.some(Boolean);
    const playOn = canPlayOn && element("a", { href: `play.html${gameFragment(script, seat)}` }, label("play-on"));
    return element("p", { class: "play-choices drill-onward" }, button("next", label("next"), { class: "rp-primary" }), playOn);
  }

  tricks() {
    const { phrases } = this;
    const cell = (leader) => (name, seat) =>
      element("td", { "data-led": seat === leader }, name && phrases.card(name), seat === leader && element("span", { class: "rp-spoken" }, label("led")));
    const row = ({ cards, leader }, index) => element("tr", {}, element("th", { scope: "row" }, inDigits(index + 1)), cards.map(cell(leader)));
    const heads = [label("trick"), ...phrases.data.seats].map((name) => element("th", { scope: "col" }, element("bdi", {}, name)));
    return element("table", {}, element("caption", {}, label("tricks")), element("tr", {}, heads), this.reply.tricks.map(row));
  }
}
