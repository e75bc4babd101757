// A game at the table. All that it knows is the engine's last `reply`, whose script is the whole of the game.

// How long each kind of step stays before the next, in milliseconds, and how each pace stretches that.
const PAUSES = { card: 750, trick: 1500, bid: 1000, deal: 900, other: 1900 };
const PACES = { slow: 2.2, normal: 1, quick: 0.45, none: 0 };

class Game {
  /* `onReply` hears of each new state of the game. */
  constructor(root, onReply) {
    Object.assign(this, { root, onReply, board: new Board(root), waiting: new Waiting(root.querySelector(".app-status")) });
    [this.turn, this.log] = [root.querySelector(".play-turn"), root.querySelector(".play-log")];
    this.board.felt.addEventListener("click", () => this.hurry?.());
  }

  get phrases() {
    return this.board.phrases;
  }

  about(action, fields) {
    return { action, script: this.reply.script, seat: this.reply.seat, ...fields };
  }

  /* Ends whatever was under way. The function that it gives says whether the caller has been ended in its turn. */
  interrupt() {
    const errand = (this.errand = {});
    this.hurry?.();
    this.waiting.clear();
    return () => errand !== this.errand;
  }

  /* Asks the engine for a change, and plays on from its reply. If that fails, the game is as it was. */
  async request(action, fields) {
    const isEnded = this.interrupt();
    this.show("busy");
    try {
      const reply = await this.waiting.ask(this.about(action, fields));
      if (!isEnded()) this.take(reply, action);
    } catch (error) {
      if (isEnded()) return;
      this.rest({ isStalled: true });
      this.waiting.fail(error, () => this.request(action, fields));
    }
  }

  /* The engine works on what comes next while the reply's steps are being shown. */
  async take(reply, action) {
    const isEnded = this.interrupt();
    this.accept(reply, !["move", "computer-move"].includes(action));
    const isCoached = action === "move" && PREFERENCES.coach === "on" && !reply.result;
    const next = isCoached ? "remark" : reply.offer || reply.result ? null : "computer-move";
    const asked = next && this.waiting.ask(this.about(next, { level: PREFERENCES.level }));
    asked?.catch(() => {}); // it is awaited below
    for (const step of reply.steps) {
      this.log.prepend(stepEntry(step, this.phrases));
      if (!step.frame) continue;
      this.draw(step.frame);
      const isReaderNext = step === reply.steps.at(-1) && reply.offer && step.kind in { card: 1, bid: 1, deal: 1 };
      if (!isReaderNext) await this.pause(step);
      if (isEnded()) return;
    }
    try {
      const answer = await asked;
      if (isEnded()) return;
      if (next === "computer-move") this.take(answer, next);
      else if (answer?.headline !== undefined) this.coach(answer);
      else this.goOn();
    } catch (error) {
      if (isEnded()) return;
      this.rest({ isStalled: true });
      this.waiting.fail(error, () => this.goOn());
    }
  }

  accept(reply, isAfresh) {
    this.reply = reply;
    this.board.load(reply.table, { isNewDeal: isAfresh });
    if (isAfresh) this.log.replaceChildren();
    this.show("busy");
    if (!reply.steps[0]?.frame) this.draw({ ...reply.frame, taps: null });
    this.onReply(reply);
  }

  /* A tap on the table cuts it short. */
  pause({ kind, is_own }) {
    const length = (PAUSES[kind] ?? PAUSES.other) * (PACES[PREFERENCES.pace] ?? 1) * (is_own && kind !== "trick" ? 0.7 : 1);
    return new Promise((resolve) => setTimeout((this.hurry = resolve), length));
  }

  goOn() {
    this.waiting.clear();
    if (this.reply.offer || this.reply.result) this.rest();
    else this.request("computer-move", { level: PREFERENCES.level });
  }

  /* Shows the table as it waits. While the engine `isStalled`, nothing more is asked of it. */
  rest({ isStalled = false } = {}) {
    const { offer, result, frame } = this.reply;
    this.picked = [];
    if (result) return this.finish(isStalled);
    this.draw(frame);
    if (offer) this.prompt(offer.choices);
    else this.show("stalled");
  }

  draw(frame, view = {}) {
    const card = document.activeElement.dataset.card;
    const redraw = () => this.board.draw(frame, { legal: true, ...view });
    keepingFocus(this.root, redraw, `button[data-card="${card}"]`, ".play-turn");
  }

  /* Fills the space under the table. The `state` also decides what a tap may do. */
  show(state, ...content) {
    const { root, turn, reply } = this;
    this.state = root.dataset.state = state;
    const words = state === "busy" ? [element("p", { class: "play-prompt", "aria-hidden": "true" }, label("busy"))] : content;
    const first = ["button.rp-piece[data-tapped]", ".play-turn .rp-primary:enabled", ".play-turn button:enabled", "button.rp-piece:not([data-barred])"];
    keepingFocus(root, () => turn.replaceChildren(...words), ...(state === "busy" ? [] : first), ".play-turn");
    root.querySelector(".play-bar [data-do=back]").setAttribute("aria-disabled", !reply.can_take_back);
    root.querySelector("[data-do=hint]").setAttribute("aria-disabled", state !== "turn");
  }

