// The table as one player sits at it: that player's hand, the trick, and the others as names with a few backs.

/** @import { DealTable, Frame } from "#protocol" */
/** @import { Attributes, Phrases } from "older-scripts" */
import { cardsIn, drawing, element } from "older-scripts";
import { phrasesOf } from "./board.mjs";
import { gliding } from "./gliding.mjs";
import { figure, find, inDigits } from "./page.mjs";
import { keepingFocus } from "./pressing.mjs";
import { placeOf } from "./seat-places.mjs";

// A hand takes another row before its cards would show less than this.
const LEAST_CARD_PIXELS = 42;
const FLICK_PIXELS = 45;
const MOST_BACKS = 8;
const MOST_COUNTS = 3;

/**
 * Which of the reader's cards are `raised`, whether they may be tapped, and whether those that are barred are dimmed.
 * @typedef {{ raised?: string[], isLive?: boolean, dims?: boolean }} HandState
 */

/**
 * One card, face up or down.
 * @param {string} name
 * @param {Phrases} phrases
 * @param {Attributes} attributes
 */
export function cardFace(name, phrases, attributes = {}) {
  if (name === "back")
    return element("span", { class: "felt-card", "aria-hidden": "true", ...attributes }, drawing("back"));
  const isButton = "data-do" in attributes;
  const face = {
    class: "felt-card",
    "data-card": name,
    role: !isButton && "img",
    "aria-label": phrases.data.cards[name],
  };
  return element(isButton ? "button" : "span", { ...face, ...attributes }, drawing(`${phrases.pack}-${name}`));
}

/**
 * The cards of a trick, each towards the seat that played it.
 * @param {(string | null)[]} played
 * @param {number | null | undefined} winner
 * @param {Phrases} phrases
 */
export function trickOf(played, winner, phrases) {
  const { data } = phrases;
  const cards = played.map((name, seat) => {
    if (!name) return null;
    const { cardX, cardY } = placeOf(data, seat);
    // Cards further down, and then further right, lie on top, so that no corner index is covered.
    const style = `--x:${cardX.toFixed(2)};--y:${cardY.toFixed(2)};z-index:${Math.round(40 + 5 * cardX + 40 * cardY)}`;
    const spoken = [data.cards[name], data.seats[seat], seat === winner && phrases.text("winning")].filter(Boolean);
    const state = { "data-key": `${seat} played ${name}`, "data-by": seat, "data-winning": seat === winner };
    return cardFace(name, phrases, { ...state, style, "aria-label": spoken.join(", ") });
  });
  return element("div", { class: "felt-trick", "data-many": played.length > 4 }, cards);
}

export class Felt {
  /** @type {{ table: DealTable, frame: Frame, hand: HandState } | undefined} */
  shown;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.status = find(root, ".felt-status");
    this.arena = find(root, ".felt-arena");
    this.hand = find(root, ".felt-hand");
    this.perRow = 0;
    new ResizeObserver(() => this.fitting() !== this.perRow && requestAnimationFrame(() => this.redraw())).observe(
      root,
    );
    listenForFlicks(this.hand);
  }

  fitting() {
    return Math.max(8, Math.floor(this.hand.clientWidth / LEAST_CARD_PIXELS));
  }

  redraw() {
    if (this.shown) this.draw(this.shown.table, this.shown.frame, this.shown.hand);
  }

  /**
   * @param {DealTable} table
   * @param {Frame} frame
   * @param {HandState} hand
   */
  draw(table, frame, hand = {}) {
    const [phrases, winner] = [phrasesOf(table), this.shown?.frame.winning];
    const focused = document.activeElement?.getAttribute("data-key");
    this.shown = { table, frame, hand };
    this.perRow = this.fitting();
    const redraw = () => {
      const seats = table.seats.map((_, seat) => seatOf(seat, table, frame, phrases));
      this.status.replaceChildren(element("span", {}, phrases.say(frame.status)), ...counts(frame, phrases));
      this.arena.replaceChildren(...seats, trickOf(frame.played, frame.winning, phrases), pileOf(frame, phrases));
      this.hand.replaceChildren(...rowsOf(ownCards(frame, hand, phrases), this.perRow));
    };
    keepingFocus(this.root, () => gliding(this.root, winner, redraw), `button[data-key="${focused}"]`, ".felt-turn");
  }
}

/**
 * What each side has taken, against what it needs. With many sides the seats say it.
 * @param {Frame} frame
 * @param {Phrases} phrases
 */
function counts(frame, { data }) {
  const own = data.side_of[data.nearest];
  const sides = [own, ...[...data.sides.keys()].filter((side) => side !== own && data.sides.length <= MOST_COUNTS)];
  return sides
    .filter(() => frame.chapter !== "bids" || frame.needs.some(Boolean))
    .map((side) => {
      const [needs, declared] = [frame.needs[side], frame.declared[side]];
      const taken = element("b", {}, inDigits(frame.counts[side]), declared > 0 && figure(declared, "+"));
      const count = element("bdi", { dir: "ltr" }, taken, needs ? `/${inDigits(needs + declared)}` : "");
      return element("span", { "data-side": side }, element("bdi", {}, data.sides[side]), " ", count);
    });
}

/**
 * @param {number} seat
 * @param {DealTable} table
 * @param {Frame} frame
 * @param {Phrases} phrases
 */
