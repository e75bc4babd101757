// What a page keeps in the browser, under its site's address, and what it hands to the reader.

const SITE_PATH = new URL(document.documentElement.dataset.assets, location).pathname;

/* Null if nothing is kept, or if it can't be read. `where` may be "sessionStorage". */
function kept(name, where = "localStorage") {
  return ifAllowed(() => JSON.parse(window[where].getItem(`replay:${name}:${SITE_PATH}`)));
}

/* Whether it could be kept. Storage may be full, or switched off. */
function keep(name, value, where = "localStorage") {
  return ifAllowed(() => (window[where].setItem(`replay:${name}:${SITE_PATH}`, JSON.stringify(value)), true)) ?? false;
}

/* The fragment of the address, which is then taken out of it, so that a reload doesn't act on it again. */
function takeFragment() {
  const fragment = location.hash.slice(1);
  if (fragment) ifAllowed(() => history.replaceState(null, "", location.href.split("#")[0]));
  return fragment;
}

function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function freshSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/* In base 64, in the alphabet that an address allows. It is not compressed, so a short link can't unfold into a huge text. */
function packed(text) {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
  return btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/* Null if it is damaged. */
function unpacked(text) {
  return ifAllowed(() => decodedText(Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0))));
}

/* Throws unless the bytes are UTF-8. */
function decodedText(bytes) {
  return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
}

/* The end of a link to the Play page. Being packed, it shows nobody the other hands by accident. */
function gameFragment(script, seat) {
  return `#${new URLSearchParams({ seat, script: packed(script) })}`;
}
