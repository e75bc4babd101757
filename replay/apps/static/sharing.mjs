// Links and files that carry a script.

import { element, ifAllowed } from "older-scripts";

/** The fragment of the address. It is then taken out of it, so that a reload doesn't act on it again. */
export function takeFragment() {
  const fragment = location.hash.slice(1);
  if (fragment) ifAllowed(() => history.replaceState(null, "", location.href.split("#")[0]));
  return fragment;
}

/**
 * In base 64, in the alphabet that an address allows.
 * @param {Uint8Array} bytes
 */
export function packed(bytes) {
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(text).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * The end of a link that has a text in one of its fields. Its length comes first, so that a cut can be told.
 * It is not compressed, so that a short link can't unfold into a huge text.
 * @param {string} name
 * @param {string} text
 * @param {Record<string, string>} others
 */
export function fragmentWith(name, text, others = {}) {
  const content = packed(new TextEncoder().encode(text));
  return `#${new URLSearchParams({ length: String(content.length), ...others, [name]: content })}`;
}

/**
 * The text in a field of a link, or null if the link is damaged.
 * @param {URLSearchParams} fields
 * @param {string} name
 */
export function textIn(fields, name) {
  const content = fields.get(name);
  if (content === null || content.length < Number(fields.get("length"))) return null;
  return ifAllowed(() => {
    const bytes = Uint8Array.from(atob(content.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  });
}

/**
 * The address of a deal on the Play page.
 * @param {string} script
 * @param {number} seat
 */
export function linkToPlay(script, seat) {
  return new URL(`play.html${fragmentWith("script", script, { seat: String(seat) })}`, location.href).href;
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
