// Keeps the reader's place across a change of language and a reload. Anchors differ by language and an edit moves the
// text, so a place is counted: so many headings down, then so many blocks, and then a part of that block.
const KEY = "replay:place";
const blocks = [...document.querySelectorAll(".prose > *")];
const headings = blocks.filter((block) => block.matches("h2[id], h3[id], h4[id]"));
const answers = [...document.querySelectorAll(".prose details:not(.rp *)")];
const tabs = [...document.querySelectorAll(".prose .tabs > input")];
let isSwitching = false;

// As much of the place as an address can say, which is all that a new tab gets.
function anchor() {
  // A walkthrough keeps its step in the address, and has the same name in every language.
  const table = document.getElementById(location.hash.match(/^#(deal\d+)\b/)?.[1]);
  const box = table?.closest("details:not([open])") ? null : table?.getBoundingClientRect();
  if (box && (scrollY < innerHeight / 4 || (box.bottom > 0 && box.top < innerHeight))) return location.hash;
  const passed = headings.filter((heading) => heading.getBoundingClientRect().top < innerHeight / 3).length;
  return passed && scrollY ? `#section:${passed}` : "";
}

// The blocks from one heading to the next. Section 0 is what comes before the first.
function blocksOf(section) {
  const [start, end] = [section - 1, section].map((number) => blocks.indexOf(headings[number]));
  return section > headings.length ? [] : blocks.slice(Math.max(start, 0), end < 0 ? undefined : end);
}

function here() {
  const open = answers.map((answer) => answer.open);
  const first = blocks.find((block) => block.getBoundingClientRect().bottom > 0) ?? blocks[blocks.length - 1];
  const { top, height } = first.getBoundingClientRect();
  const section = headings.filter((heading) => blocks.indexOf(heading) <= blocks.indexOf(first)).length;
  return { open, section, block: blocksOf(section).indexOf(first), gap: Math.max(top, 0), part: Math.max(-top / height, 0) };
}

function goTo({ open, section, block, gap, part }) {
  answers.forEach((answer, number) => (answer.open = open[number]));
  const box = blocksOf(section).slice(0, block + 1).pop()?.getBoundingClientRect();
  if (box) scrollBy(0, box.top + part * box.height - gap);
}

// What the reader has done on the page: the tabs chosen, and each walkthrough's bookmark.
function doings() {
  const bookmarks = {};
  for (const table of document.querySelectorAll(".rp-live")) {
    table.dispatchEvent(new CustomEvent("rp-mark", { detail: (bookmarks[table.id] = {}) }));
  }
  return { chosen: tabs.map((tab) => tab.checked), bookmarks };
}

function redo({ chosen = [], bookmarks = {} }) {
  tabs.forEach((tab, number) => chosen[number] && (tab.checked = true));
  for (const [id, detail] of Object.entries(bookmarks)) document.getElementById(id)?.dispatchEvent(new CustomEvent("rp-resume", { detail }));
}

// It is kept for one page only: this one again, or its twin in another language.
function keep(link) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ path: link.pathname, isSwitching, place: { ...here(), ...doings() } }));
  } catch {
    // Storage is switched off, and the address still has the section.
  }
}

function kept() {
  try {
    const { path, isSwitching, place } = JSON.parse(sessionStorage.getItem(KEY));
    sessionStorage.removeItem(KEY);
    const isWanted = isSwitching || performance.getEntriesByType("navigation")[0].type === "reload";
    return path === location.pathname && isWanted ? place : null;
  } catch {
    return null;
  }
}

for (const link of document.querySelectorAll("[data-twin]")) {
  link.addEventListener("click", (event) => {
    if (link.matches("[aria-current]")) return event.preventDefault();
    link.href = link.href.split("#")[0] + anchor();
    isSwitching = !(event.ctrlKey || event.metaKey || event.shiftKey);
    keep(link);
  });
}
addEventListener("pageshow", () => (isSwitching = false));
addEventListener("pagehide", () => isSwitching || keep(location));

const heading = headings[location.hash.match(/^#section:(\d+)$/)?.[1] - 1];
if (heading) location.replace(`#${heading.id}`);

const place = kept();
if (place) {
  redo(place);
  goTo(place);
  // Until the page has loaded, pictures move the text, and the browser may scroll to a place of its own choosing.
  addEventListener("load", () => requestAnimationFrame(() => goTo(place)));
}
