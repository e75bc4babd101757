// The page of drills. The address says which is open, as in `#bela.points`, so links and the Back button work.

const page = document.querySelector(".drills");
const [list, table, games] = [".drill-list", ".drill-table", "[name=game]"].map((selector) => page.querySelector(selector));
const board = new Board(table);
const record = new Record();
const [waitingAtList, waitingAtTable] = [list, table].map((root) => new Waiting(root.querySelector(".app-status")));
// The open drill: its `game` and `skill`, its `question`, and the reply that is `coming` for the next one.
let drill = null;

function listSkills() {
  const entry = (skill) => {
    const name = `${games.value}.${skill}`;
    const progress = element("span", { class: "drill-progress" }, record.marks(name), record.total(name));
    return element("li", {}, element("a", { href: `#${name}` }, element("b", {}, label(`skill.${skill}`)), element("span", {}, label(`about.${skill}`)), progress));
  };
  list.querySelector("ul").replaceChildren(...gameCalled(games.value).skills.map(entry));
}

function show(shown) {
  [list.hidden, table.hidden] = [shown !== list, shown !== table];
  document.body.classList.toggle("at-table", shown === table);
}

function followAddress() {
  if (location.hash.startsWith("#site:")) return;
  const [, id, skill] = ifAllowed(() => decodeURIComponent(location.hash).match(/^#(.+)\.(\w+)$/)) ?? [];
  const isDrill = gameCalled(id)?.skills.includes(skill);
  drill = isDrill ? { game: id, skill, name: `${id}.${skill}` } : null;
  if (isDrill) keep("drills-game", (games.value = id));
  listSkills();
  show(list);
  waitingAtList.clear();
  if (drill) nextQuestion();
}

/* While the reader thinks about one question, the engine finds the next. */
async function nextQuestion() {
  const [mine, waiting] = [drill, table.hidden ? waitingAtList : waitingAtTable];
  if (mine.isWaiting) return;
  const request = () => ({ action: "drill", game: mine.game, skill: mine.skill, seed: freshSeed() });
  mine.isWaiting = true;
  waiting.clear();
  try {
    const reply = (mine.coming && (await waiting.awaiting(() => mine.coming))) || (await waiting.ask(request()));
    if (mine !== drill) return;
    show(table);
    drawProgress();
    mine.question = new Question(table, board, reply, mine.skill, countAnswer);
    mine.coming = ask(request()).catch(() => null);
    toTheTopOf(table);
  } catch (error) {
    mine.coming = null;
    if (mine === drill) waiting.fail(error, nextQuestion);
  } finally {
    mine.isWaiting = false;
  }
}

function countAnswer(isRight) {
  page.querySelector(".drill-unkept").hidden = record.add(drill.name, isRight);
  drawProgress();
}

function drawProgress() {
  table.querySelector(".drill-heading").replaceChildren(element("span", {}, label(`skill.${drill.skill}`)), record.marks(drill.name));
}

onPress(table, {
  tap: (card) => drill.question.tap(card.dataset.card),
  choose: ({ value }) => drill.question.choose(value),
  check: () => drill.question.check(),
  hint: () => drill.question.hint(),
  next: nextQuestion,
  list: () => (location.hash = ""),
});
games.addEventListener("change", () => {
  keep("drills-game", games.value);
  listSkills();
});
addEventListener("hashchange", followAddress);

fillWithGames(games);
if (gameCalled(kept("drills-game"))) games.value = kept("drills-game");
followAddress();
