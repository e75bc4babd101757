// The page of drills. The address says which is open, as in "#bela.points", so links and the Back button work.

/** @import { Actions } from "../pressing.mjs" */
import { element, ifAllowed } from "older-scripts";
import { Felt } from "../felt.mjs";
import { APP, find, gameCalled, label, offerGames } from "../page.mjs";
import { onPress } from "../pressing.mjs";
import { Store } from "../store.mjs";
import { Waiting } from "../waiting.mjs";
import { evidenceOf } from "./evidence.mjs";
import { MistakeDrill, mistakesInWords } from "./mistake-drill.mjs";
import { marksOf, record, totalOf } from "./record.mjs";
import { SkillDrill } from "./skill-drill.mjs";

const page = find(document, ".drills");
const [list, table] = [find(page, ".drill-list"), find(page, ".felt")];
const games = /** @type {HTMLSelectElement} */ (find(page, "[name=game]"));
const chosenGame = offerGames(games);
const lastGame = new Store("drills-game", /** @type {string} */ (""));
const felt = new Felt(table);
const [waitingAtList, waitingAtTable] = [list, table].map((root) => new Waiting(find(root, ".app-status")));

/** @type {SkillDrill | MistakeDrill | null} */
let drill = null;
/** The drill whose next question is on its way. @type {unknown} */
let awaited = null;
// Each question adds the actions that answer it.
/** @type {Actions} */
const actions = { next: nextQuestion, list: () => (location.hash = "") };

function listDrills() {
  /** @type {(name: string, title: string, about: string, ...progress: (Node | string)[]) => HTMLElement} */
  const entry = (name, title, about, ...progress) => {
    const words = [
      element("b", {}, title),
      element("span", {}, about),
      element("span", { class: "drill-progress" }, progress),
    ];
    return element("li", {}, element("a", { href: `#${name}` }, words));
  };
  const skills = chosenGame().skills.map((skill) => {
    const name = `${games.value}.${skill}`;
    return entry(name, label(`skill.${skill}`), label(`about.${skill}`), marksOf(name), totalOf(name));
  });
  const own = APP.apps.includes("play")
    ? entry("mistakes", label("mistakes"), label("about.mistakes"), mistakesInWords())
    : "";
  find(list, "ul").replaceChildren(own, ...skills);
}

/** @param {HTMLElement} shown */
function show(shown) {
  [list.hidden, table.hidden] = [shown !== list, shown !== table];
  document.body.classList.toggle("at-table", shown === table);
}

function followAddress() {
  if (location.hash.startsWith("#site:")) return;
  const [, id, skill] = ifAllowed(() => decodeURIComponent(location.hash).match(/^#(.+)\.(\w+)$/)) ?? [];
  drill = location.hash === "#mistakes" ? new MistakeDrill(waitingAtTable) : null;
  if (gameCalled(id)?.skills.includes(skill)) {
    drill = new SkillDrill(id, skill);
    games.value = id;
    lastGame.set(id);
  }
  listDrills();
  show(list);
  waitingAtList.clear();
  nextQuestion();
}

async function nextQuestion() {
  const [mine, waiting] = [drill, table.hidden ? waitingAtList : waitingAtTable];
  if (!mine || mine === awaited) return;
  awaited = mine;
  waiting.clear();
  try {
    const reply = await mine.next(waiting);
    if (mine !== drill) return;
    if (!reply) return location.replace("#");
    const drawProgress = () => {
      find(table, ".drill-heading").replaceChildren(...mine.heading);
      find(table, ".app-unkept").hidden = record.isKept;
    };
    show(table);
    drawProgress();
    find(table, ".drill-evidence").replaceChildren(...evidenceOf(reply));
    Object.assign(actions, mine.pose(reply, felt, drawProgress));
    find(table, ".felt-panel").scrollTop = 0;
  } catch (error) {
    if (mine === drill) waiting.fail(error, nextQuestion);
  } finally {
    if (awaited === mine) awaited = null;
  }
}

onPress(table, actions);
games.addEventListener("change", () => {
  lastGame.set(games.value);
  listDrills();
});
addEventListener("hashchange", followAddress);

if (gameCalled(lastGame.value)) games.value = lastGame.value;
followAddress();
