// The drill on the reader's own mistakes. The reader makes a move as in Play, and the coach judges it.

/** @import { DrillReply } from "#protocol" */
/** @import { Felt } from "../felt.mjs" */
/** @import { Mistake } from "../mistakes.mjs" */
/** @import { Waiting } from "../waiting.mjs" */
import { button, element } from "older-scripts";
import { adviceBox } from "../advice.mjs";
import { phrasesOf } from "../board.mjs";
import { EngineError } from "../engine.mjs";
import { countAttempt, dueMistakes, forgetMistake, mistakes } from "../mistakes.mjs";
import { APP, label } from "../page.mjs";
import { isMistake } from "../review.mjs";
import { showAtFelt, Turn, turnActions } from "../turn.mjs";

/**
 * A time to come, as in "in 3 days".
 * @param {number} time
 */
function fromNow(time) {
  const format = new Intl.RelativeTimeFormat(APP.language);
  const minutes = Math.ceil((time - Date.now()) / 60_000);
  if (minutes < 60) return format.format(minutes, "minute");
  const hours = Math.round(minutes / 60);
  return hours < 20 ? format.format(hours, "hour") : format.format(Math.round(hours / 24), "day");
}

/** How many mistakes are due, or when the next one is. */
export function mistakesInWords() {
  const [count, [next]] = [dueMistakes().length, mistakes()];
  if (count) return label("mistakes-due", { count });
  return next ? label("mistakes-later", { when: fromNow(next.due) }) : label("mistakes-none");
}

export class MistakeDrill {
  /** @type {Mistake | undefined} */
  mistake;

  /** @param {Waiting} waiting It stands at the table. */
  constructor(waiting) {
    this.waiting = waiting;
  }

  get heading() {
    return [element("span", {}, label("mistakes")), element("small", {}, mistakesInWords())];
  }

  /**
   * The next that is due, if any. One that the engine refuses, as when a site has dropped its game, is forgotten.
   * @param {Waiting} waiting
   */
  async next(waiting) {
    for (const mistake of dueMistakes()) {
      const { script, seat, position } = mistake;
      this.mistake = mistake;
      try {
        return await waiting.ask({ action: "past-mistake", script, seat, position });
      } catch (error) {
        if (!(error instanceof EngineError && error.isRefusal)) throw error;
        forgetMistake(mistake);
      }
    }
    return null;
  }

  /**
   * Put the position, and give the actions that answer it. Only the first move counts.
   * @param {DrillReply} reply
   * @param {Felt} felt
   * @param {() => void} onCounted
   */
  pose(reply, felt, onCounted) {
    const { mistake, waiting } = this;
    const { script, seat, offer, table, frame } = reply;
    const phrases = phrasesOf(table);
    /** @type {Turn | null} */
    let turn = null;
    let outlook = "";
    const onMove = async (/** @type {string | null} */ move) => {
      if (!move || !mistake) return;
      turn = null;
      try {
        const reviewed = await waiting.ask({ action: "attempt", script, seat, move });
        if (mistake !== this.mistake || felt.shown?.table !== table) return;
        const isRight = !isMistake(reviewed);
        if (!outlook) {
          const due = countAttempt(mistake, isRight);
          outlook = due === null ? label("mistake-learnt") : label("mistake-returns", { when: fromNow(due) });
          onCounted();
        }
        const verdict = isRight ? "right" : "wrong";
        const box = adviceBox(verdict, reviewed, [element("b", {}, phrases.label(verdict)), " "]);
        const [again, next] = [button("again", label("retry"), { class: "rp-primary" }), button("next", label("next"))];
        next.classList.toggle("rp-primary", isRight);
        felt.draw(table, frame, { raised: move.split(" ") });
        showAtFelt(
          felt,
          box,
          element("p", {}, outlook),
          element("p", { class: "app-choices" }, !isRight && again, next),
        );
      } catch (error) {
        offerTurn();
        waiting.fail(error, () => onMove(move));
      }
    };
    const offerTurn = () => {
      turn = offer && new Turn(felt, reply, { ...offer, may_wait: false }, onMove);
      turn?.draw({ note: element("p", {}, phrases.say(reply.headline)) });
    };
    offerTurn();
    return { ...turnActions(() => turn), again: offerTurn };
  }
}
