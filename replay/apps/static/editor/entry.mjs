// Entering a deal by tapping. The engine says what to ask for, and each reply holds the request that answers it.

/** @import { ButtonData, EntryReply, Request } from "#protocol" */
import { button, drawing, element } from "older-scripts";
import { board, phrasesOf } from "../board.mjs";
import { find, inDigits, label, offerGames, withCode } from "../page.mjs";
import { onPress } from "../pressing.mjs";
import { Store } from "../store.mjs";
import { choiceButtons } from "../turn.mjs";
import { askOrTell, chosen, fillMenu, menu, notify, part, tool } from "./parts.mjs";

/** @typedef {Request & { action: "deal-out" | "tap" | "correct" }} EntryRequest */

export class Entry {
  /** The requests that have led here. They are kept with the text that they made, so a reload can still take back. */
  trail = new Store("editor-entry", { text: "", requests: /** @type {EntryRequest[]} */ ([]) });
  /** @type {EntryRequest[]} */
  requests = [];
  /** The last reply, and then any choices that it has led to. @type {EntryReply[]} */
  steps = [];
  text = "";
  form = /** @type {HTMLFormElement} */ (part(".editor-table"));
  root = part(".editor-entry");
  game = offerGames(menu("game"));

  /** @param {(text: string, isNewDeal: boolean) => void} onText */
  constructor(onText) {
    this.onText = onText;
    menu("game").addEventListener("change", () => this.fillForm(true));
    menu("players").addEventListener("change", () => this.fillForm(false));
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.begin();
    });
    onPress(this.root, {
      card: (card) => this.tap(card),
      choose: ({ value }) => this.choose(this.shown?.choices?.[Number(value)]),
      confirm: () => this.sendCards(this.picked),
      skip: () => this.sendCards([]),
    });
  }

  get shown() {
    return this.steps.at(-1);
  }

  get cards() {
    return [...part(".editor-pack").querySelectorAll("button")];
  }

  get picked() {
    return this.cards.filter((card) => card.ariaPressed === "true").map((card) => card.value);
  }

  /**
   * Go on where the reader was, unless the text has been changed since.
   * @param {string} text
   */
  async open(text) {
    const { requests, text: made } = this.trail.value;
    const [isShown, last] = [this.text === text && this.shown, requests.at(-1)];
    this.text = text;
    if (!isShown && made === text && last) await this.send(last, requests.slice(0, -1));
    else if (!isShown) this.showForm();
    if (!menu("seat").length) await this.fillForm(true);
  }

  showForm() {
    [this.requests, this.steps] = [[], []];
    [this.form.hidden, this.root.hidden] = [false, true];
    tool("go-on").hidden = !this.text.trim();
  }

  afresh() {
    this.trail.set(this.trail.empty);
    this.showForm();
    find(this.form, "button").focus();
  }

  /** @param {boolean} isNewGame */
  async fillForm(isNewGame) {
    const game = this.game();
    const numbers = (/** @type {(number | string)[]} */ list) =>
      list.map((value) => ({ value, name: inDigits(value) }));
    if (isNewGame) menu("players").replaceChildren();
    fillMenu("players", numbers(Object.keys(game.sizes)), game.players);
    fillMenu("size", numbers([...game.sizes[chosen("players")]].reverse()));
    for (const name of ["seat", "dealer"]) fillMenu(name, []);
    const reply = await askOrTell({ action: "seats", game: game.id, players: chosen("players") }, () =>
      this.fillForm(false),
    );
    const seats = reply?.seats.map((name, value) => ({ value, name })) ?? [];
    for (const name of ["seat", "dealer"]) fillMenu(name, seats, reply?.usual);
  }

  begin() {
    if (!menu("seat").length) return;
    const [players, size, seat, dealer] = ["players", "size", "seat", "dealer"].map(chosen);
    const all_hands = Boolean(new FormData(this.form).get("hands"));
    this.send({ action: "deal-out", game: this.game().id, players, size, seat, dealer, all_hands }, [], () =>
      this.begin(),
    );
  }

  /** @param {"tap" | "correct"} action */
  askAboutText(action) {
    this.send({ action, text: this.text });
  }

  /** @param {string[]} cards */
  sendCards(cards) {
    this.send(/** @type {EntryRequest} */ ({ ...this.shown?.pick?.request, cards }));
  }

  /**
   * @param {EntryRequest} request
   * @param {EntryRequest[]} before The requests that lead up to it.
   * @param {() => void} [retry]
   */
  async send(request, before = this.requests, retry = () => this.send(request, before)) {
    if (this.root.ariaBusy) return;
    this.root.ariaBusy = "true";
    const refuse = (/** @type {string} */ why) =>
      this.root.hidden ? notify(why) : part(".editor-refusal").replaceChildren(...withCode(why));
    const reply = await askOrTell(request, retry, refuse);
    this.root.ariaBusy = null;
    if (!reply) return;
    if (this.root.hidden) notify();
    const isOnward = before === this.requests;
    [this.requests, this.steps] = [[...before, request], [reply]];
    if (reply.text && reply.text !== this.text) {
      this.text = reply.text;
      this.onText(reply.text, isOnward && request.action === "deal-out");
    }
    this.trail.set({ text: this.text, requests: this.requests });
    this.draw();
  }

  /** Cards that were picked stay picked, so that one wrong card is one tap to mend. */
  async back() {
    const [previous, last] = [this.requests.at(-2), this.requests.at(-1)];
    if (this.root.ariaBusy) return;
    if (this.steps.length > 1) {
      this.steps.pop();
      return this.draw();
    }
    if (!previous) return this.afresh();
    await this.send(previous, this.requests.slice(0, -2));
    for (const name of this.shown?.pick?.count === 1 ? [] : (last?.cards ?? [])) {
      this.cards
        .find((card) => card.value === name && card.ariaPressed === "false")
        ?.setAttribute("aria-pressed", "true");
    }
    this.recount();
  }

  draw() {
    if (!this.shown) return;
    const { table, frame, prompt, pick, choices = [] } = this.shown;
    const phrases = phrasesOf(table);
    const card = (/** @type {string} */ name) => {
      const state = { value: name, "aria-label": table.cards[name], "aria-pressed": pick?.count !== 1 && "false" };
      return button("card", drawing(`${phrases.pack}-${name}`), state);
    };
    [this.form.hidden, this.root.hidden] = [true, false];
    this.root.querySelector(".rp-board")?.remove();
    if (frame) part(".editor-asking").before(board(table, frame));
    part(".editor-prompt").replaceChildren(...phrases.say(pick?.prompt ?? prompt));
    part(".editor-refusal").replaceChildren();
    part(".editor-pack").replaceChildren(...(pick?.rows ?? []).map((row) => element("div", {}, row.map(card))));
    part(".editor-choices").replaceChildren(
      ...choiceButtons(choices, phrases),
      ...(pick && pick.count !== 1 ? [button("confirm", "", { class: "editor-primary" })] : []),
      ...(pick?.may_skip ? [button("skip", label("skip"))] : []),
    );
    this.recount();
    for (const action of ["correct", "finish"]) tool(action).hidden = !frame;
    tool("finish").classList.toggle("editor-primary", !pick && !choices.length);
    part(".editor-prompt").focus({ preventScroll: true });
    this.root.scrollIntoView({ block: "nearest" });
  }

  /**
   * One card is sent as soon as it is tapped. Several are picked, and then confirmed.
   * @param {HTMLButtonElement} card
   */
  tap(card) {
    if (this.shown?.pick?.count === 1) return this.sendCards([card.value]);
    card.ariaPressed = String(card.ariaPressed === "false");
    this.recount();
  }

  recount() {
    const confirm = this.root.querySelector("[data-do=confirm]");
    if (!(confirm instanceof HTMLButtonElement)) return;
    const [due, count] = [this.shown?.pick?.count, this.picked.length];
    confirm.disabled = due ? count !== due : !count;
    confirm.textContent = due && confirm.disabled ? label("picked-of", { count, due }) : label("confirm");
  }

  /**
   * A choice that leads to further choices, or to some cards, is a step of its own that can be taken back.
   * @param {ButtonData | undefined} choice
   */
  choose(choice) {
    if (!choice || !this.shown) return;
    const { move, mover, choices, pick } = choice;
    if (move) return void this.send({ action: "tap", text: this.text, move, mover });
    this.steps.push({ ...this.shown, choices, pick });
    this.draw();
  }
}
