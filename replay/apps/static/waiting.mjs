// Tells the reader that the engine is at work, or why it has failed.

/** @import { Replies, Request } from "#protocol" */
/** @import { OnProgress } from "./engine.mjs" */
import { element } from "older-scripts";
import { ask, EngineError } from "./engine.mjs";
import { label, withCode } from "./page.mjs";

// Most answers come sooner, and a notice of those would only flicker.
const NOTICE_AFTER_MS = 1200;

export class Waiting {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  /**
   * @template {keyof Replies} Action
   * @param {Request & { action: Action }} request
   */
  ask(request) {
    return this.awaiting((onProgress) => ask(request, onProgress));
  }

  /**
   * @template T
   * @param {(onProgress: OnProgress) => Promise<T>} work
   */
  async awaiting(work) {
    const [words, bar] = [
      element("span", {}, label("working")),
      element("progress", { "aria-label": label("working") }),
    ];
    const notice = element("p", { class: "app-waiting" }, words, bar);
    const show = () => this.root.querySelector(".app-waiting") || this.root.append(notice);
    const timer = setTimeout(show, NOTICE_AFTER_MS);
    try {
      return await work((share) => {
        if (share < 1) bar.value = share;
        else bar.removeAttribute("value");
        words.textContent = label("loading");
        show();
      });
    } finally {
      clearTimeout(timer);
      notice.remove();
    }
  }

  /**
   * Show why the engine has failed. A fault of the page's own is thrown again, and not passed off as the engine's.
   * @param {unknown} error
   * @param {() => void} [retry]
   */
  fail(error, retry) {
    if (!(error instanceof EngineError)) throw error;
    this.tell(error.message, label("retry"), error.code === "no-engine" ? undefined : retry);
  }

  /**
   * @param {string} message
   * @param {string} action
   * @param {() => void} [onAction]
   */
  tell(message, action, onAction) {
    const control = onAction && element("button", { type: "button" }, action);
    control?.addEventListener("click", () => onAction?.());
    this.root.replaceChildren(element("div", { class: "app-failure" }, element("p", {}, withCode(message)), control));
  }

  clear() {
    this.root.querySelector(".app-failure")?.remove();
  }
}
