// The editor's page: the text, what the engine says of it, and the buttons around it.

/** @import { CheckReply } from "#protocol" */
/** @import { Problem } from "older-scripts" */
import { element, ifAllowed, Preview, Sheet } from "older-scripts";
import { EngineError, freshSeed, HAS_ENGINE } from "../engine.mjs";
import { label, withCode } from "../page.mjs";
import { fragmentWith, packed, saveFile, takeFragment, textIn } from "../sharing.mjs";
import { Draft } from "./draft.mjs";
import { Entry } from "./entry.mjs";
import { askOrTell, notify, part, tool, waiting } from "./parts.mjs";
import { Reviewing } from "./reviewing.mjs";

const TYPING_PAUSE_MS = 200;
const MOST_CHARACTERS = 400_000;
// In base 64 they must still fit in a request.
const MOST_BYTES = 360_000;

const draft = new Draft();
const sheet = new Sheet(part(".editor-sheet"));
const preview = new Preview();
const reviewing = new Reviewing();
const entry = new Entry((text, isNewDeal) => {
  if (isNewDeal) draft.replace(text, true);
  else draft.edit(text);
  putText();
});
const files = /** @type {HTMLInputElement} */ (part("[type=file]"));

/** @typedef {Partial<CheckReply> & { summary: string, text?: string, thorough?: boolean }} Checked */
/** The engine's last word, on the `text` that it names. @type {Checked} */
let checked = { summary: "" };
// One check runs at a time, and the latest text is next.
let checking = Promise.resolve();
let typingTimer = 0;
let isNewText = true;

function check(thorough = false) {
  clearTimeout(typingTimer);
  checking = checking.then(() => checkNow(thorough));
  return checking;
}

/** @param {boolean} thorough */
async function checkNow(thorough) {
  const { text } = draft;
  if (checked.text === text && !thorough) return;
  if (!text.trim()) return showChecked({ text, summary: "" });
  if (text.length > MOST_CHARACTERS) return showChecked({ text, summary: label("too-long") });
  part(".editor-summary").toggleAttribute("data-busy", true);
  let refusal = label("not-checked");
  const onRefusal = (/** @type {string} */ why) => (refusal = why);
  const reply = await askOrTell({ action: "check", text, thorough }, () => check(thorough), onRefusal);
  if (text === draft.text) showChecked(reply ? { ...reply, text, thorough } : { summary: refusal });
}

/** @param {Checked} found */
function showChecked(found) {
  const { text, ok = false, is_whole = true, thorough, summary, walkthroughs = [], script, deals = [] } = found;
  const [problems, line] = [/** @type {Problem[]} */ (found.problems ?? []), part(".editor-summary")];
  checked = found;
  line.replaceChildren(...withCode(summary));
  line.dataset.state = !ok ? "error" : problems.length || !is_whole ? "warning" : "fine";
  line.removeAttribute("data-busy");
  part(".editor-problems").replaceChildren(...problems.map(problemItem));
  part(".editor-unchecked").replaceChildren(...withCode(label(thorough ? "unchecked-still" : "unchecked")));
  part(".editor-unchecked").hidden = is_whole || !walkthroughs.length;
  sheet.mark(problems);
  preview.show(walkthroughs, { isNewText: isNewText || text?.trim() === "" });
  if (!isNewText && document.activeElement === sheet.box) preview.followLine(sheet.caretLine);
  isNewText &&= !walkthroughs.length;
  reviewing.offer(text ?? "", deals);
  tool("thorough").hidden = thorough || (is_whole && !deals.length);
  tool("convert").hidden = !script;
  tool("page").hidden = !ok || !walkthroughs.length;
}

/** @param {Problem} problem */
function problemItem(problem) {
  const { severity, line, file, message, help } = problem;
  const words = [label(severity, { line }), file].filter(Boolean).join(" · ");
  const place = element("button", { type: "button", disabled: Boolean(file) }, words);
  place.addEventListener("click", () => {
    sheet.select(problem);
    preview.followLine(line);
  });
  const hints = help.map((hint) => element("small", {}, withCode(hint)));
  return element("li", { "data-severity": severity }, place, " ", element("span", {}, withCode(message)), hints);
}

function onEdited() {
  notify(draft.store.isKept ? "" : label("not-kept"));
  tool("earlier").hidden = !draft.earlier.length;
  part(".editor-outputs").hidden = !draft.text.trim();
  part(".editor-done").replaceChildren();
}

