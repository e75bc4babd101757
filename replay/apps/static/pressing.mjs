// Buttons and cards, by finger, mouse or key.

const DOUBLE_TAP = { ms: 400, pixels: 24 };
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

// What the reader last used: "key", or a kind of pointer.
let device = "";
addEventListener("keydown", () => (device = "key"), true);
addEventListener("pointerdown", ({ pointerType }) => (device = pointerType), true);

/**
 * An action is given its button, and whether a finger tapped it. It returns true if a second tap may follow at once.
 * @typedef {Record<string, (control: HTMLButtonElement, byFinger: boolean) => unknown>} Actions
 */

/**
 * Call the action that a pressed button's `data-do` names.
 * The second half of a double tap is dropped, as it would fall on whatever has just taken the place of the first.
 * @param {HTMLElement} root
 * @param {Actions} actions
 */
export function onPress(root, actions) {
  /** @type {MouseEvent | null} */
  let last = null;
  root.addEventListener("click", (event) => {
    const control = /** @type {Element} */ (event.target).closest("[data-do]");
    if (!(control instanceof HTMLButtonElement) || control.getAttribute("aria-disabled") === "true") return;
    const action = actions[control.dataset.do ?? ""];
    const isNear = last && Math.hypot(event.x - last.x, event.y - last.y) < DOUBLE_TAP.pixels;
    if (!action || (event.detail && last && isNear && event.timeStamp - last.timeStamp < DOUBLE_TAP.ms)) return;
    last = action(control, event.detail > 0 && device === "touch") === true ? null : event;
  });
  root.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const cards = [...root.querySelectorAll("button")].filter((control) => control.dataset.do === "tap");
    const at = cards.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    if (at < 0 || !STEPS[event.key]) return;
    cards.at((at + STEPS[event.key]) % cards.length)?.focus();
    event.preventDefault();
  });
}

/**
 * Redraw, and if that takes away what had the focus, give it to the first match of the selectors.
 * For a reader who isn't using keys only the last selector counts, so that no focus ring appears on a card.
 * @param {HTMLElement} root
 * @param {() => void} redraw
 * @param {string[]} selectors
 */
export function keepingFocus(root, redraw, ...selectors) {
  const focused = document.activeElement;
  redraw();
  if (focused instanceof HTMLElement && focused !== document.body && focused.isConnected) {
    if (!root.contains(focused) || (focused.offsetParent && focused.tabIndex >= 0)) return;
  }
  const candidates = (device === "key" ? selectors : selectors.slice(-1)).flatMap((it) => [
    ...root.querySelectorAll(it),
  ]);
  const shown = candidates.filter((it) => it instanceof HTMLElement).find((it) => it.offsetParent);
  shown?.focus({ preventScroll: true });
}
