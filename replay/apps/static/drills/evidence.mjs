// What a drill shows beside the table, so that its answer follows from its screen.

/** @import { DrillReply } from "#protocol" */
import { element } from "older-scripts";
import { phrasesOf } from "../board.mjs";
import { inDigits, label } from "../page.mjs";

/**
 * What the reader's seat has been told, and the tricks so far.
 * @param {DrillReply} reply
 */
export function evidenceOf({ facts, tricks, table }) {
  const phrases = phrasesOf(table);
  const seats = table.seats.map((_, turn) => (table.nearest + turn) % table.seats.length);
  const rows = tricks.map(({ cards, leader }, index) => {
    const cells = seats.map((seat) => {
      const [name, isLed] = [cards[seat], seat === leader];
      const spoken = isLed && element("span", { class: "rp-spoken" }, label("led"));
      return element("td", { "data-led": isLed }, name && phrases.card(name), spoken);
    });
    return element("tr", {}, element("th", { scope: "row" }, inDigits(index + 1)), cells);
  });
  const names = [label("trick"), ...seats.map(phrases.seat, phrases)];
  const heads = element("tr", {}, ...names.map((name) => element("th", { scope: "col" }, name)));
  const history = rows.length ? [element("table", {}, element("caption", {}, label("tricks")), heads, rows)] : [];
  return [...facts.map((fact) => element("p", {}, phrases.say(fact))), ...history];
}
