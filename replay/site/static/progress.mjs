// Ticks on finished lessons, and the way on from them. They stay in this browser, and hold in every language.

import { allIn, KeptList, partOf, SITE } from "./site-page.mjs";

/** The lessons' names, in the order in which they were finished. */
const ticks = new KeptList("localStorage", `replay:finished:${SITE}`);
const box = /** @type {HTMLInputElement | null} */ (document.querySelector("[data-finishes]"));
const ownLesson = box?.dataset.finishes ?? "";

/** @param {boolean} isFinished */
function record(isFinished) {
  const others = ticks.read().filter((lesson) => lesson !== ownLesson);
  if (ticks.write(isFinished ? [...others, ownLesson] : others)) show();
}

/**
 * @param {HTMLElement} count
 * @param {string[]} finished
 */
function showCount(count, finished) {
  const { lessons = "[]", words = "", none = "" } = count.dataset;
  const { digits = "" } = partOf(document, ".search").dataset;
  /** @type {string[]} */
  const own = JSON.parse(lessons);
  const done = own.filter((lesson) => finished.includes(lesson)).length;
  const figure = String(done).replace(/\d/g, (digit) => digits[Number(digit)]);
  count.textContent = done ? words.replace("#", figure) : none;
  count.closest("li")?.classList.toggle("finished", done > 0 && done === own.length);
}

/**
 * Shows the way to the first unfinished lesson after the one finished last, or else to any that was skipped, or else
 * to playing. It returns that way if the reader was last at work on this path, and has a lesson left.
 * @param {HTMLElement} path
 * @param {string[]} finished
 */
function showWayOn(path, finished) {
  const ways = allIn(path, "[data-goes-to]");
  const lessons = ways.map((way) => way.dataset.goesTo ?? "");
  const latest = finished.findLast((lesson) => lessons.includes(lesson));
  const after = latest === undefined ? 0 : lessons.indexOf(latest) + 1;
  const open = [...lessons.slice(after), ...lessons].find((lesson) => lesson && !finished.includes(lesson));
  const due = ways[lessons.indexOf(open ?? "")];
  for (const way of ways) way.hidden = way !== due;
  return open && latest === finished.at(-1) && latest ? due : undefined;
}

/** @param {string[]} finished */
function showPaths(finished) {
  const [resumed] = allIn(document, ".path").flatMap((path) => showWayOn(path, finished) ?? []);
  for (const banner of allIn(document, ".courses > .go-on")) {
    banner.hidden = !resumed;
    if (!resumed) continue;
    partOf(banner, "a").setAttribute("href", resumed.getAttribute("href") ?? "");
    partOf(banner, "span").textContent = resumed.closest(".path")?.querySelector("h2")?.textContent ?? "";
    partOf(banner, "bdi").replaceWith(partOf(resumed, "bdi").cloneNode(true));
  }
}

function show() {
  const finished = ticks.read();
  for (const tick of allIn(document, ".tick")) {
    tick.classList.toggle("done", finished.includes(tick.dataset.lesson ?? ""));
  }
  for (const count of allIn(document, "[data-lessons]")) showCount(count, finished);
  showPaths(finished);
  if (box) box.checked = finished.includes(ownLesson);
}

if (box?.parentElement) {
  box.parentElement.hidden = false;
  box.addEventListener("change", () => record(box.checked));
  document.querySelector(".pager [rel=next]")?.addEventListener("click", () => record(true));
}
addEventListener("pageshow", show);
addEventListener("storage", show);
show();
