// Moves cards from where they lay to where they now lie.

import { stillness } from "older-scripts";

const GLIDE = { duration: 300, easing: "cubic-bezier(.2,.7,.3,1)" };
const DEALING_STEP_MS = 35;

/**
 * The change that would put one box in the place of another.
 * @param {DOMRect} box
 * @param {DOMRect} other
 */
function shift(box, other, scale = other.width / box.width) {
  const x = other.x + other.width / 2 - box.x - box.width / 2;
  const y = other.y + other.height / 2 - box.y - box.height / 2;
  return `translate(${x}px,${y}px) scale(${scale})`;
}

/**
 * Redraw the felt. Each card has a `data-key`, and one that is played has its seat as `data-by`.
 * @param {HTMLElement} root
 * @param {number | null | undefined} winner The seat that gathers any cards which leave the trick.
 * @param {() => void} redraw
 */
export function gliding(root, winner, redraw) {
  if (stillness.matches) return redraw();
  const cards = () => [...root.querySelectorAll("[data-key]")].filter((card) => card instanceof HTMLElement);
  const seatBox = (/** @type {unknown} */ seat) => root.querySelector(`[data-seat="${seat}"]`)?.getBoundingClientRect();
  const before = cards().map((card) => ({ card, box: card.getBoundingClientRect() }));
  redraw();
  const claim = (/** @type {(old: DOMStringMap) => boolean} */ matches) => {
    const index = before.findIndex(({ card }) => matches(card.dataset));
    return index < 0 ? undefined : before.splice(index, 1)[0].box;
  };
  const stayed = cards().map((card) => ({ card, from: claim((old) => old.key === card.dataset.key) }));
  for (const [index, { card, from }] of stayed.entries()) {
    const { by, card: name } = card.dataset;
    const box = card.getBoundingClientRect();
    const origin = from ?? claim((old) => old.key?.startsWith(`${by} held ${name}`) ?? false);
    const seat = seatBox(by);
    if (origin) card.animate({ transform: [shift(box, origin), "none"] }, GLIDE);
    else if (seat) card.animate({ transform: [shift(box, seat, 0.4), "none"], opacity: [0.3, 1] }, GLIDE);
    else {
      const dealing = { ...GLIDE, delay: index * DEALING_STEP_MS, fill: /** @type {const} */ ("backwards") };
      card.animate({ transform: ["translateY(-40%)", "none"], opacity: [0, 1] }, dealing);
    }
  }
  const home = seatBox(winner);
  for (const { card, box } of before.filter(({ card }) => home && card.dataset.by)) {
    for (const name of ["data-key", "data-by", "data-winning"]) card.removeAttribute(name);
    root.querySelector(".felt-trick")?.append(card);
    const away = { transform: ["none", shift(box, home ?? box, 0.3)], opacity: [1, 0] };
    card.animate(away, { ...GLIDE, duration: 420 }).onfinish = () => card.remove();
  }
}
