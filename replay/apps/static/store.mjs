// What the apps keep in the browser, under their site's address.

import { ifAllowed } from "older-scripts";
import { ASSETS } from "./page.mjs";

/**
 * One value. It is read afresh before each change, so that a tab left open can't undo what another has kept since.
 * @template {object | string} T
 */
export class Store {
  /** The latest value, while the browser refuses to keep it. @type {T | undefined} */
  unkept;

  /**
   * @param {string} name
   * @param {T} empty It stands in for a value that is missing or damaged, and for any such field.
   * @param {"localStorage" | "sessionStorage"} place
   */
  constructor(name, empty, place = "localStorage") {
    this.key = `replay:${name}:${ASSETS.pathname}`;
    this.empty = empty;
    this.place = place;
  }

  /** @returns {T} */
  get value() {
    const { empty } = this;
    const found = this.unkept ?? ifAllowed(() => JSON.parse(window[this.place].getItem(this.key) ?? ""));
    if (found?.constructor !== empty.constructor) return empty;
    if (typeof empty === "string") return found;
    const lacking = Object.entries(empty).filter(([name, usual]) => found[name]?.constructor !== usual.constructor);
    return { ...found, ...Object.fromEntries(lacking) };
  }

  /** Whether the last change was kept. Storage may be full, or switched off. */
  get isKept() {
    return this.unkept === undefined;
  }

  /** @param {T} value */
  set(value) {
    try {
      window[this.place].setItem(this.key, JSON.stringify(value));
      this.unkept = undefined;
    } catch {
      this.unkept = value;
    }
  }

  /** @param {(value: T) => Partial<T>} change It gives the fields that are to change. */
  update(change) {
    const { value } = this;
    this.set(Object.assign({}, value, change(value)));
  }
}

/**
 * A short name for a text, to keep things under.
 * @param {string} text
 */
export function keyOf(text) {
  return [...text].reduce((sum, sign) => (Math.imul(sum, 31) + sign.charCodeAt(0)) >>> 0, 0).toString(36);
}
