// The scores of a deal and of a match, as elements.

/** @import { ResultData, StandingData, TableData } from "#protocol" */
/** @import { Child, Phrases } from "older-scripts" */
import { element } from "older-scripts";
import { figure, inDigits, label } from "../page.mjs";

const MOST_TOTALS = 3;

/**
 * The columns, with the reader's own first.
 * @param {TableData} table
 */
function ownFirst({ sides, side_of, nearest }) {
  return [...sides.keys()].sort((one, other) => Number(other === side_of[nearest]) - Number(one === side_of[nearest]));
}

/**
 * The totals of a match and its goal. With many sides there is room only for the reader's and the best other.
 * @param {StandingData} standing
 * @param {TableData} table
 */
export function scoreboard({ totals, target, deals, number }, table) {
  const [own, ...others] = ownFirst(table);
  const rivals =
    totals.length > MOST_TOTALS ? others.sort((one, other) => totals[other] - totals[one]).slice(0, 1) : others;
  const tile = (/** @type {string} */ name, /** @type {Child} */ shown, /** @type {number | null} */ side = null) =>
    element("span", { "data-side": side }, element("bdi", {}, name), " ", element("b", {}, shown), " ");
  return [
    ...[own, ...rivals].map((side) => tile(table.sides[side], figure(totals[side]), side)),
    ...(target === null ? [] : [tile(label("target"), inDigits(target))]),
    tile(label("deal"), element("bdi", { dir: "ltr" }, inDigits(deals ? `${number}/${deals}` : number))),
  ];
}

/**
 * What each side has scored in a deal, item by item.
 * @param {ResultData} result
 * @param {Phrases} phrases
 */
export function dealScore({ score, items }, phrases) {
  if (!score || !items.some((own) => own.length)) return null;
  const column = (/** @type {number} */ side) => {
    const rows = items[side].map(([name, points], index) =>
      element("li", {}, element("span", {}, phrases.say(name)), figure(points, index ? "+" : "")),
    );
    const heading = element(
      "p",
      {},
      element("bdi", {}, phrases.data.sides[side]),
      element("b", {}, figure(score[side])),
    );
    return element("div", { "data-side": side }, heading, rows.length > 0 && element("ul", {}, rows));
  };
  return element("div", { class: "play-scored" }, ownFirst(phrases.data).map(column));
}

/**
 * @param {StandingData} standing
 * @param {TableData} table
 */
export function scoreSheet({ sheet, totals }, table) {
  const sides = ownFirst(table);
  const row = (/** @type {string} */ name, /** @type {number[]} */ figures, kind = "") => {
    const cells = sides.map((side) => element("td", {}, figure(figures[side])));
    return element("tr", { class: kind }, element("th", { scope: "row" }, name), cells);
  };
  const names = [label("deal"), ...sides.map((side) => table.sides[side])];
  const heads = element("tr", {}, ...names.map((name) => element("th", { scope: "col" }, element("bdi", {}, name))));
  const rows = sheet.map((scores, index) => row(inDigits(index + 1), scores));
  const region = { class: "play-sheet", tabindex: 0, role: "group", "aria-label": label("sheet") };
  return element("div", region, element("table", {}, heads, rows, row(label("total"), totals, "rp-sum")));
}
