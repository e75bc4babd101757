// Buttons and cards, by finger, mouse or key.

const DOUBLE_TAP = { ms: 400, pixels: 24 };

/* Calls the one of the `actions` that a pressed button's `data-do` names, with that button.
   The second half of a double tap is dropped, as it would fall on whatever has just taken the place of the first. */
function onPress(root, actions) {
  let last = null;
  root.addEventListener("click", (event) => {
    const control = event.target.closest("[data-do]");
    if (!control || control.getAttribute("aria-disabled") === "true") return;
    const isNear = last && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP.pixels;
    if (event.detail && isNear && event.timeStamp - last.timeStamp < DOUBLE_TAP.ms) return;
    last = event;
    actions[control.dataset.do]?.(control);
  });
  root.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || !event.target.matches(".rp-piece")) return;
    const cards = [...root.querySelectorAll("button.rp-piece")];
    cards.at((cards.indexOf(event.target) + step) % cards.length).focus();
    event.preventDefault();
  });
}

/* If the redrawing takes away what had the focus, the first match of the selectors gets it, so that keys go on working. */
function keepingFocus(root, redraw, ...selectors) {
  const focused = document.activeElement;
  redraw();
  if (focused.isConnected && focused.offsetParent && !focused.matches("[tabindex='-1']")) return;
  if (focused !== document.body && focused.isConnected && !root.contains(focused)) return;
  const candidates = selectors.flatMap((selector) => [...root.querySelectorAll(selector)]);
  candidates.find((it) => it.offsetParent)?.focus({ preventScroll: true });
}
