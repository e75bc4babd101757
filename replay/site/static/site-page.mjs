// What the site's modules need of the page and of the browser's storage.

/** The same for all the pages of a site, in every language. */
export const SITE = new URL(document.documentElement.dataset.assets ?? "", location.href).pathname;

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function allIn(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * A part that the template always has.
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function partOf(parent, selector) {
  return allIn(parent, selector)[0];
}

/** A list of texts in the browser's storage. Where that is switched off, the list stays empty. */
export class KeptList {
  /**
   * @param {"localStorage" | "sessionStorage"} storage
   * @param {string} key
   */
  constructor(storage, key) {
    this.storage = storage;
    this.key = key;
  }

  /** @returns {string[]} */
  read() {
    try {
      return [...JSON.parse(window[this.storage].getItem(this.key) ?? "[]")];
    } catch {
      return [];
    }
  }

  /** @param {string[]} list */
  write(list) {
    try {
      window[this.storage].setItem(this.key, JSON.stringify(list));
      return true;
    } catch {
      return false;
    }
  }
}
