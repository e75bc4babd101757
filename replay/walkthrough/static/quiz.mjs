// What the reader does at one step of a walkthrough or a drill: tapping a card, or answering a question.
// Every reply came with the frame.

/** @import { AnswerData, Frame, QuestionData } from "#protocol" */
/** @import { Child, Phrases } from "older-scripts" */
import { button, element } from "older-scripts";
import { explained } from "./explanation.mjs";

/** @param {boolean | null} right It is null for an answer that is neither right nor wrong. */
export function verdictOf(right) {
  if (right === null) return "open";
  return right ? "right" : "wrong";
}

export class Quiz {
  solved = false;
  /** The cards chosen so far, where the question asks for every legal one. @type {Set<string>} */
  picked = new Set();
  /** @type {HTMLElement | undefined} */
  box;

  /**
   * @param {HTMLElement} words Its first child has the step's words, or the question's.
   * @param {Frame} frame
   * @param {Phrases} phrases
   * @param {(code: string) => Node} ruleFor
   * @param {{ onAnswer?: (isRight: boolean) => void, onShow?: (script: string) => void }} listeners
   */
  constructor(words, frame, phrases, ruleFor, listeners = {}) {
    this.words = words;
    this.frame = frame;
    this.phrases = phrases;
    this.ruleFor = ruleFor;
    this.listeners = listeners;
    this.ask = frame.ask;
    this.actions = element("p", { class: "rp-actions" });
    if (this.ask) this.pose(this.ask);
  }

  get open() {
    return Boolean(this.ask) && !this.solved;
  }

  /** @param {QuestionData} ask */
  pose(ask) {
    const { phrases, words } = this;
    this.actions.append(button("hint", phrases.label("hint")), button("next", phrases.label("skip")));
    const buttons = ask.picks_all
      ? [button("check", phrases.label("check"))]
      : ask.choices?.map(({ label }, index) => button("choose", phrases.say(label), { value: index }));
    words.firstElementChild?.prepend(this.actions);
    words.firstElementChild?.append(
      buttons
        ? element("p", { class: "rp-choices", "data-wordy": ask.is_wordy }, buttons)
        : element("p", { class: "rp-tip" }, phrases.label("pick")),
    );
  }

  hint() {
    this.reply("hint", element("p", {}, this.phrases.say(this.ask?.hint)));
  }

  /** @param {HTMLButtonElement} chosen */
  choose(chosen) {
    const answer = this.ask?.choices?.[Number(chosen.value)];
    if (!answer) return;
    chosen.dataset.verdict = verdictOf(answer.right);
    this.explain(answer);
  }

  /** @param {string} name */
  tap(name) {
    const { ask, frame, phrases } = this;
    const rule = frame.barred?.[name];
    const reason = phrases.say(frame.taps?.[name], name);
    const judged = ask?.cards?.[name];
    if (ask?.picks_all && this.open) {
      if (!this.picked.delete(name)) this.picked.add(name);
      return;
    }
    if (!ask || ask.picks_all) this.reply(verdictOf(!rule), element("p", {}, reason));
    else if (judged) this.explain(judged);
    else this.judge(!rule, element("p", {}, this.opening(!rule), reason, !rule && this.compared(name)));
    if (rule) this.box?.append(this.ruleFor(rule));
  }

  /** Judge the picked cards. Of those picked or left by mistake, each kind is explained once. */
  check() {
    const [taps, barred] = [this.frame.taps ?? {}, this.frame.barred ?? {}];
    const slips = Object.keys(taps).filter((name) => this.picked.has(name) === name in barred);
    const told = slips.length ? slips : Object.keys(barred).slice(-1);
    const reasons = [...new Map(told.map((name) => [barred[name], name]))].flatMap(([rule, name], index) => [
      element("p", {}, index === 0 && this.opening(!slips.length), this.phrases.say(taps[name], name)),
      rule && this.ruleFor(rule),
    ]);
    if (!slips.length) this.words.querySelector(".rp-choices")?.remove();
    this.judge(!slips.length, ...reasons);
  }

  /**
   * For a reader who plays a seat: what was played in the deal itself.
   * @param {string} name
   */
  compared(name) {
    const { phrases, ask, frame } = this;
    if (!ask?.played) return [];
    const facts = { player: phrases.seat(frame.turn ?? 0), card: phrases.card(ask.played) };
    return [" ", ...phrases.label(name === ask.played ? "same-card" : "other-card", facts)];
  }

  /**
   * A reader who plays a seat has only found a card that is allowed, which is not to call it the right one.
   * @param {boolean | null} right
   */
  opening(right) {
    return this.ask?.played || right === null ? [] : [element("b", {}, this.phrases.label(verdictOf(right))), " "];
  }

  /** @param {AnswerData} answer */
  explain({ right, reply }) {
    this.judge(
      right,
      ...explained(reply, this.phrases, { opening: this.opening(right), onShow: this.listeners.onShow }),
    );
  }

  /**
   * @param {boolean | null} right
   * @param {Child[]} reasons
   */
  judge(right, ...reasons) {
    if (!this.solved) this.listeners.onAnswer?.(right !== false);
    if (right !== false && !this.solved) {
      this.solved = true;
      this.actions.replaceChildren(button("next", this.phrases.label("go-on"), { class: "rp-primary" }));
    }
    this.reply(verdictOf(right), ...reasons);
  }

  /**
   * A reply to a question goes below it, and a reply to a mere tap above the step's words.
   * @param {string} verdict
   * @param {Child[]} reasons
   */
  reply(verdict, ...reasons) {
    const { words } = this;
    this.box?.remove();
    words.querySelector(".rp-tip")?.remove();
    this.box = element("div", { class: "rp-reply", "data-verdict": verdict }, reasons);
    if (this.ask) words.append(this.box);
    else words.prepend(this.box);
    words.scrollTop = this.ask ? this.box.offsetTop - 8 : 0;
  }
}
