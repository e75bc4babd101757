// The walkthrough's table, which has room for every hand face up.

/** @import { DealTable, Frame } from "#protocol" */
import { drawMeter, drawStatus, element, ifAllowed, PACK_KEY, Phrases, Table } from "older-scripts";
import { label } from "./page.mjs";

/**
 * The words of a reply, with its cards in the design that the reader has chosen.
 * @param {DealTable} table
 */
export function phrasesOf(table) {
  const phrases = new Phrases(table);
  const pack = ifAllowed(() => localStorage.getItem(PACK_KEY));
  if (pack && table.packs.includes(pack)) phrases.pack = pack;
  return phrases;
}

/**
 * @param {DealTable} table
 * @param {Frame} frame
 */
export function board(table, frame) {
  const status = element("div", { class: "rp-status" }, element("span"), element("span"));
  const felt = element("div", { class: "rp-table", dir: "ltr", role: "group", "aria-label": label("table") });
  const meter = element("div", { class: "rp-meter" });
  const phrases = phrasesOf(table);
  new Table(felt, table, phrases).draw(table, frame, {});
  drawStatus(status, table, frame, phrases);
  drawMeter(meter, frame, phrases);
  return element("div", { class: "rp-board" }, status, felt, meter);
}
