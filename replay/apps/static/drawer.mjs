// A sheet that slides up over the page.

/** @import { Child } from "older-scripts" */
import { element } from "older-scripts";
import { label } from "./page.mjs";

/**
 * Open a sheet. It leaves the page when it is closed.
 * @param {string} title
 * @param {(Child | Child[])[]} content
 */
export function openDrawer(title, ...content) {
  const close = element("button", { type: "button", "aria-label": label("close") }, "✕");
  const heading = element("div", { class: "drawer-heading" }, element("h2", {}, title), close);
  const body = element("div", { class: "drawer-body", tabindex: 0, role: "group", "aria-label": title }, ...content);
  const drawer = element("dialog", { class: "rp drawer", "aria-label": title }, heading, body);
  drawer.addEventListener("click", ({ target }) => (target === drawer || target === close) && drawer.close());
  drawer.addEventListener("close", () => drawer.remove());
  document.body.append(drawer);
  drawer.showModal();
  return drawer;
}
