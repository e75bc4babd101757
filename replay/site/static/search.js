// Search. The index is loaded when it is first wanted, and is only ever shown as text.
const { assets, root, part: ownPart } = document.documentElement.dataset;
// The index has the form that this very script reads.
const version = new URL(document.currentScript.src).search;
const opener = document.querySelector(".opens-search");
const dialog = document.querySelector(".search");
if (!dialog.showModal) return;
const [input, status, list, more, retry] = ["input", "[role=status]", "ol", ".more", ".retry"].map((part) => dialog.querySelector(part));
const words = dialog.dataset;
const RESULTS_AT_A_TIME = 20;
const SNIPPET = { before: 40, after: 110 };
// The state is "unasked", "loading", "failed" or "ready".
const index = { state: "unasked", sections: [] };
// The results that the list doesn't have yet, each as a function that draws it.
let unlisted = [];

function sectionsOf({ url, title, part, part_title, language, weight, reference_from, sections }) {
  return sections.map(([anchor, heading, text, original = ""], position) => ({
    url: root + url + (anchor && `#${anchor}`),
    title: heading || title,
    trail: [part_title, heading && title].filter(Boolean).join(" · "),
    language,
    text,
    folded: [heading || title, title, text, original].map(fold),
    weight: weight * (anchor ? 1 : 1.5),
    // Reference pages come after all that is for players, except for a reader who is among them.
    tier: position < reference_from ? 0 : part === ownPart && !reference_from ? -1 : 1,
  }));
}

function load() {
  if (index.state === "loading" || index.state === "ready") return;
  index.state = "loading";
  const script = Object.assign(element("script"), { src: `${assets}search.${document.documentElement.lang}.js${version}` });
  // A file that was cut short, or a server's error page, loads as a script and defines nothing.
  script.onload = script.onerror = () => {
    index.sections = window.replaySearchIndex?.flatMap(sectionsOf) ?? [];
    index.state = window.replaySearchIndex ? "ready" : "failed";
    script.remove();
    show();
  };
  document.head.append(script);
  show();
}

function scoreOf(section, patterns) {
  let score = 0;
  let isOwn = false;
  for (const pattern of patterns) {
    const [title, page, text, original] = section.folded.map((part) => part.match(pattern)?.length ?? 0);
    if (!(title || page || text || original)) return 0;
    isOwn ||= title + text + original > 0;
    score += 8 * title + 2 * page + (Math.min(text, 4) || Math.min(original, 1));
  }
  return isOwn ? score * section.weight : 0;
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function marked(tag, text, patterns) {
  const made = element(tag);
  let at = 0;
  for (const [start, end] of matchesIn(text, patterns)) {
    if (start < at) continue;
    made.append(text.slice(at, start), element("mark", text.slice(start, end)));
    at = end;
  }
  made.append(text.slice(at));
  return made;
}

function snippet(text, patterns) {
  const at = matchesIn(text, patterns)[0]?.[0] ?? 0;
  const start = at > SNIPPET.before ? text.lastIndexOf(" ", at - SNIPPET.before) + 1 : 0;
  const end = text.indexOf(" ", at + SNIPPET.after);
  return (start ? "… " : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)} …`);
}

function result({ url, title, trail, language, text }, patterns) {
  const words = [marked("strong", title, patterns), marked("span", snippet(text, patterns), patterns)];
  for (const part of words) Object.assign(part, { lang: language, dir: "auto" });
  return element("li", Object.assign(element("a", element("small", trail), ...words), { href: url }));
}

// A word that the reader's language doesn't explain may be a term from another, with that language's endings.
function patternFor(word) {
  const patterns = words.endings.split("|").map((endings) => patternOf(word, wordsOf(endings)));
  const isIn = (pattern) => index.sections.some((section) => !section.tier && scoreOf(section, [pattern]));
  return patterns.find(isIn) ?? patterns[0];
}

function show() {
  const patterns = wordsOf(input.value).map(patternFor);
  unlisted = index.sections
    .map((section) => ({ section, score: scoreOf(section, patterns) }))
    .filter(({ score }) => score)
    .sort((one, other) => one.section.tier - other.section.tier || other.score - one.score)
    .map(({ section }) => () => result(section, patterns));
  const count = String(unlisted.length).replace(/\d/g, (digit) => words.digits[digit]);
  const outcome = unlisted.length ? `${words.found} ${count}` : words.nothing;
  status.textContent = index.state === "ready" ? (patterns.length ? outcome : "") : words[index.state];
  retry.hidden = index.state !== "failed";
  list.replaceChildren();
  listMore();
}

// Returns the first of the results that it adds.
function listMore() {
  const added = unlisted.splice(0, RESULTS_AT_A_TIME).map((draw) => draw());
  list.append(...added);
  more.hidden = !unlisted.length;
  return added[0];
}

function open() {
  load();
  dialog.showModal();
  input.select();
}

opener.hidden = false;
opener.addEventListener("click", open);
input.addEventListener("input", show);
more.addEventListener("click", () => listMore().firstChild.focus());
retry.addEventListener("click", () => {
  input.focus();
  load();
});
dialog.addEventListener("click", ({ target }) => (target === dialog || target.closest("a")) && dialog.close());
dialog.addEventListener("keydown", (event) => {
  const stops = [input, ...list.querySelectorAll("a"), ...[more, retry].filter((button) => !button.hidden)];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) stops[stops.indexOf(event.target) + step]?.focus();
  else if (event.key === "Enter" && event.target === input) stops[1]?.click();
  else if (event.key === "Escape") dialog.close();
  else return;
  event.preventDefault();
});
addEventListener("keydown", (event) => {
  if (event.key !== "k" || !(event.ctrlKey || event.metaKey) || dialog.open) return;
  event.preventDefault();
  open();
});
