// The Play page: how a game is begun, taken up again and left.

/** @import { Request } from "#protocol" */
/** @import { SavedGame } from "./saved.mjs" */
import { button, element, ifAllowed } from "older-scripts";
import { openDrawer } from "../drawer.mjs";
import { freshSeed } from "../engine.mjs";
import { dueMistakes } from "../mistakes.mjs";
import { APP, find, gameCalled, label } from "../page.mjs";
import { onPress } from "../pressing.mjs";
import { takeFragment } from "../sharing.mjs";
import { Store } from "../store.mjs";
import { turnActions } from "../turn.mjs";
import { dealInLink } from "./links.mjs";
import { openLastTrick, openMenu } from "./menu.mjs";
import { OwnSeat } from "./own-seat.mjs";
import { SAVED, savedIn } from "./saved.mjs";
import { scoreSheet } from "./scores.mjs";
import { Setup, showPreferences } from "./setup.mjs";

const page = find(document, ".play");
const setup = new Setup(find(page, ".play-setup"));
const ownSeat = new OwnSeat(find(page, ".felt"), resume);
// The tab remembers where it sits, for a reload or a change of language.
const slotInUse = new Store("play-slot", /** @type {string} */ (""), "sessionStorage");
let opening = {};

/**
 * Open a game, and sit down to it.
 * @param {SavedGame} saved
 * @param {() => Promise<Request & { action: "start" | "take-up" }>} prepare It is called again for each try.
 * @param {{ resumes?: boolean, from?: string }} options
 */
async function open(saved, prepare, { resumes = false, from = "" } = {}) {
  const [mine, { waiting }] = [{}, ownSeat.root.hidden ? setup : ownSeat];
  opening = mine;
  waiting.clear();
  try {
    const request = await prepare();
    const reply = await waiting.ask(request);
    if (mine !== opening) return;
    saved.known = resumes ? (request.script ?? "") : null;
    if (!resumes) saved.keep(reply, { since: reply.position, from });
    sitAt(saved);
    ownSeat.begin(saved, reply);
  } catch (error) {
    if (mine === opening)
      waiting.fail(error, () =>
        saved === SAVED.own && !resumes ? setup.form.requestSubmit() : open(saved, prepare, { resumes, from }),
      );
  }
}

/** @param {SavedGame | undefined} saved */
function resume(saved) {
  if (!saved?.value.script) return sitAt(null);
  const prepare = async () => ({
    action: /** @type {const} */ ("take-up"),
    script: saved.value.script,
    seat: saved.value.seat,
  });
  open(saved, prepare, { resumes: true });
}

/** A match that isn't over is given up only with the reader's consent. */
function start() {
  const begin = () => open(SAVED.own, async () => ({ action: "start", ...setup.request }));
  if (!SAVED.own.isUnfinishedMatch) return void begin();
  const choices = [button("keep", label("keep-match"), { class: "rp-primary" }), button("give-up", label("give-up"))];
  const warning = element("p", {}, label("unfinished", { title: SAVED.own.value.title }));
  const drawer = openDrawer(label("new-game"), warning, element("p", { class: "app-choices" }, choices));
  drawer.addEventListener("click", ({ target }) => choices.some((it) => it === target) && drawer.close());
  onPress(drawer, { keep: () => resume(SAVED.own), "give-up": begin });
}

/**
 * Play a deal that is over once more, from one of its positions, and leave its game as it is.
 * @param {number} position
 */
function practise(position) {
  const { reply, saved } = ownSeat;
  const from = saved === SAVED.practice ? saved.value.from : saved.slot;
  open(SAVED.practice, async () => ({ action: "take-up", script: reply.this_deal, seat: reply.seat, position }), {
    from,
  });
}

/**
 * Show the table of a game, or without one the form.
 * @param {SavedGame | null} saved
 */
function sitAt(saved) {
  slotInUse.set(saved?.slot ?? "");
  ownSeat.interrupt();
  [ownSeat.root.hidden, setup.form.hidden] = [!saved, Boolean(saved)];
  document.body.classList.toggle("at-table", Boolean(saved));
  // The page is back at its top without having scrolled there.
  document.querySelector(".masthead")?.classList.remove("away");
  const entry = (/** @type {string} */ name, /** @type {string} */ about) => [
    element("b", {}, name),
    element("span", {}, about),
  ];
  const games = [SAVED.own, SAVED.visit].filter(({ value }) => value.title);
  const count = APP.apps.includes("drills") ? dueMistakes().length : 0;
  find(page, ".play-saved").replaceChildren(
    ...games.map(({ slot, value }) =>
      button("resume", entry(label(`resume-${value.isOver ? "over" : slot}`), value.title), { value: slot }),
    ),
    count
      ? element("a", { href: "drills.html#mistakes" }, entry(label("mistakes"), label("mistakes-due", { count })))
      : "",
  );
  showPreferences(setup.form);
}

function leave() {
  sitAt(null);
  setup.menus.game.focus();
}

/** Act on the address, and say whether it had anything to act on. */
function followLink() {
  const fragment = location.hash.startsWith("#site:") ? "" : takeFragment();
  const [fields, game] = [new URLSearchParams(fragment), gameCalled(ifAllowed(() => decodeURIComponent(fragment)))];
  if (!game && !["length", "seat", "script", "from"].some((name) => fields.has(name))) return false;
  sitAt(null);
  if (game) setup.choose(game.id);
  else open(SAVED.visit, async () => ({ action: "take-up", ...(await dealInLink(fields)) }));
  return true;
}

onPress(page, {
  ...turnActions(() => ownSeat.turn),
  resume: ({ value }) => resume(savedIn(value)),
  hint: () => ownSeat.hint(),
  back: () => ownSeat.request("take-back"),
  "go-on": () => ownSeat.goOn(),
  "next-deal": () => ownSeat.request("next-deal", { seed: freshSeed() }),
  again: ({ value }) => practise(Number(value)),
  "end-practice": () => resume(savedIn(SAVED.practice.value.from)),
  log: () => openDrawer(label("log"), ownSeat.log),
  "last-trick": () => openLastTrick(ownSeat.reply),
  sheet() {
    const { standing, table } = ownSeat.reply;
    if (standing) openDrawer(label("sheet"), scoreSheet(standing, table));
  },
  menu: () => openMenu(ownSeat, leave),
  leave,
});
setup.form.addEventListener("submit", (event) => {
  event.preventDefault();
  start();
});
addEventListener("hashchange", followLink);
addEventListener("storage", () => !ownSeat.root.hidden && ownSeat.saved.isStale && ownSeat.giveWay());

const slotBefore = savedIn(slotInUse.value);
if (!followLink()) {
  sitAt(null);
  resume(slotBefore);
}
