// Takes the luck out of a deal, by having the strong player play the same cards in the reader's seat.

/** @import { ScreenReply } from "#protocol" */
/** @import { Comparison, SavedGame } from "./saved.mjs" */
import { element } from "older-scripts";
import { ask } from "../engine.mjs";
import { figure, label } from "../page.mjs";
import { keyOf } from "../store.mjs";
import { preferences } from "../turn.mjs";
import { Waiting } from "../waiting.mjs";

/**
 * How far a column is ahead of the best of the others.
 * @param {number[]} score
 * @param {number} column
 */
function leadOf(score, column) {
  return score.length ? score[column] - Math.max(...score.filter((_, other) => other !== column)) : 0;
}

/** @param {Comparison} comparison */
function differenceOf({ score, theirs, column }) {
  return theirs ? leadOf(score, column) - leadOf(theirs, column) : 0;
}

export class Luck {
  figures = element("div", { "aria-live": "polite" });
  waiting = new Waiting(element("div"));
  root = element("section", { class: "play-luck" }, element("h2", {}, label("luck")), this.figures, this.waiting.root);
  /** The deal that is on show. @type {{ saved: SavedGame, key: string } | undefined} */
  shown;
  /** @type {Promise<void>} */
  working = Promise.resolve();

  /** @param {() => Promise<void>} whenIdle It resolves when the game doesn't need the engine. */
  constructor(whenIdle) {
    this.whenIdle = whenIdle;
  }

  /**
   * Show the comparison for a deal that has just been scored.
   * @param {SavedGame} saved
   * @param {ScreenReply} reply
   * @param {number[]} score
   */
  compare(saved, { this_deal: script, seat, table }, score) {
    const [key, { level }] = [keyOf(script), preferences.value];
    const column = table.side_of[seat];
    saved.store.update(({ luck, since }) => ({
      luck: { [key]: { script, seat, since, level, column, score }, ...luck },
    }));
    this.shown = { saved, key };
    this.draw();
    this.catchUp(saved);
    return this.root;
  }

  /**
   * Play whichever deals are still owed. The reader may have gone on to the next deal, or closed the page, meanwhile.
   * @param {SavedGame} saved
   */
  catchUp(saved) {
    this.waiting.clear();
    const work = async () => {
      for (const [key, comparison] of Object.entries(saved.value.luck)) {
        if (comparison.script) await this.playOut(saved, key, comparison);
      }
    };
    this.working = this.working.then(work).catch((error) => this.waiting.fail(error, () => this.catchUp(saved)));
  }

  /**
   * @param {SavedGame} saved
   * @param {string} key
   * @param {Comparison} comparison
   */
  async playOut(saved, key, { script, ...comparison }) {
    const { seat, level, since } = comparison;
    await this.whenIdle();
    let reply = await ask({ action: "stand-in", script, seat, level, position: since });
    while (!reply.score && key in saved.value.luck) {
      await this.whenIdle();
      reply = await ask({ action: "stand-in", script: reply.script, seat, level });
    }
    const theirs = reply.score ?? undefined;
    saved.store.update(({ luck }) => (key in luck ? { luck: { ...luck, [key]: { ...comparison, theirs } } } : {}));
    this.draw();
  }

  draw() {
    const { luck } = this.shown?.saved.value ?? {};
    const comparison = luck?.[this.shown?.key ?? ""];
    if (!this.shown || !luck || !comparison) return;
    const { score, theirs, column } = comparison;
    this.root.setAttribute("aria-busy", String(!theirs));
    const lead = (/** @type {number[]} */ scored) => figure(leadOf(scored, column), "+");
    const row = (/** @type {string} */ name, /** @type {number[] | undefined} */ scored) => {
      const cells = scored ? [figure(scored[column] ?? 0), lead(scored)] : ["…", "…"];
      return element("tr", {}, element("th", { scope: "row" }, name), ...cells.map((it) => element("td", {}, it)));
    };
    const heads = ["luck-score", "luck-lead"].map((name) => element("th", { scope: "col" }, label(name)));
    const rows = [row(label("luck-you"), score), row(label("luck-strong"), theirs)];
    const done = Object.values(luck).filter((it) => it.theirs);
    const running = done.reduce((sum, it) => sum + differenceOf(it), 0);
    const chip = (/** @type {string} */ name, /** @type {number | null} */ difference) => {
      const shown = element("b", {}, difference === null ? "…" : figure(difference, "+"));
      return element("p", { "data-sign": Math.sign(difference ?? 0) }, shown, name);
    };
    const chips = [
      chip(label("luck-deal"), theirs ? differenceOf(comparison) : null),
      chip(label("luck-running"), running),
    ];
    this.figures.replaceChildren(
      element("table", {}, element("tr", {}, element("td"), heads), rows),
      element("div", { class: "play-differences" }, chips),
    );
  }
}
