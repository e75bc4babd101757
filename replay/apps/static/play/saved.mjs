// The games that the browser keeps.

/** @import { ScreenReply } from "#protocol" */
import { label } from "../page.mjs";
import { Store } from "../store.mjs";

/**
 * A deal that the strong player is to play from the position `since`. Once it has, the `script` gives way to its score.
 * @typedef {{ script?: string, seat: number, since: number, level: string, column: number, score: number[],
 *   theirs?: number[] }} Comparison
 */

/** A game from a link or a lesson is kept apart, and so is practice, so that neither can cost the reader a match. */
export class SavedGame {
  /** The script as this tab last saw it. It is null for a game that is to replace whatever is kept. */
  known = /** @type {string | null} */ (null);

  /** @param {"own" | "visit" | "practice"} slot */
  constructor(slot) {
    this.slot = slot;
    // The reader's own moves begin at the position `since`. Practice leads back to the slot that it came `from`.
    const empty = { script: "", seat: 0, title: "", since: 0, from: "", isOver: false };
    this.store = new Store(`play-${slot}`, { ...empty, luck: /** @type {Record<string, Comparison>} */ ({}) });
  }

  get value() {
    return this.store.value;
  }

  get isUnfinishedMatch() {
    return /^deal \d+:/m.test(this.value.script) && !this.value.isOver;
  }

  /** Whether another tab has changed the game. */
  get isStale() {
    return this.known !== null && this.known !== this.value.script;
  }

  /**
   * Keep a new state of the game, unless another tab has changed it.
   * @param {ScreenReply} reply
   * @param {{ since?: number, from?: string }} more
   */
  keep({ script, seat, title, standing, position, result }, more = {}) {
    if (this.isStale) return false;
    const before = this.known === null ? this.store.empty : this.value;
    this.store.set({
      ...before,
      script,
      seat,
      title: standing ? `${title} · ${label("deal-number", { number: standing.number })}` : title,
      since: Math.min(before.since, position),
      isOver: typeof result?.match === "number",
      ...more,
    });
    this.known = script;
    return true;
  }
}

export const SAVED = { own: new SavedGame("own"), visit: new SavedGame("visit"), practice: new SavedGame("practice") };

/** @param {string} slot */
export function savedIn(slot) {
  return Object.values(SAVED).find((saved) => saved.slot === slot);
}
