// The Play page: how a game is begun, kept, shared and left.

// A game from a link or a lesson is kept apart, so that following a link never costs the reader a match.
const SLOTS = ["own", "visit"];

const page = document.querySelector(".play");
const menu = page.querySelector(".play-menu");
const setup = new Setup(page.querySelector(".play-setup"), (request) => begin("own", () => request));
const game = new Game(page.querySelector(".play-table"), onReply);
let slot = null;
let beginning = null;

/* `prepare` gives the request, perhaps after fetching what it needs. */
async function begin(into, prepare) {
  const mine = (beginning = {});
  setup.waiting.clear();
  try {
    const request = await prepare();
    const reply = await setup.waiting.ask(request);
    if (mine !== beginning) return;
    sitAt(into);
    game.take(reply, request.action);
    toTheTopOf(game.root);
  } catch (error) {
    if (mine === beginning) setup.waiting.fail(error, () => begin(into, prepare));
  }
}

/* At the table of one of the slots, or at the form. The tab remembers which, for a reload or a change of language. */
function sitAt(chosen) {
  slot = chosen;
  keep("play-slot", slot, "sessionStorage");
  game.interrupt();
  game.root.hidden = !slot;
  setup.form.hidden = Boolean(slot);
  document.body.classList.toggle("at-table", Boolean(slot));
  const saved = (each) => {
    const title = kept(`play-${each}`)?.title;
    return typeof title === "string" ? [button("resume", [element("b", {}, label(`resume-${each}`)), element("span", {}, title)], { value: each })] : [];
  };
  page.querySelector(".play-saved").replaceChildren(...SLOTS.flatMap(saved));
}

function resume(from) {
  const { script, seat } = kept(`play-${from}`) ?? {};
  if (script) begin(from, () => ({ action: "take-up", script, seat }));
}

function onReply({ script, seat, heading }) {
  const { phrases } = game;
  const [name, deal] = [heading.game, heading.deal].map((phrase) => element("span", {}, phrases.say(phrase)));
  const title = [name.textContent, deal.textContent].filter(Boolean).join(" · ");
  page.querySelector(".play-heading").replaceChildren(...(heading.totals ? [deal, element("span", { class: "play-totals" }, standing(heading, seat, phrases))] : [name]));
  page.querySelector(".play-unkept").hidden = keep(`play-${slot}`, { script, seat, title });
}

function sharedGame(fields) {
  const script = unpacked(fields.get("script"));
  if (!script) throw new EngineError("bad-link");
  return { action: "take-up", script, seat: Number(fields.get("seat")) };
}

/* The lesson's page has a file beside it, with a script and a position for each step of its walkthroughs. */
async function lessonStep(fields) {
  const path = (fields.get("from") ?? "").split("/");
  if (path.some((part) => !part || part.startsWith("."))) throw new EngineError("bad-link");
  const address = `${document.documentElement.dataset.assets}steps/${path.map(encodeURIComponent).join("/")}.json`;
  const response = await fetch(address).catch(() => null);
  if (!response) throw new EngineError(location.protocol === "file:" ? "from-disk" : "no-lesson");
  const { scripts, steps } = await response.json().catch(() => ({}));
  if (steps?.[fields.get("step")] === null) throw new EngineError("no-hands");
  if (!Array.isArray(steps?.[fields.get("step")])) throw new EngineError("bad-link");
  const [index, position, seat] = steps[fields.get("step")];
  return { action: "take-up", script: scripts[index], position, seat };
}

/* Whether the address had anything to say. */
function followLink() {
  const fragment = location.hash.startsWith("#site:") ? "" : takeFragment();
  const [fields, id] = [new URLSearchParams(fragment), ifAllowed(() => decodeURIComponent(fragment))];
  if (!fields.has("script") && !fields.has("step") && !gameCalled(id)) return false;
  sitAt(null);
  if (gameCalled(id)) setup.choose(id);
  else begin("visit", () => (fields.has("script") ? sharedGame(fields) : lessonStep(fields)));
  return true;
}

function openMenu() {
  const { heading, this_deal: script, seat, table } = game.reply;
  const part = (selector) => menu.querySelector(selector);
  part("h2").replaceChildren(...game.phrases.say(heading.game));
  part(".play-link").value = location.href.split("#")[0] + gameFragment(script, seat);
  part(".play-link").hidden = true;
  part("[data-do=share]").textContent = label("share");
  part("[data-do=save-match]").hidden = game.reply.script === script;
  part(".play-sheet").replaceChildren(heading.totals ? scoreSheet(heading, game.phrases) : "");
  part(".play-sheet").hidden = !heading.totals;
  part("[name=pack]").parentNode.hidden = table.packs.length < 2;
  part("[name=pack]").value = game.phrases.pack;
  menu.showModal();
}

/* The link is shown too, since a browser may refuse to copy it. */
function share(control) {
  const field = menu.querySelector(".play-link");
  field.hidden = false;
  field.select();
  navigator.clipboard?.writeText(field.value).then(() => (control.textContent = label("copied")), () => {});
}

function thenToTheTop(action) {
  return (control) => {
    action(control);
    toTheTopOf(game.root);
  };
}

onPress(page, {
  resume: ({ value }) => resume(value),
  tap: (card) => game.tap(card),
  choose: ({ value }) => game.choose(value),
  unchoose: () => game.rest(),
  exchange: () => game.exchange(),
  hint: () => game.hint(),
  back: () => game.request("take-back"),
  "go-on": () => game.goOn(),
  "let-go": () => game.request("computer-move", { level: PREFERENCES.level }),
  "next-deal": thenToTheTop(() => game.request("next-deal", { seed: freshSeed() })),
  look: thenToTheTop(({ value }) => game.look(Number(value))),
  review: () => game.review.bringIntoSight(),
  result() {
    game.showResult();
    game.review.bringIntoSight();
  },
  again: thenToTheTop(({ value }) => game.request("take-up", { position: Number(value) })),
  menu: openMenu,
  share,
  "save-deal": () => saveFile(`${game.reply.heading.id}.deal`, game.reply.this_deal),
  "save-match": () => saveFile(`${game.reply.heading.id}-match.deal`, game.reply.script),
  leave() {
    menu.close();
    sitAt(null);
    setup.fields.game.focus();
  },
});
menu.addEventListener("click", ({ target }) => target === menu && menu.close());
menu.querySelector("[name=pack]").addEventListener("change", ({ target }) => {
  ifAllowed(() => localStorage.setItem(PACK_KEY, target.value));
  game.request("take-up");
});
addEventListener("hashchange", followLink);

wirePreferences(page);
setup.changed("span");
const slotBefore = kept("play-slot", "sessionStorage");
if (!followLink()) {
  sitAt(null);
  if (SLOTS.includes(slotBefore)) resume(slotBefore);
}
