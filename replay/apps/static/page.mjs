// What an app's page came with: its language, its labels and the games that it offers.

/** @import { FamilyEntry } from "#protocol" */
import { element } from "older-scripts";

/**
 * The element that a selector finds. The page's template is ours, so it is an error if there is none.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {T}
 */
export function find(root, selector) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @type {{ language: string, labels: Record<string, string>, versions: Record<string, string>, pyodide: boolean,
 *   apps: string[], digits: string, families: FamilyEntry[] }}
 */
export const APP = JSON.parse(find(document, "[id='app:data']").textContent);
export const ASSETS = new URL(document.documentElement.dataset.assets ?? "", location.href);

/** @param {number | string} number */
export function inDigits(number) {
  return String(number).replace(/\d/g, (digit) => APP.digits[Number(digit)]);
}

/** @param {string} text */
export function inLatinDigits(text) {
  return [...text].map((sign) => (APP.digits.includes(sign) ? APP.digits.indexOf(sign) : sign)).join("");
}

/**
 * A number that may be negative. It keeps its sign on the left in any language.
 * @param {number} number
 */
export function figure(number, plus = "") {
  return element("bdi", { dir: "ltr" }, number < 0 ? "−" : number > 0 && plus, inDigits(Math.abs(number)));
}

/**
 * One of the page's own messages.
 * @param {string} name
 * @param {Record<string, string | number>} facts
 */
export function label(name, facts = {}) {
  const shown = (/** @type {string | number} */ fact) => (typeof fact === "number" ? inDigits(fact) : fact);
  return APP.labels[name].replace(/\{(\w+)\}/g, (_, fact) => shown(facts[fact]));
}

/**
 * A message, with the script text between its backticks set as code.
 * @param {string} message
 */
export function withCode(message) {
  const pieces = message.split("\u0060");
  return pieces.map((piece, index) => (index % 2 ? element("code", { dir: "ltr" }, piece) : piece)).filter(Boolean);
}

/** @param {string | null | undefined} id */
export function gameCalled(id) {
  return APP.families.flatMap(({ games }) => games).find((game) => game.id === id);
}

/**
 * Fill a menu with the games on offer. The function that it returns gives the one that is chosen.
 * @param {HTMLSelectElement} menu
 */
export function offerGames(menu) {
  for (const { name, games } of APP.families) {
    menu.append(element("optgroup", { label: name }, ...games.map((game) => new Option(game.name, game.id))));
  }
  return () => gameCalled(menu.value) ?? APP.families[0].games[0];
}
