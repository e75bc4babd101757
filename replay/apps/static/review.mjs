// The coach's review of one player. The engine is asked about one move at a time, and the list grows as it answers.

/** @import { ReviewReply } from "#protocol" */
import { button, element } from "older-scripts";
import { adviceBox } from "./advice.mjs";
import { board, phrasesOf } from "./board.mjs";
import { label } from "./page.mjs";
import { Waiting } from "./waiting.mjs";

/** @type {Record<string, ReviewReply["verdict"][]>} */
const TALLIES = { mistakes: ["mistake", "lucky"], sound: ["sound", "unlucky"], open: ["unsettled"] };

/** @param {ReviewReply} reviewed */
export function isMistake({ verdict }) {
  return TALLIES.mistakes.includes(verdict);
}

export class Review {
  /** @type {ReviewReply[]} */
  found = [];
  isStopped = false;
  tally = element("p", { class: "review-tally", role: "status" });
  list = element("ol");
  waiting = new Waiting(element("div"));
  root = element("div", { class: "review" }, this.tally, this.list, this.waiting.root);

  /**
   * @param {number[]} positions
   * @param {(position: number) => Promise<ReviewReply>} askAbout
   * @param {boolean} offersRetry Whether each move has a button, `again`, whose value is its position.
   */
  constructor(positions, askAbout, offersRetry = false) {
    this.positions = positions;
    this.askAbout = askAbout;
    this.offersRetry = offersRetry;
  }

  /** Go over the moves that are left. */
  async run() {
    this.waiting.clear();
    try {
      for (const position of this.positions.slice(this.found.length)) {
        this.drawTally();
        const reviewed = await this.askAbout(position);
        if (this.isStopped) return;
        this.found.push(reviewed);
        this.list.append(this.entry(position, reviewed));
      }
      this.drawTally();
    } catch (error) {
      this.waiting.fail(error, () => this.run());
    }
  }

  /** Only what was found is counted, so that nothing is said of what wasn't judged. */
  drawTally() {
    const { found, positions } = this;
    const isBusy = found.length < positions.length;
    const counts = Object.entries(TALLIES).flatMap(([name, verdicts]) => {
      const count = found.filter(({ verdict }) => verdicts.includes(verdict)).length;
      return count ? [label(`tally-${name}`, { count })] : [];
    });
    const words = positions.length ? counts.join(" ") : label("no-choices");
    this.tally.textContent = isBusy ? label("reviewing", { done: found.length + 1, all: positions.length }) : words;
    this.root.setAttribute("aria-busy", String(isBusy));
  }

  /**
   * A move's table is drawn only when it is opened.
   * @param {number} position
   * @param {ReviewReply} reviewed
   */
  entry(position, reviewed) {
    const { verdict, headline, table, frame } = reviewed;
    const badge = element("b", {}, label(`verdict.${verdict}`));
    const summary = element("summary", {}, element("span", {}, phrasesOf(table).say(headline)), badge);
    const details = element("details", {}, summary);
    const again = this.offersRetry ? [button("again", label("retry-move"), { value: position })] : [];
    const fill = () => details.append(adviceBox("review", reviewed, []), board(table, frame), ...again);
    details.addEventListener("toggle", fill, { once: true });
    return element("li", { "data-verdict": verdict }, details);
  }
}
