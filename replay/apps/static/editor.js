// The editor's page: the text, what the engine says of it, and the buttons around it.

const TYPING_PAUSE_MS = 200;
const IN_A_LINK = /^text=(.*)/;

const draft = new Draft();
const sheet = new Sheet(part(".editor-sheet"));
const preview = new Preview();
const review = new Review();
const entry = new Entry((text, isNewDeal) => {
  if (isNewDeal) draft.replace(text);
  putText(draft.edit(text));
});

// The engine's last word, on the `text` that it names. One check runs at a time, and the latest text is next.
let checked = null;
let checking = Promise.resolve();
let typingTimer;
let isNewText = true;

function check({ thorough = false } = {}) {
  clearTimeout(typingTimer);
  return (checking = checking.then(() => checkNow(thorough)));
}

async function checkNow(thorough) {
  const { text } = draft;
  if (checked?.text === text && !thorough) return;
  if (!text.trim()) return showChecked({ text, summary: "" });
  if (text.length > MOST_CHARACTERS) return showChecked({ text, summary: label("too-long") });
  part(".editor-summary").toggleAttribute("data-busy", true);
  let refusal = label("not-checked");
  const reply = await askOrTell({ action: "check", text, thorough }, () => check({ thorough }), (why) => (refusal = why));
  if (text === draft.text) showChecked(reply ? { ...reply, text, thorough } : { summary: refusal });
}

function showChecked(found) {
  const { text, ok = false, is_whole = true, thorough, summary, problems = [], walkthroughs = [], script, deals = [] } = (checked = found);
  const line = part(".editor-summary");
  line.replaceChildren(...withCode(summary).filter(Boolean));
  line.dataset.state = !ok ? "error" : problems.length || !is_whole ? "warning" : "fine";
  line.removeAttribute("data-busy");
  part(".editor-problems").replaceChildren(...problems.map(problemItem));
  part(".editor-unchecked").replaceChildren(...withCode(label(thorough ? "unchecked-still" : "unchecked")));
  part(".editor-unchecked").hidden = is_whole;
  sheet.mark(problems);
  preview.show(walkthroughs, { isNewText: isNewText || text?.trim() === "" });
  if (!isNewText && document.activeElement === sheet.box) preview.followLine(sheet.caretLine);
  isNewText &&= !walkthroughs.length;
  review.offer(text, deals);
  tool("thorough").hidden = !walkthroughs.length || thorough || (is_whole && !deals.length);
  tool("convert").hidden = !script;
  tool("page").hidden = !ok;
}

function problemItem(problem) {
  const { severity, line, file, message, help } = problem;
  const words = [label(severity, { line: inDigits(line) }), file].filter(Boolean).join(" · ");
  const place = element("button", { type: "button", disabled: Boolean(file) }, words);
  place.addEventListener("click", () => (sheet.select(problem), preview.followLine(line)));
  const hints = help.map((hint) => element("small", {}, withCode(hint)));
  return element("li", { "data-severity": severity }, place, " ", element("span", {}, withCode(message)), hints);
}

function onEdited(isKept) {
  notify(isKept ? "" : label("not-kept"));
  tool("earlier").hidden = !draft.earlier;
  part(".editor-outputs").hidden = !draft.text.trim();
  part(".editor-done").replaceChildren();
}

/* Shows the draft, whose text didn't come from the keyboard. */
function putText(isKept) {
  sheet.text = draft.text;
  isNewText = true;
  onEdited(isKept);
}

function loadText(text) {
  if (text.length > MOST_CHARACTERS) return notify(label("too-long"));
  putText(draft.replace(text.replace(/\r\n?/g, "\n")));
  return TOOLS.write();
}

function openLink() {
  if (!IN_A_LINK.test(location.hash.slice(1))) return;
  const [, encoded] = takeFragment().match(IN_A_LINK);
  if (encoded.length > 2 * MOST_CHARACTERS) return notify(label("too-long"));
  const text = unpacked(encoded);
  if (text === null) notify(label("bad-link"));
  else loadText(text);
}

async function openFile(file) {
  if (file.size > 2 * MOST_CHARACTERS) return notify(label("too-long"));
  await file.arrayBuffer().then(decodedText).then(loadText, () => notify(label("bad-file")));
}

function showWay(isTapping) {
  [part(".editor-writing").hidden, part(".editor-tapping").hidden] = [isTapping, !isTapping];
  tool("write").setAttribute("aria-pressed", !isTapping);
  tool("tap").setAttribute("aria-pressed", isTapping);
}

const done = (...words) => part(".editor-done").replaceChildren(...words);

const TOOLS = {
  write: () => (showWay(false), check()),
  tap: () => (showWay(true), entry.open(draft.text)),
  open: () => part("[type=file]").click(),
  earlier: () => (putText(draft.bringBack()), check()),
  convert: () => (loadText(checked.script), sheet.box.focus()),
  thorough: () => (part(".editor-summary").focus(), check({ thorough: true })),
  review: () => review.start(),
  "go-on": () => entry.goOn(),
  back: () => entry.back(),
  afresh: () => (entry.afresh(), entry.open(draft.text), entry.form.querySelector("button").focus()),
  async example() {
    const request = { action: "example", game: entry.form.elements.game.value, seed: freshSeed() };
    const reply = await askOrTell(request, TOOLS.example);
    if (reply) await loadText(reply.text);
  },
  async finish() {
    await TOOLS.write();
    if (review.root.hidden) return sheet.box.focus();
    review.root.querySelector("h2").focus();
    review.root.scrollIntoView();
    await review.start();
  },
  /* This needs no engine, so the text can always be saved. */
  script: () => saveFile("deal.deal", (checked?.text === draft.text && checked.script) || draft.text),
  async page() {
    const reply = await askOrTell({ action: "page", text: draft.text }, TOOLS.page);
    done(...withCode(reply && !reply.has_analysis ? label("no-analysis") : ""));
    if (reply) saveFile("deal.html", reply.page);
  },
  async link() {
    const box = element("input", { readonly: true, dir: "ltr", "aria-label": label("link"), value: `${location.href.split("#")[0]}#text=${packed(draft.text)}` });
    const isCopied = await ifAllowed(() => navigator.clipboard.writeText(box.value).then(() => true, () => false));
    done(label(isCopied ? "copied" : "copy"), box);
    if (!isCopied) box.select();
  },
};

part("").addEventListener("click", async ({ target }) => {
  const pressed = target.closest("[data-editor]");
  if (!pressed || pressed.hasAttribute("aria-busy")) return;
  const waits = ["example", "page", "thorough"].includes(pressed.dataset.editor);
  if (waits) pressed.setAttribute("aria-busy", true);
  await TOOLS[pressed.dataset.editor]?.();
  pressed.removeAttribute("aria-busy");
});
part("[type=file]").addEventListener("change", ({ target }) => target.files[0] && openFile(target.files[0]).then(() => (target.value = "")));
sheet.box.addEventListener("input", () => {
  sheet.redraw();
  onEdited(draft.edit(sheet.text));
  clearTimeout(typingTimer);
  typingTimer = setTimeout(check, TYPING_PAUSE_MS);
});
for (const type of ["click", "keyup"]) {
  sheet.box.addEventListener(type, () => checked?.text === draft.text && preview.followLine(sheet.caretLine));
}
addEventListener("hashchange", openLink);

part("").hidden = false;
if (!transport) waiting.fail(new EngineError("no-engine"));
putText(true);
showChecked({ summary: "" });
openLink();
TOOLS.write();
