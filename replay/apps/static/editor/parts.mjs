// What the parts of the editor share: finding its elements, and asking the engine.

/** @import { Replies, Request } from "#protocol" */
import { element } from "older-scripts";
import { EngineError } from "../engine.mjs";
import { find, withCode } from "../page.mjs";
import { Waiting } from "../waiting.mjs";

export const waiting = new Waiting(find(document, ".editor-engine"));

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @returns {T}
 */
export function part(selector) {
  return find(document, `.editor ${selector}`);
}

/** @param {string} action */
export function tool(action) {
  return part(`[data-editor=${action}]`);
}

/**
 * @param {string} name
 * @returns {HTMLSelectElement}
 */
export function menu(name) {
  return part(`[name=${name}]`);
}

/** @param {string} name */
export function chosen(name) {
  return Number(menu(name).value);
}

export function notify(message = "") {
  part(".editor-notice").replaceChildren(...withCode(message));
}

/**
 * Resolve to the reply, or to null once the reader has been told why there is none.
 * @template {keyof Replies} Action
 * @param {Request & { action: Action }} request
 * @param {() => void} retry It is offered if the engine has failed.
 * @param {(reason: string) => void} onRefusal
 */
export async function askOrTell(request, retry, onRefusal = notify) {
  waiting.clear();
  try {
    return await waiting.ask(request);
  } catch (error) {
    if (error instanceof EngineError && error.isRefusal) onRefusal(error.message);
    else waiting.fail(error, retry);
    return null;
  }
}

/**
 * Fill a menu, and keep what was chosen if it is still on offer. A menu with nothing to choose is hidden.
 * @param {string} name
 * @param {{ value: number | string, name: string }[]} options
 * @param {number | null} [usual]
 */
export function fillMenu(name, options, usual) {
  const [control, values] = [menu(name), options.map(({ value }) => String(value))];
  const kept = [control.value, String(usual)].find((value) => values.includes(value));
  control.replaceChildren(...options.map(({ value, name }) => element("option", { value }, name)));
  control.value = kept ?? values[0];
  control.parentElement?.toggleAttribute("hidden", options.length < 2);
}
