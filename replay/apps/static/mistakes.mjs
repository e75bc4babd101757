// The reader's mistakes in Play, each of which comes back as a drill until it has been put right several times.

import { keyOf, Store } from "./store.mjs";

const HOUR = 3_600_000;
// The wait after each right answer in a row. After one more, the mistake is forgotten.
const INTERVALS = [20 * HOUR, 3 * 24 * HOUR, 7 * 24 * HOUR];
const AFTER_A_MISS = HOUR / 6;
const MOST = 200;

/** @typedef {{ key: string, script: string, seat: number, position: number, streak: number, due: number }} Mistake */

const store = new Store("mistakes", { list: /** @type {Mistake[]} */ ([]) });

/** All of them, the soonest due first. */
export function mistakes() {
  return store.value.list.filter((it) => typeof it?.script === "string").sort((one, other) => one.due - other.due);
}

export function dueMistakes() {
  return mistakes().filter(({ due }) => due <= Date.now());
}

/**
 * The coach and the review find the same mistake in different scripts, so it goes by the hands and the position.
 * @param {string} script
 * @param {number} seat
 * @param {number} position
 */
export function noteMistake(script, seat, position) {
  const key = `${keyOf(script.split(/^(?:bids|contract|trick)\b/m)[0].trim())}-${position}`;
  if (mistakes().some((it) => it.key === key)) return;
  store.update(({ list }) => ({ list: [...list, { key, script, seat, position, streak: 0, due: 0 }].slice(-MOST) }));
}

/** @param {Mistake} mistake */
export function forgetMistake({ key }) {
  store.set({ list: mistakes().filter((it) => it.key !== key) });
}

/**
 * Count an answer, and give the time at which the mistake comes back, or null if it never does.
 * @param {Mistake} mistake
 * @param {boolean} isRight
 */
export function countAttempt(mistake, isRight) {
  const wait = isRight ? INTERVALS[mistake.streak] : AFTER_A_MISS;
  forgetMistake(mistake);
  if (!wait) return null;
  const again = { ...mistake, streak: isRight ? mistake.streak + 1 : 0, due: Date.now() + wait };
  store.update(({ list }) => ({ list: [...list, again] }));
  return again.due;
}
