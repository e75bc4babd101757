// The form on which a game is chosen, and the reader's preferences.

const PREFERENCES = { level: "beginner", coach: "on", pace: "normal", span: "deal", ...kept("play-preferences") };

/* Some of them have a control both on the form and in the table's menu. */
function wirePreferences(root) {
  const show = () => {
    for (const input of root.querySelectorAll("input[type=radio]")) input.checked = PREFERENCES[input.name] === input.value;
  };
  root.addEventListener("change", ({ target }) => {
    if (target.type !== "radio" && target.name !== "game") return;
    PREFERENCES[target.name] = target.value;
    keep("play-preferences", PREFERENCES);
    show();
  });
  show();
}

class Setup {
  constructor(form, onStart) {
    this.form = form;
    this.fields = form.elements;
    this.waiting = new Waiting(form.querySelector(".app-status"));
    this.houseRules = form.querySelector(".play-rules");
    fillWithGames(this.fields.game);
    this.choose(PREFERENCES.game);
    form.addEventListener("change", ({ target }) => this.changed(target.name));
    this.houseRules.addEventListener("toggle", () => this.listRules());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      onStart(this.request());
    });
  }

  get game() {
    return gameCalled(this.fields.game.value);
  }

  choose(id) {
    if (gameCalled(id)) this.fields.game.value = id;
    this.changed("game");
  }

  changed(name) {
    const { form, fields, game } = this;
    if (name === "game") {
      form.querySelector(".app-summary").textContent = game.summary;
      this.offer(fields.players, Object.keys(game.sizes), game.players);
    }
    if (name === "game" || name === "players") {
      const sizes = game.sizes[fields.players.value];
      this.offer(fields.cards, sizes, sizes[Math.floor(sizes.length / 2)]);
      this.houseRules.lastElementChild.replaceChildren();
      this.listRules();
    }
    fields.cards.parentNode.hidden = fields.cards.length < 2 || fields.span.value === "match";
  }

  offer(menu, numbers, chosen) {
    menu.replaceChildren(...numbers.map((number) => new Option(inDigits(number), number)));
    menu.value = chosen;
    menu.parentNode.hidden = numbers.length < 2;
  }

  /* They come from the engine, which is not fetched until the reader opens them. */
  async listRules() {
    const [list, table] = [this.houseRules.lastElementChild, this.table()];
    if (!this.houseRules.open || list.firstChild) return;
    this.waiting.clear();
    try {
      const { rules } = await this.waiting.ask({ action: "house-rules", ...table });
      if (JSON.stringify(table) === JSON.stringify(this.table())) list.replaceChildren(...rules.map(ruleField));
    } catch (error) {
      this.waiting.fail(error, () => this.listRules());
    }
  }

  table() {
    return { game: this.game.id, players: Number(this.fields.players.value) };
  }

  request() {
    const changed = [...this.houseRules.querySelectorAll("[data-usual]")].filter(({ value, dataset }) => value.trim() && value.trim() !== dataset.usual);
    const rules = Object.fromEntries(changed.map(({ value, dataset }) => [dataset.rule, inLatinDigits(value.trim())]));
    const length = { match: this.fields.span.value === "match", cards: Number(this.fields.cards.value) };
    return { action: "start", ...this.table(), ...length, rules, seed: freshSeed() };
  }
}

function ruleField({ name, usual, choices, allowed, effect }) {
  const shared = { "data-rule": name, "data-usual": usual, dir: "ltr" };
  const control = choices
    ? element("select", shared, choices.map((value) => new Option(value, value, value === usual, value === usual)))
    : element("input", { ...shared, value: usual, autocapitalize: "none", autocomplete: "off", spellcheck: "false" });
  const about = element("small", {}, effect, !choices && ` (${allowed})`);
  return element("label", {}, element("code", { dir: "ltr" }, name), control, about);
}
