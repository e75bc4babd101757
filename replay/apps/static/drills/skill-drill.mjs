// The drill on one skill, which asks the walkthrough's kind of question on a fresh deal each time.

/** @import { DrillReply } from "#protocol" */
/** @import { Felt } from "../felt.mjs" */
/** @import { Actions } from "../pressing.mjs" */
/** @import { Waiting } from "../waiting.mjs" */
import { cardsIn, element } from "older-scripts";
import { Quiz } from "../../../walkthrough/static/quiz.mjs";
import { ruleNote, showImagined } from "../advice.mjs";
import { phrasesOf } from "../board.mjs";
import { ask, freshSeed } from "../engine.mjs";
import { APP, label } from "../page.mjs";
import { keepingFocus } from "../pressing.mjs";
import { linkToPlay } from "../sharing.mjs";
import { showAtFelt } from "../turn.mjs";
import { countAnswer, marksOf } from "./record.mjs";

export class SkillDrill {
  /** The next question, which the engine finds while the reader thinks. @type {Promise<DrillReply | null> | null} */
  coming = null;

  /**
   * @param {string} game
   * @param {string} skill
   */
  constructor(game, skill) {
    this.game = game;
    this.skill = skill;
    this.name = `${game}.${skill}`;
  }

  get heading() {
    return [element("span", {}, label(`skill.${this.skill}`)), marksOf(this.name)];
  }

  /** @param {Waiting} waiting */
  async next(waiting) {
    const { game, skill, coming } = this;
    this.coming = null;
    const ready = coming && (await waiting.awaiting(() => coming));
    const reply = ready ?? (await waiting.ask({ action: "drill", game, skill, seed: freshSeed() }));
    this.coming = ask({ action: "drill", game, skill, seed: freshSeed() }).catch(() => null);
    return reply;
  }

  /**
   * Put a question, and give the actions that answer it.
   * @param {DrillReply} reply
   * @param {Felt} felt
   * @param {() => void} onCounted
   * @returns {Actions}
   */
  pose({ table, frame, headline, rules, script, seat }, felt, onCounted) {
    const phrases = phrasesOf(table);
    const words = element("div", {}, element("div", {}, element("p", { class: "felt-prompt" }, phrases.say(headline))));
    let isCounted = false;
    const onAnswer = (/** @type {boolean} */ isRight) => {
      if (!isCounted) countAnswer(this.name, isRight);
      isCounted = true;
      onCounted();
    };
    const quiz = new Quiz(words, frame, phrases, (code) => ruleNote(rules[code], phrases), {
      onAnswer,
      onShow: showImagined,
    });
    const canPlayOn = APP.apps.includes("play") && frame.hands.some(Boolean);
    const playOn = element("a", { class: "drill-onward", href: linkToPlay(script, seat) }, label("play-on"));
    const draw = (/** @type {string[]} */ raised) => {
      felt.draw(table, frame, { raised, isLive: Boolean(frame.taps), dims: quiz.solved || Boolean(frame.ask?.cards) });
    };
    const answering = (/** @type {() => void} */ answer, tapped = "") => {
      const before = quiz.box;
      const redraw = () => {
        answer();
        draw(frame.ask?.picks_all ? cardsIn(frame.hands[seat]).filter((it) => quiz.picked.has(it)) : [tapped]);
      };
      keepingFocus(felt.root, redraw, "[data-do=next].rp-primary", ".felt-turn");
      if (quiz.solved && canPlayOn) words.append(playOn);
      if (quiz.box !== before) quiz.box?.scrollIntoView({ block: "nearest" });
      return true;
    };
    draw([]);
    showAtFelt(felt, words);
    return {
      hint: () => answering(() => quiz.hint()),
      choose: (chosen) => answering(() => quiz.choose(chosen)),
      check: () => answering(() => quiz.check()),
      tap: ({ dataset: { card = "" } }) => answering(() => quiz.tap(card), card),
    };
  }
}
