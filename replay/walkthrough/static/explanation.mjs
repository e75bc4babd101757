// A piece of advice, whoever gives it: its words, one figure, and the rest folded away.

/** @import { ExplanationData } from "#protocol" */
/** @import { Child, Phrases } from "older-scripts" */
import { element } from "older-scripts";

/**
 * The `opening` goes before the words. An imagined layout is offered only where there is an `onShow` to open it.
 * @param {ExplanationData} explanation
 * @param {Phrases} phrases
 * @param {{ opening?: Child[], onShow?: (script: string) => void }} options
 */
export function explained({ words, figure, more, imagined }, phrases, { opening = [], onShow } = {}) {
  const measured = figure !== undefined && element("span", { class: "rp-figure" }, " ", phrases.say(figure));
  /** @type {HTMLElement[]} */
  const parts = [element("p", {}, opening, phrases.say(words), measured)];
  if (imagined && onShow) {
    const offer = element("button", { type: "button", class: "rp-show" }, phrases.label("show-me"));
    offer.addEventListener("click", () => onShow(imagined));
    parts.push(offer);
  }
  if (more !== undefined) {
    const summary = element("summary", {}, phrases.label("tell-more"));
    parts.push(element("details", { class: "rp-more" }, summary, element("p", {}, phrases.say(more))));
  }
  return parts;
}