  prompt(choices, note = "") {
    const { phrases, picked } = this;
    const { offer } = this.reply;
    const buttons = choiceButtons(choices ?? [], phrases);
    if (choices !== offer.choices) buttons.push(button("unchoose", label("cancel")));
    else if (offer.may_wait) buttons.push(button("let-go", label("go-on")));
    if (offer.exchange) {
      const [count, due] = [picked.length, offer.exchange.cards];
      const words = [...phrases.say(offer.exchange.label), " ", label("picked", { count: inDigits(count), due: inDigits(due) })];
      buttons.push(button("exchange", words, { class: "rp-primary", disabled: count !== due }));
    }
    this.choices = choices;
    const prompt = element("p", { class: "play-prompt" }, phrases.say(offer.prompt));
    this.show("turn", prompt, buttons.length ? element("p", { class: "play-choices", "data-count": buttons.length }, buttons) : "", note);
  }

  choose(index) {
    const { move, choices } = this.choices[index];
    if (move) this.request("move", { move });
    else this.prompt(choices);
  }

  tap(card) {
    const { phrases } = this;
    const { offer, frame, rules } = this.reply;
    const name = card.dataset.card;
    if (this.state !== "turn") return;
    if (offer.exchange) return this.pick(name, card.hasAttribute("data-raised"));
    const rule = frame.barred?.[name];
    if (!rule && !offer.ways[name]) return this.request("move", { move: name });
    this.draw(frame, { tapped: name });
    if (!rule) return this.prompt(offer.ways[name]);
    const why = element("p", {}, phrases.say(frame.taps[name], name));
    this.prompt(offer.choices, element("div", { class: "play-advice", "data-kind": "refused" }, why, ruleNote(rules[rule], phrases)));
  }

  /* One card too many takes the place of the first. */
  pick(name, isPicked) {
    if (isPicked) this.picked.splice(this.picked.indexOf(name), 1);
    else this.picked = [...this.picked, name].slice(-this.reply.offer.exchange.cards);
    this.drawPicked();
    this.prompt();
  }

  drawPicked() {
    const { frame, seat } = this.reply;
    this.draw({ ...frame, raised: { seat, cards: this.picked.join(" ") } });
  }

  exchange() {
    this.request("move", { move: [this.reply.offer.exchange.verb, ...this.picked].join(" ") });
  }

  async hint() {
    const isEnded = this.interrupt();
    try {
      const hint = await this.waiting.ask(this.about("hint"));
      if (isEnded()) return;
      const { offer, frame } = this.reply;
      const isHinted = ({ move, choices }) => move === hint.move || choices?.some(isHinted);
      this.picked = offer.exchange ? cardsIn(hint.cards) : [];
      if (offer.exchange) this.drawPicked();
      else this.draw(frame, { tapped: hint.cards });
      this.prompt(offer.choices, adviceBox("hint", hint, this.phrases));
      this.turn.querySelector(`[data-do=choose][value="${offer.choices?.findIndex(isHinted)}"]`)?.classList.add("rp-primary");
    } catch (error) {
      if (!isEnded()) this.waiting.fail(error, () => this.hint());
    }
  }

  coach(remark) {
    const buttons = [button("back", label("take-it-back"), { class: "rp-primary" }), button("go-on", label("play-on"))];
    this.show("coach", adviceBox("coach", remark, this.phrases, ...buttons));
  }

  finish(isStalled) {
    const { result } = this.reply;
    if (this.review?.positions !== result.to_review) this.review = new Review(result.to_review, this.phrases);
    this.showResult();
    if (!isStalled) this.reviewMoves();
  }

  showResult() {
    const { phrases } = this;
    const { result, frame } = this.reply;
    this.draw(frame);
    if (result.score.length) this.board.felt.append(scorePlate(result.score, phrases));
    const onward = result.next ? button("next-deal", label(`next-${result.next}`), { class: "rp-primary" }) : button("leave", label("new-game"), { class: "rp-primary" });
    this.show(
      "over",
      element("p", { class: "play-prompt" }, phrases.say(result.match ?? result.headline)),
      element("p", { class: "play-choices" }, onward, this.reply.can_take_back && this.review.opener),
      element("p", {}, result.match !== null && [...phrases.say(result.headline), " "], phrases.say(result.words)),
      ...result.rules.map((rule) => ruleNote(rule, phrases)),
      this.reply.can_take_back ? this.review.root : "",
      scoreSums(result.score, phrases),
    );
  }

  async reviewMoves() {
    const { review } = this;
    const isEnded = this.interrupt();
    try {
      for (let at; !isEnded() && (at = review.due) !== undefined; ) review.add(at, await ask(this.about("review", { at })));
    } catch (error) {
      if (!isEnded()) this.waiting.fail(error, () => this.reviewMoves());
    }
  }

  /* One move of the review, with the table as it then stood. */
  look(position) {
    const entry = this.review.entry(position);
    const buttons = [button("again", label("try-again"), { value: position, class: "rp-primary" }), button("result", label("to-result"))];
    this.board.load({ ...this.reply.table, phrases: entry.phrases });
    this.draw(entry.frame);
    this.board.load(this.reply.table);
    this.show("look", adviceBox(entry.verdict, entry, this.phrases, ...buttons));
  }
}
