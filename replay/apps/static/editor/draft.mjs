// The text as the browser keeps it, with the reader's earlier texts.

import { Store } from "../store.mjs";

const MOST_EARLIER = 20;

/** Whatever takes the place of the reader's own text puts it among the earlier ones, even in another tab. */
export class Draft {
  // The latest of the earlier texts is `earlier`, and the rest are `older`.
  store = new Store("editor", { text: "", isOwn: false, earlier: "", older: /** @type {string[]} */ ([]) });
  text = this.store.value.text;

  /** The latest first. */
  get earlier() {
    const { earlier, older } = this.store.value;
    return [earlier, ...older].filter((text) => text && text !== this.text);
  }

  /** @param {string} text */
  edit(text) {
    this.keep(text, true, this.store.value.text !== this.text);
  }

  /**
   * Put a link's text, a file's or a new deal's in the place of the present one.
   * @param {string} text
   */
  replace(text, isOwn = false) {
    if (text !== this.text) this.keep(text, isOwn, true);
  }

  /** Go back to the latest earlier text. The present one goes last, so that pressing on leads through them all. */
  bringBack() {
    const [text = this.text, ...others] = this.earlier;
    this.save(text, true, [...others, this.store.value.text, this.text]);
  }

  /**
   * @param {string} text
   * @param {boolean} isOwn
   * @param {boolean} displaces Whether what is kept now would be lost.
   */
  keep(text, isOwn, displaces) {
    const kept = this.store.value;
    this.save(text, isOwn, [displaces && kept.isOwn ? kept.text : "", kept.earlier, ...kept.older]);
  }

  /**
   * @param {string} text
   * @param {boolean} isOwn
   * @param {string[]} others
   */
  save(text, isOwn, others) {
    const [earlier = "", ...older] = [...new Set(others)].filter((it) => it.trim()).slice(0, MOST_EARLIER);
    this.text = text;
    this.store.set({ text, isOwn, earlier, older });
  }
}
