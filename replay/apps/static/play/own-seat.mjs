// The reader's seat at a game. All that it knows is the engine's last `reply`, whose script is the whole of the game.

/** @import { AdviceReply, Request, ScreenReply, StepData } from "#protocol" */
/** @import { Child, Phrases } from "older-scripts" */
/** @import { SavedGame } from "./saved.mjs" */
import { button, element } from "older-scripts";
import { adviceBox, ruleNote } from "../advice.mjs";
import { phrasesOf } from "../board.mjs";
import { Felt } from "../felt.mjs";
import { noteMistake } from "../mistakes.mjs";
import { find, label } from "../page.mjs";
import { preferences, showAtFelt, Turn } from "../turn.mjs";
import { Waiting } from "../waiting.mjs";
import { Luck } from "./luck.mjs";
import { resultOf } from "./result.mjs";
import { scoreboard } from "./scores.mjs";

// How long each kind of step stays before the next, in milliseconds, and how each pace stretches that.
/** @type {Record<string, number>} */
const PAUSES = { card: 650, trick: 1300, bid: 950, deal: 900, other: 2000 };
/** @type {Record<string, number>} */
const PACES = { slow: 2.2, normal: 1, quick: 0.45, none: 0 };
// The reader needn't wait after a step of these kinds, since the table still shows it.
const STILL_SHOWN = ["card", "bid", "deal"];
const IDLE_POLL_MS = 250;

/** @typedef {"move" | "computer-move" | "take-back" | "take-up" | "next-deal"} Change */

export class OwnSeat {
  /** @type {Turn | null} */
  turn = null;
  /** Stands for whatever is under way. */
  errand = {};
  hurry = () => {};
  /** What has happened in this deal, the latest first. */
  log = element("div", { class: "play-log" });
  luck = new Luck(() => this.whenIdle());

  /**
   * @param {HTMLElement} root
   * @param {(saved: SavedGame) => void} onStale It takes up the game as another tab has left it.
   */
  constructor(root, onStale) {
    this.root = root;
    this.onStale = onStale;
    this.felt = new Felt(root);
    this.waiting = new Waiting(find(root, ".app-status"));
    this.felt.arena.addEventListener("click", () => this.hurry());
    /** They are set by `begin`, before the table is shown. */
    this.saved = /** @type {SavedGame} */ ({});
    this.reply = /** @type {ScreenReply} */ ({});
  }

  /**
   * @param {SavedGame} saved
   * @param {ScreenReply} reply
   */
  begin(saved, reply) {
    this.saved = saved;
    this.root.dataset.slot = saved.slot;
    this.take(reply, "take-up");
    this.luck.catchUp(saved);
  }

  /** End whatever was under way. The function that it gives says whether the caller has been ended in its turn. */
  interrupt() {
    const errand = {};
    this.errand = errand;
    this.hurry();
    this.waiting.clear();
    return () => errand !== this.errand;
  }

  /** The review and the strong player work only between deals, so that they never hold up a move. */
  async whenIdle() {
    while (this.root.dataset.state !== "over" && !this.root.hidden) {
      await new Promise((resolve) => setTimeout(resolve, IDLE_POLL_MS));
    }
  }

  get about() {
    return { script: this.reply.script, seat: this.reply.seat, level: preferences.value.level };
  }

  /**
   * Ask the engine for a change, and play on from its reply. If that fails, the game is as it was.
   * @param {Change} action
   * @param {Request} fields
   */
  async request(action, fields = {}) {
    const isEnded = this.interrupt();
    this.show("busy");
    try {
      const reply = await this.waiting.ask({ ...this.about, ...fields, action });
      if (!isEnded()) this.take(reply, action);
    } catch (error) {
      if (!isEnded()) this.stall(error, () => this.request(action, fields));
    }
  }

  /**
   * The engine works on what comes next while the reply's steps are being shown.
   * @param {ScreenReply} reply
   * @param {Change} action
   */
  async take(reply, action) {
    const isEnded = this.interrupt();
    if (!this.saved.keep(reply, action === "next-deal" ? { since: 0 } : {})) return this.giveWay();
    this.accept(reply, action !== "move" && action !== "computer-move");
    const isCoached = action === "move" && preferences.value.coach === "on" && !reply.result;
    const isTheirs = !isCoached && !reply.offer && !reply.result;
    const remark = isCoached ? this.waiting.ask({ ...this.about, action: "remark" }) : null;
    const theirs = isTheirs ? this.waiting.ask({ ...this.about, action: "computer-move" }) : null;
    const both = Promise.all([remark, theirs]);
    both.catch(() => {}); // it is awaited below
    for (const step of reply.steps) {
      this.tell(step, phrasesOf(reply.table));
      if (!step.frame) continue;
      this.felt.draw(reply.table, step.frame);
      const isReaderNext = reply.offer && step === reply.steps.at(-1) && STILL_SHOWN.includes(step.kind);
      if (!isReaderNext) await this.pause(step);
      if (isEnded()) return;
    }
    try {
      const [advice, next] = await both;
      if (isEnded()) return;
      if (next) this.take(next, "computer-move");
      else if (advice) this.coach(advice);
      else this.goOn();
    } catch (error) {
      if (!isEnded()) this.stall(error, () => this.goOn());
    }
  }

