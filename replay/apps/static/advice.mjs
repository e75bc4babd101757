// Advice as the apps show it, with the imagined layout that it may offer.

/** @import { AdviceReply, RuleData } from "#protocol" */
/** @import { Child, Phrases } from "older-scripts" */
import { element, follow, ifAllowed, listen, Player } from "older-scripts";
import { explained } from "../../walkthrough/static/explanation.mjs";
import { phrasesOf } from "./board.mjs";
import { openDrawer } from "./drawer.mjs";
import { label } from "./page.mjs";
import { Waiting } from "./waiting.mjs";

/**
 * A rule in full, folded under its title.
 * @param {RuleData} rule
 * @param {Phrases} phrases
 */
export function ruleNote({ title, text }, phrases) {
  const summary = element("summary", {}, phrases.say(title));
  return element("details", { class: "rp-more" }, summary, element("p", {}, phrases.say(text)));
}

/**
 * A hint, a word from the coach, or a verdict. It opens with its headline unless it is given another `opening`.
 * @param {string} kind
 * @param {AdviceReply} advice
 * @param {Child[]} [opening]
 */
export function adviceBox(kind, { headline, explanation, table }, opening) {
  const phrases = phrasesOf(table);
  opening ??= [element("b", {}, phrases.say(headline)), " "];
  const parts = explained(explanation, phrases, { opening, onShow: showImagined });
  return element("div", { class: "advice", "data-kind": kind }, parts);
}

/**
 * Open the walkthrough of an imagined layout.
 * @param {string} text
 */
export function showImagined(text) {
  const [holder, address, listening] = [
    element("div", { class: "drawer-walkthrough" }),
    location.href,
    new AbortController(),
  ];
  const waiting = new Waiting(holder);
  openDrawer(label("imagined"), element("small", {}, label("imagined-about")), holder).addEventListener("close", () => {
    listening.abort();
    // A walkthrough puts its step in the address.
    ifAllowed(() => history.replaceState(history.state, "", address));
  });
  const fill = async () => {
    try {
      // The engine's templates have escaped all that came from the text.
      holder.innerHTML = await waiting.ask({ action: "imagined", text });
      if (!holder.isConnected) return;
      const player = new Player(holder.children[0]);
      listen(player, listening.signal);
      player.draw();
      // It opens where the two moves part.
      const fork = holder.querySelector(".rp-transcript .rp-offer")?.closest(".rp-step");
      if (fork) follow(player, `#${fork.id}`);
    } catch (error) {
      waiting.fail(error, fill);
    }
  };
  fill();
}