function seatOf(seat, table, frame, phrases) {
  const badge = (/** @type {string} */ kind, /** @type {string} */ shown, /** @type {string} */ spoken) =>
    element("span", { class: kind, role: "img", "aria-label": spoken, title: spoken }, shown);
  const [isOwn, isOut, taken] = [seat === table.nearest, frame.sitting_out?.includes(seat), frame.taken[seat]];
  const plate = element(
    "p",
    { class: "felt-plate", dir: table.direction },
    element("bdi", {}, table.seats[seat]),
    seat === table.dealer && badge("felt-dealer", phrases.text("dealer-mark"), phrases.text("dealer")),
    isOneOfThePartners(seat, table) && element("span", { class: "felt-ours" }, table.sides[table.side_of[seat]]),
    taken > 0 && badge("felt-taken", inDigits(taken), phrases.text("tricks-taken", { count: taken })),
    seat === frame.turn && element("span", { class: "rp-spoken" }, phrases.label("in-turn")),
  );
  const call = isOut ? phrases.label("sits-out") : phrases.say(frame.bids[seat]);
  const { x, y } = placeOf(table, seat);
  const state = { "data-own": isOwn, "data-turn": seat === frame.turn, "data-out": isOut, "data-edge": x };
  return element(
    "div",
    { class: "felt-seat", "data-seat": seat, "data-side": table.side_of[seat], style: `--x:${x};--y:${y}`, ...state },
    !isOwn && fanOf(cardsIn(frame.hands[seat]), phrases),
    plate,
    call.length > 0 && element("p", { class: "felt-call", dir: table.direction }, call),
  );
}

/**
 * A single partner has that word for a name. Several keep their directions, and need a sign besides their colour.
 * @param {number} seat
 * @param {DealTable} table
 */
function isOneOfThePartners(seat, { side_of: sides, nearest }) {
  const team = [...sides.keys()].filter((it) => sides[it] === sides[nearest]);
  return team.length > 2 && seat !== nearest && team.includes(seat);
}

/**
 * Another player's cards: those that are held up for all to see, or else a few backs.
 * @param {string[]} names
 * @param {Phrases} phrases
 */
function fanOf(names, phrases) {
  const shown = names.filter((name) => name !== "back");
  if (shown.length) return element("div", { class: "felt-shown" }, ...shown.map((name) => cardFace(name, phrases)));
  const backs = names.slice(0, MOST_BACKS);
  const cards = backs.map((name, index) => cardFace(name, phrases, { style: `--i:${index - (backs.length - 1) / 2}` }));
  const spoken = phrases.text("hidden-cards", { count: names.length });
  return element("div", { class: "felt-fan", role: "img", "aria-label": spoken }, cards);
}

/**
 * The kitty, the turned card or the discards.
 * @param {Frame} frame
 * @param {Phrases} phrases
 */
function pileOf({ centre }, phrases) {
  if (!centre) return "";
  const cards = element("div", {}, ...cardsIn(centre.cards).map((name) => cardFace(name, phrases)));
  return element("div", { class: "felt-pile" }, cards, element("p", {}, phrases.say(centre.label)));
}

/**
 * @param {Frame} frame
 * @param {HandState} state
 * @param {Phrases} phrases
 */
function ownCards(frame, { raised, isLive, dims }, phrases) {
  const seat = phrases.data.nearest;
  const names = cardsIn(frame.hands[seat]);
  const lifted = raised ?? (frame.raised?.seat === seat ? cardsIn(frame.raised.cards) : []);
  const copies = (/** @type {string[]} */ among, /** @type {string} */ name) =>
    among.filter((it) => it === name).length;
  return names.map((name, index) => {
    const copy = copies(names.slice(0, index), name);
    const [isRaised, isTrump] = [copy < copies(lifted, name), cardsIn(frame.trumps).includes(name)];
    const state = { "data-key": `${seat} held ${name} ${copy}`, "data-raised": isRaised, "data-trump": isTrump };
    const spoken = isTrump && { "aria-label": `${phrases.data.cards[name]}, ${phrases.text("trump")}` };
    const control = isLive && name !== "back" && { type: "button", "data-do": "tap", "aria-pressed": String(isRaised) };
    return cardFace(name, phrases, { ...state, ...spoken, ...control, "data-barred": dims && frame.barred?.[name] });
  });
}

/**
 * @param {HTMLElement[]} cards
 * @param {number} perRow
 */
function rowsOf(cards, perRow) {
  const rows = Math.max(1, Math.ceil(cards.length / perRow));
  const length = Math.ceil(cards.length / rows);
  return Array.from({ length: rows }, (_, row) => {
    const own = cards.slice(row * length, (row + 1) * length);
    for (const [index, card] of own.entries()) card.style.setProperty("--i", String(index - (own.length - 1) / 2));
    return element("div", { style: `--count:${Math.max(length, 2)}` }, own);
  });
}

/**
 * A card that a finger pushes up towards the trick is pressed, as a key would press it.
 * @param {HTMLElement} hand
 */
function listenForFlicks(hand) {
  hand.addEventListener("pointerdown", (start) => {
    const card = /** @type {Element} */ (start.target).closest("button");
    if (!card || start.pointerType !== "touch") return;
    const dragging = new AbortController();
    const end = (/** @type {PointerEvent} */ event) => {
      dragging.abort();
      if (event.type === "pointerup" && start.y - event.y > FLICK_PIXELS) card.click();
      card.style.transform = "";
    };
    const follow = (/** @type {PointerEvent} */ { y }) => {
      card.style.transform = `translateY(${Math.min(y - start.y, 0)}px)`;
    };
    card.addEventListener("pointermove", follow, dragging);
    card.addEventListener("pointerup", end, dragging);
    card.addEventListener("pointercancel", end, dragging);
  });
}