  /**
   * @param {ScreenReply} reply
   * @param {boolean} isAfresh
   */
  accept(reply, isAfresh) {
    const { root } = this;
    // A deal's score is added to the totals only once its last trick has been seen.
    if (isAfresh) this.drawStanding(reply);
    if (isAfresh) this.log.replaceChildren();
    this.reply = reply;
    this.show("busy");
    if (!reply.steps[0]?.frame && !reply.result) this.felt.draw(reply.table, reply.frame);
    find(root, ".app-unkept").hidden = this.saved.store.isKept;
  }

  /** @param {ScreenReply} reply */
  drawStanding({ standing, table, title }) {
    const [totals, heading] = [find(this.root, ".play-standing"), find(this.root, ".play-title")];
    const isShown = standing && this.saved.slot !== "practice";
    totals.replaceChildren(...(isShown ? scoreboard(standing, table) : []));
    heading.textContent = this.saved.slot === "practice" ? label("practice") : title;
    [totals.hidden, heading.hidden] = [!isShown, Boolean(isShown)];
  }

  /**
   * Add a step to the log, and show it in the one line that opens the log.
   * @param {StepData} step
   * @param {Phrases} phrases
   */
  tell({ kind, headline, words, rules }, phrases) {
    const said = () => [element("b", {}, phrases.say(headline)), " ", ...phrases.say(words)];
    const notes = rules.map((rule) => ruleNote(rule, phrases));
    this.log.prepend(element("div", { "data-kind": kind }, element("p", {}, said()), notes));
    find(this.root, ".play-remark span").replaceChildren(...said());
  }

  /**
   * A tap on the table cuts it short.
   * @param {StepData} step
   */
  pause({ kind, is_own }) {
    const usual = (PAUSES[kind] ?? PAUSES.other) * (is_own && kind !== "trick" ? 0.7 : 1);
    return new Promise((resolve) => {
      this.hurry = () => resolve(null);
      setTimeout(this.hurry, usual * (PACES[preferences.value.pace] ?? 1));
    });
  }

  goOn() {
    const { reply, saved } = this;
    this.waiting.clear();
    if (reply.result) {
      this.drawStanding(reply);
      this.show("over", ...resultOf(saved, reply, reply.result, this.luck));
    } else if (reply.offer) this.offerTurn();
    else this.request("computer-move");
  }

  offerTurn() {
    const { reply } = this;
    this.show(reply.offer ? "turn" : "stalled");
    const onMove = (/** @type {string | null} */ move) =>
      this.request(move ? "move" : "computer-move", { move: move ?? "" });
    this.turn = reply.offer && new Turn(this.felt, reply, reply.offer, onMove);
  }

  /**
   * @param {unknown} error
   * @param {() => void} retry
   */
  stall(error, retry) {
    this.offerTurn();
    this.waiting.fail(error, retry);
  }

  /** Stop, since the game has gone on in another tab. */
  giveWay() {
    this.interrupt();
    this.show("stalled");
    this.waiting.tell(label("stale"), label("catch-up"), () => this.onStale(this.saved));
  }

  /**
   * @param {"busy" | "turn" | "coach" | "over" | "stalled"} state
   * @param {Child[]} content
   */
  show(state, ...content) {
    const { root, reply } = this;
    const allow = (/** @type {string} */ action, /** @type {unknown} */ isAllowed) =>
      find(root, `.play-tools [data-do=${action}]`).setAttribute("aria-disabled", String(!isAllowed));
    this.turn = null;
    root.dataset.state = state;
    showAtFelt(this.felt, ...content);
    allow("back", reply.can_take_back);
    allow("last-trick", reply.last_trick);
    allow("hint", state === "turn");
  }

  async hint() {
    const { turn } = this;
    this.waiting.clear();
    try {
      const hint = await this.waiting.ask({ ...this.about, action: "hint" });
      if (turn === this.turn) turn?.showHint(hint);
    } catch (error) {
      if (turn === this.turn) this.waiting.fail(error, () => this.hint());
    }
  }

  /** @param {AdviceReply} remark */
  coach(remark) {
    const { this_deal, seat, position } = this.reply;
    if (this.saved.slot !== "practice") noteMistake(this_deal, seat, position - 1);
    const buttons = [button("back", label("take-it-back"), { class: "rp-primary" }), button("go-on", label("play-on"))];
    this.show("coach", adviceBox("coach", remark), element("p", { class: "app-choices" }, buttons));
  }
}