/** Show the draft, whose text didn't come from the keyboard. */
function putText() {
  sheet.text = draft.text;
  isNewText = true;
  onEdited();
}

/** @param {string} text */
async function loadText(text) {
  if (text.length > MOST_CHARACTERS) return notify(label("too-long"));
  draft.replace(text.replace(/\r\n?/g, "\n"));
  putText();
  await write();
}

function openLink() {
  if (!/^#(text|length)=/.test(location.hash)) return;
  const text = textIn(new URLSearchParams(takeFragment()), "text");
  if (text === null) notify(label("bad-link"));
  else loadText(text);
}

/** @param {File} file */
async function openFile(file) {
  if (file.size > MOST_BYTES) return notify(label("too-long"));
  const base64 = packed(new Uint8Array(await file.arrayBuffer()));
  const text = await askOrTell({ action: "read-file", base64 }, () => openFile(file));
  if (text !== null) await loadText(text);
}

/** @param {boolean} isTapping */
function showWay(isTapping) {
  [part(".editor-writing").hidden, part(".editor-tapping").hidden] = [isTapping, !isTapping];
  [tool("write").ariaPressed, tool("tap").ariaPressed] = [String(!isTapping), String(isTapping)];
}

function write() {
  showWay(false);
  return check();
}

/** @type {Record<string, () => unknown>} */
const TOOLS = {
  write,
  tap() {
    showWay(true);
    entry.open(draft.text);
  },
  open: () => files.click(),
  earlier() {
    draft.bringBack();
    putText();
    check();
  },
  convert() {
    loadText(checked.script ?? draft.text);
    sheet.box.focus();
  },
  thorough() {
    part(".editor-summary").focus();
    return check(true);
  },
  review: () => reviewing.start(),
  "go-on": () => entry.askAboutText("tap"),
  correct: () => entry.askAboutText("correct"),
  back: () => entry.back(),
  afresh: () => entry.afresh(),
  async example() {
    const text = await askOrTell({ action: "example", game: entry.game().id, seed: freshSeed() }, TOOLS.example);
    if (text !== null) await loadText(text);
  },
  async finish() {
    await write();
    if (reviewing.root.hidden) return sheet.box.focus();
    part(".editor-review h2").focus();
    reviewing.root.scrollIntoView();
    await reviewing.start();
  },
  // This needs no engine, so the text can always be saved.
  script: () => saveFile("deal.deal", (checked.text === draft.text && checked.script) || draft.text),
  async page() {
    const reply = await askOrTell({ action: "page", text: draft.text }, TOOLS.page);
    part(".editor-done").replaceChildren(...withCode(reply && !reply.has_analysis ? label("no-analysis") : ""));
    if (reply) saveFile("deal.html", reply.page);
  },
  async link() {
    const value = location.href.split("#")[0] + fragmentWith("text", draft.text);
    const box = element("input", { readonly: true, dir: "ltr", "aria-label": label("link"), value });
    const isCopied = await ifAllowed(() => navigator.clipboard.writeText(value))?.then(
      () => true,
      () => false,
    );
    part(".editor-done").replaceChildren(label(isCopied ? "copied" : "copy"), box);
    if (!isCopied) box.select();
  },
};

part("").addEventListener("click", async ({ target }) => {
  const pressed = /** @type {Element} */ (target).closest("[data-editor]");
  const action = pressed?.getAttribute("data-editor");
  if (!pressed || !action || pressed.ariaBusy) return;
  if (["example", "page", "thorough"].includes(action)) pressed.ariaBusy = "true";
  await TOOLS[action]();
  pressed.ariaBusy = null;
});
files.addEventListener("change", async () => {
  if (files.files?.length) await openFile(files.files[0]);
  files.value = "";
});
sheet.box.addEventListener("input", () => {
  sheet.redraw();
  draft.edit(sheet.text);
  onEdited();
  clearTimeout(typingTimer);
  typingTimer = setTimeout(() => check(), TYPING_PAUSE_MS);
});
for (const type of ["click", "keyup"]) {
  sheet.box.addEventListener(type, () => checked.text === draft.text && preview.followLine(sheet.caretLine));
}
addEventListener("hashchange", openLink);

part("").hidden = false;
if (!HAS_ENGINE) waiting.fail(new EngineError("no-engine"));
putText();
showChecked(checked);
openLink();
write();
