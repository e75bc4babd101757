// The sheets that open from the table: the menu, and the last trick.

/** @import { ScreenReply } from "#protocol" */
/** @import { OwnSeat } from "./own-seat.mjs" */
import { element, ifAllowed, PACK_KEY } from "older-scripts";
import { phrasesOf } from "../board.mjs";
import { openDrawer } from "../drawer.mjs";
import { cardFace } from "../felt.mjs";
import { find, label } from "../page.mjs";
import { onPress } from "../pressing.mjs";
import { linkToPlay, saveFile } from "../sharing.mjs";
import { wirePreferences } from "./setup.mjs";

/**
 * @param {OwnSeat} ownSeat
 * @param {() => void} leave
 */
export function openMenu({ reply, felt }, leave) {
  const { game, title, script, this_deal, seat, table } = reply;
  const template = /** @type {HTMLTemplateElement} */ (find(document, ".play-menu"));
  const menu = openDrawer(title, template.content.cloneNode(true));
  const link = /** @type {HTMLInputElement} */ (find(menu, ".play-link"));
  const packs = /** @type {HTMLSelectElement} */ (find(menu, "[name=pack]"));
  wirePreferences(menu);
  link.value = linkToPlay(this_deal, seat);
  find(menu, "[data-do=save-match]").hidden = script === this_deal;
  packs.parentElement?.toggleAttribute("hidden", table.packs.length < 2);
  packs.value = phrasesOf(table).pack;
  packs.addEventListener("change", () => {
    ifAllowed(() => localStorage.setItem(PACK_KEY, packs.value));
    felt.redraw();
  });
  onPress(menu, {
    // The link is shown too, since a browser may refuse to copy it.
    share(control) {
      link.hidden = false;
      link.select();
      const copied = () => (control.textContent = label("copied"));
      navigator.clipboard?.writeText(link.value).then(copied, () => {});
    },
    "save-deal": () => saveFile(`${game}.deal`, this_deal),
    "save-match": () => saveFile(`${game}-match.deal`, script),
    leave() {
      menu.close();
      leave();
    },
  });
}

/**
 * Its cards lie in the order in which they were played.
 * @param {ScreenReply} reply
 */
export function openLastTrick({ last_trick: trick, table }) {
  if (!trick) return;
  const phrases = phrasesOf(table);
  const cards = table.seats.map((_, turn) => {
    const seat = (trick.leader + turn) % table.seats.length;
    const name = trick.cards[seat];
    const winning = seat === trick.winner && element("span", { class: "rp-spoken" }, phrases.label("winning"));
    return (
      name &&
      element("li", {}, cardFace(name, phrases, { "data-winning": Boolean(winning) }), phrases.seat(seat), winning)
    );
  });
  openDrawer(label("last-trick"), element("ol", { class: "play-last-trick" }, cards));
}
