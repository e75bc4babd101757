// How the reader is doing at each drill. Only the first answer to a question counts.

import { element } from "older-scripts";
import { label } from "../page.mjs";
import { Store } from "../store.mjs";

const RECENT = 10;

/** @typedef {{ right: number, asked: number, recent: boolean[] }} Tally */
export const record = new Store("drills", /** @type {Record<string, Tally>} */ ({}));

/**
 * @param {string} drill
 * @returns {Tally}
 */
function tallyOf(drill) {
  const { right, asked, recent } = record.value[drill] ?? {};
  const isWhole = Number.isInteger(right) && Number.isInteger(asked) && Array.isArray(recent);
  return isWhole ? { right, asked, recent } : { right: 0, asked: 0, recent: [] };
}

/**
 * @param {string} drill
 * @param {boolean} isRight
 */
export function countAnswer(drill, isRight) {
  const { right, asked, recent } = tallyOf(drill);
  const tally = { right: right + Number(isRight), asked: asked + 1, recent: [...recent, isRight].slice(-RECENT) };
  record.update(() => ({ [drill]: tally }));
}

/**
 * A dot for each of the latest answers.
 * @param {string} drill
 */
export function marksOf(drill) {
  const { recent } = tallyOf(drill);
  const words = label("recent", { right: recent.filter(Boolean).length, asked: recent.length });
  const marks = Array.from({ length: RECENT }, (_, at) =>
    element("i", { "data-right": at in recent && String(recent[at]) }),
  );
  return element("span", { class: "drill-marks", role: "img", "aria-label": words }, marks);
}

/** @param {string} drill */
export function totalOf(drill) {
  const { right, asked } = tallyOf(drill);
  return asked ? label("total", { right, asked }) : label("untried");
}
