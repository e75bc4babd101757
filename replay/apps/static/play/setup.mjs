// The form on which a game is chosen.

import { freshSeed } from "../engine.mjs";
import { find, gameCalled, inDigits, offerGames } from "../page.mjs";
import { preferences } from "../turn.mjs";
import { Waiting } from "../waiting.mjs";
import { HouseRules } from "./house-rules.mjs";

/**
 * Make the radio buttons under an element show the reader's preferences, and change them.
 * @param {HTMLElement} root
 */
export function wirePreferences(root) {
  showPreferences(root);
  root.addEventListener("change", (event) => {
    const { type, name, value } = /** @type {HTMLInputElement} */ (event.target);
    if (type === "radio" || name === "game") preferences.update(() => ({ [name]: value }));
  });
}

/** @param {HTMLElement} root */
export function showPreferences(root) {
  /** @type {Record<string, string>} */
  const chosen = preferences.value;
  for (const input of root.querySelectorAll("input")) {
    if (input.type === "radio") input.checked = chosen[input.name] === input.value;
  }
}

/**
 * A menu with nothing to choose is hidden.
 * @param {HTMLSelectElement} menu
 * @param {(number | string)[]} numbers
 * @param {number} chosen
 */
function offer(menu, numbers, chosen) {
  menu.replaceChildren(...numbers.map((number) => new Option(inDigits(number), String(number))));
  menu.value = String(chosen);
  menu.parentElement?.toggleAttribute("hidden", numbers.length < 2);
}

export class Setup {
  /** @param {HTMLFormElement} form */
  constructor(form) {
    const menu = (/** @type {string} */ name) => /** @type {HTMLSelectElement} */ (find(form, `[name=${name}]`));
    this.form = form;
    this.menus = { game: menu("game"), players: menu("players"), cards: menu("cards") };
    this.game = offerGames(this.menus.game);
    this.waiting = new Waiting(find(form, ".app-status"));
    this.houseRules = new HouseRules(find(form, ".play-rules"), this.waiting);
    wirePreferences(form);
    this.choose(preferences.value.game);
    form.addEventListener("change", ({ target }) => this.changed(target));
  }

  get isMatch() {
    return new FormData(this.form).get("span") === "match";
  }

  get table() {
    return { game: this.game().id, players: Number(this.menus.players.value) };
  }

  get request() {
    const length = { match: this.isMatch, size: Number(this.menus.cards.value) };
    return { ...this.table, ...length, rules: this.houseRules.chosen, seed: freshSeed() };
  }

  /** @param {string} id */
  choose(id) {
    if (gameCalled(id)) this.menus.game.value = id;
    this.changed(this.menus.game);
  }

  /** @param {EventTarget | null} control */
  changed(control) {
    const [{ menus }, game] = [this, this.game()];
    if (control === menus.game) {
      find(this.form, ".app-summary").textContent = game.summary;
      offer(menus.players, Object.keys(game.sizes), game.players);
    }
    if (control === menus.game || control === menus.players) {
      const sizes = game.sizes[this.table.players];
      offer(menus.cards, sizes, sizes[Math.floor(sizes.length / 2)]);
      this.houseRules.offerFor(this.table);
    }
    menus.cards.parentElement?.toggleAttribute("hidden", menus.cards.length < 2 || this.isMatch);
  }
}
