// Entering a deal by tapping. The engine says what to ask for, and each reply holds the request that answers it.

class Entry {
  /* `onText` is given each new text, and whether it is that of a new deal. */
  constructor(onText) {
    this.onText = onText;
    this.form = part(".editor-table");
    this.root = part(".editor-entry");
    this.board = new Board(this.root);
    this.replies = [];
    fillWithGames(this.form.elements.game);
    this.form.addEventListener("change", ({ target }) => ["game", "players"].includes(target.name) && this.fillForm(target.name));
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.begin();
    });
    onPress(this.root, {
      card: (card) => this.tap(card),
      choose: ({ value }) => this.choose(this.shown.choices[value]),
      confirm: () => this.send({ ...this.shown.pick.request, cards: this.picked }),
      skip: () => this.send({ ...this.shown.pick.request, cards: [] }),
    });
  }

  get shown() {
    return this.replies.at(-1);
  }

  get picked() {
    return [...this.root.querySelectorAll("[aria-pressed=true]")].map((card) => card.value);
  }

  /* It goes on where it was, unless the text has been changed since. */
  async open(text) {
    if (this.text !== text) this.afresh();
    this.text = text;
    tool("go-on").hidden = !text.trim();
    if (!this.form.elements.seat.options.length) await this.fillForm("game");
  }

  afresh() {
    this.replies = [];
    [this.form.hidden, this.root.hidden] = [false, true];
  }

  async fillForm(changed) {
    const game = gameCalled(this.form.elements.game.value);
    const numbers = (list) => list.map((value) => ({ value, name: inDigits(value) }));
    if (changed === "game") this.form.elements.players.replaceChildren();
    fillMenu("players", numbers(Object.keys(game.sizes)), game.players);
    fillMenu("size", numbers([...game.sizes[chosen("players")]].reverse()));
    for (const name of ["seat", "dealer"]) fillMenu(name, []);
    const reply = await askOrTell({ action: "seats", game: game.id, players: chosen("players") }, () => this.fillForm());
    if (!reply) return;
    for (const name of ["seat", "dealer"]) fillMenu(name, reply.seats.map((name, value) => ({ value, name })), reply.usual);
  }

  begin() {
    if (!this.form.elements.seat.options.length) return;
    const numbers = ["players", "size", "seat", "dealer"].map((name) => [name, chosen(name)]);
    const all_hands = Boolean(this.form.elements.hands.value);
    this.send({ action: "deal-out", game: part("[name=game]").value, all_hands, ...Object.fromEntries(numbers) });
  }

  goOn() {
    this.send({ action: "tap", text: this.text });
  }

  async send(request) {
    if (this.root.hasAttribute("aria-busy")) return;
    this.root.setAttribute("aria-busy", true);
    const refuse = (why) => (this.root.hidden ? notify(why) : part(".editor-refusal").replaceChildren(...withCode(why)));
    const reply = await askOrTell(request, () => this.send(request), refuse);
    this.root.removeAttribute("aria-busy");
    if (!reply) return;
    if (this.root.hidden) notify();
    this.replies.push(reply);
    this.draw({ isNewDeal: request.action === "deal-out" || !request.move });
  }

  back() {
    if (this.root.hasAttribute("aria-busy")) return;
    this.replies.pop();
    if (this.replies.length) return this.draw({ isNewDeal: false });
    this.afresh();
    this.form.querySelector("button").focus();
  }

  draw({ isNewDeal }) {
    const { text, table, frame, prompt, pick, choices = [] } = this.shown;
    const isOver = !pick && !choices.length;
    [this.form.hidden, this.root.hidden] = [true, false];
    if (text && text !== this.text) this.onText((this.text = text), isNewDeal);
    this.phrases = phrasesOf(table);
    this.root.querySelector(".rp-board").hidden = !frame;
    if (frame) {
      this.board.load(table, { isNewDeal });
      this.board.draw(frame);
    }
    part(".editor-prompt").replaceChildren(...this.phrases.say(pick?.prompt ?? prompt));
    part(".editor-refusal").replaceChildren();
    part(".editor-pack").replaceChildren(...(pick?.rows ?? []).map((row) => element("div", {}, row.map((name) => this.card(name)))));
    part(".editor-choices").replaceChildren(...this.buttons());
    this.recount();
    tool("finish").hidden = !frame;
    tool("finish").classList.toggle("editor-primary", isOver);
    part(".editor-prompt").focus({ preventScroll: true });
    this.root.scrollIntoView({ block: "nearest" });
  }

  card(name) {
    const { phrases } = this;
    const state = { value: name, "aria-label": phrases.data.cards[name], "aria-pressed": this.shown.pick.count !== 1 && "false" };
    return button("card", drawing(`${phrases.pack}-${name}`), state);
  }

  *buttons() {
    const { pick, choices = [] } = this.shown;
    for (const [value, { label: words, sign }] of choices.entries()) {
      const picture = element("span", { "aria-hidden": "true" }, this.phrases.say(sign));
      yield button("choose", [sign != null && picture, element("span", {}, this.phrases.say(words))], { value });
    }
    if (pick && pick.count !== 1) yield button("confirm", "", { class: "editor-primary" });
    if (pick?.may_skip) yield button("skip", label("skip"));
  }

  /* One card is sent as soon as it is tapped. Several are picked, and then confirmed. */
  tap(card) {
    const { count, request } = this.shown.pick;
    if (count === 1) return this.send({ ...request, cards: [card.value] });
    card.setAttribute("aria-pressed", card.getAttribute("aria-pressed") === "false");
    this.recount();
  }

  recount() {
    const confirm = part("[data-do=confirm]");
    if (!confirm) return;
    const [{ count }, { length }] = [this.shown.pick, this.picked];
    confirm.disabled = count ? length !== count : !length;
    confirm.textContent = count && confirm.disabled ? label("picked", { picked: inDigits(length), count: inDigits(count) }) : label("confirm");
  }

  /* A choice that leads to further choices, or to some cards, is a step of its own that can be taken back. */
  choose({ move, mover, choices, pick }) {
    if (move) return this.send({ action: "tap", text: this.text, move, mover });
    this.replies.push({ ...this.shown, choices, pick });
    this.draw({ isNewDeal: false });
  }
}
