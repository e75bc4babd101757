// What is shown when a deal is over: its score, the end of the match, the luck and the review.

/** @import { ResultData, ScreenReply } from "#protocol" */
/** @import { Luck } from "./luck.mjs" */
/** @import { SavedGame } from "./saved.mjs" */
import { button, element } from "older-scripts";
import { ruleNote } from "../advice.mjs";
import { board, phrasesOf } from "../board.mjs";
import { ask } from "../engine.mjs";
import { noteMistake } from "../mistakes.mjs";
import { APP, label } from "../page.mjs";
import { isMistake, Review } from "../review.mjs";
import { preferences } from "../turn.mjs";
import { dealScore, scoreSheet } from "./scores.mjs";

/**
 * Unless the coach has noted the mistakes already, the review goes on after the reader has left it.
 * @param {SavedGame} saved
 * @param {ScreenReply} reply
 * @param {number[]} positions
 * @param {() => Promise<void>} whenIdle
 */
function reviewOf(saved, { this_deal: script, seat }, positions, whenIdle) {
  const drill = element("p", { hidden: true }, element("a", { href: "drills.html#mistakes" }, label("to-mistakes")));
  const askAbout = async (/** @type {number} */ at) => {
    await whenIdle();
    const reviewed = await ask({ action: "review", script, seat, at });
    if (isMistake(reviewed) && saved.slot !== "practice") {
      noteMistake(script, seat, at);
      drill.hidden = !APP.apps.includes("drills");
    }
    review.isStopped = !review.root.isConnected && preferences.value.coach === "on";
    return reviewed;
  };
  const review = new Review(positions, askAbout, true);
  review.run();
  return element("section", {}, element("h2", {}, label("review")), review.root, drill);
}

/**
 * Only the reader's own moves are reviewed, and not those that came with a lesson or a link.
 * @param {SavedGame} saved
 * @param {ScreenReply} reply
 * @param {ResultData} result
 * @param {Luck} luck
 */
export function resultOf(saved, reply, result, luck) {
  const { table, frame, standing, position } = reply;
  const [phrases, { since }] = [phrasesOf(table), saved.value];
  const isPractice = saved.slot === "practice";
  const endsMatch = result.match !== null && !isPractice;
  const positions = result.to_review.filter((at) => at >= since);
  const isCompared = !isPractice && positions.length > 0;
  const hands = element(
    "details",
    { class: "rp-more" },
    element("summary", {}, label("all-hands")),
    board(table, frame),
  );
  const body = element(
    "div",
    { class: "play-result", tabindex: 0, role: "group", "aria-label": label("result") },
    endsMatch && element("h2", { class: "play-winner" }, phrases.say(result.match)),
    endsMatch && standing && scoreSheet(standing, table),
    element("h2", {}, phrases.say(result.headline)),
    dealScore(result, phrases),
    element("p", {}, phrases.say(result.words)),
    result.rules.map((rule) => ruleNote(rule, phrases)),
    hands,
    isCompared && result.score && luck.compare(saved, reply, result.score),
    since < position && reviewOf(saved, reply, positions, luck.whenIdle),
  );
  const [action, words] = onward(isPractice, endsMatch, Boolean(standing && result.score));
  const buttons = [
    button(action, label(words), { class: "rp-primary" }),
    button("again", label("same-cards"), { value: 0 }),
  ];
  return [body, element("p", { class: "app-choices" }, buttons)];
}

/**
 * The action and the label of the main button.
 * @param {boolean} isPractice
 * @param {boolean} endsMatch
 * @param {boolean} isMatch
 */
function onward(isPractice, endsMatch, isMatch) {
  if (isPractice) return ["end-practice", "end-practice"];
  if (endsMatch) return ["leave", "new-game"];
  return ["next-deal", isMatch ? "next-deal" : "next-another"];
}
