// Lets the page around a walkthrough note where the reader is in it, and bring them back there in another language.
// The page sends the walkthrough `rp-mark`, whose detail is filled in, and later `rp-resume` with that same detail.

/** @import { Player } from "older-scripts" */

/**
 * @typedef {object} Bookmark
 * @property {string} step The address of the step, or of the one before a prompt, which has none.
 * @property {boolean} isPrompt
 * @property {string[]} modes The walkthrough's classes for the analysis and the transcript, if they are on.
 * @property {string[]} answers A selector for each control that the reader has answered this step with.
 */

const MODES = ["rp-analysing", "rp-reading"];
const ANSWERS = "[data-do=tap], [data-do=choose], [data-do=hint]";

/** @param {Element} control */
function selectorOf(control) {
  const names = ["data-do", "data-card", "value"].filter((name) => control.hasAttribute(name));
  return names.map((name) => `[${name}="${control.getAttribute(name)}"]`).join("");
}

/**
 * @param {Player} player
 * @param {Bookmark} bookmark
 */
function resume(player, { step, isPrompt, modes, answers }) {
  const { cursor, root } = player;
  if (!cursor.find((frame) => player.linkTo(frame) === step)) return;
  if (isPrompt) cursor.move(1);
  root.classList.add(...modes);
  player.analysis = modes.includes("rp-analysing");
  player.draw();
  for (const answer of answers) /** @type {HTMLElement | null} */ (root.querySelector(answer))?.click();
}

/** @param {Player} player */
export function offerBookmarks(player) {
  const { cursor, root } = player;
  /** Each drawing of a step has a quiz of its own. @type {WeakMap<object, string[]>} */
  const answered = new WeakMap();
  root.addEventListener("click", ({ target }) => {
    const control = target instanceof Element && target.closest(ANSWERS);
    if (control) answered.set(player.quiz, [...(answered.get(player.quiz) ?? []), selectorOf(control)]);
  });
  root.addEventListener("rp-mark", (event) => {
    /** @type {Bookmark} */
    const bookmark = {
      step: root.querySelector(".rp-link")?.getAttribute("href") ?? "",
      isPrompt: !cursor.frame.step,
      modes: MODES.filter((mode) => root.classList.contains(mode)),
      answers: answered.get(player.quiz) ?? [],
    };
    Object.assign(/** @type {CustomEvent} */ (event).detail, bookmark);
  });
  root.addEventListener("rp-resume", (event) => resume(player, /** @type {CustomEvent} */ (event).detail));
}
