// The choice of a deal and a player of the text to review.

/** @import { DealToReview } from "#protocol" */
import { ask } from "../engine.mjs";
import { Review } from "../review.mjs";
import { chosen, fillMenu, part } from "./parts.mjs";

export class Reviewing {
  root = part(".editor-review");
  holder = part(".editor-review > .rp");
  text = "";
  /** @type {DealToReview[]} */
  deals = [];
  /** @type {Review | undefined} */
  review;

  constructor() {
    this.root.addEventListener("change", () => this.offer(this.text, this.deals));
  }

  get deal() {
    return this.deals.find(({ deal }) => deal === chosen("deal"));
  }

  /**
   * @param {string} text
   * @param {DealToReview[]} deals
   */
  offer(text, deals) {
    [this.text, this.deals] = [text, deals];
    this.stop();
    this.root.hidden = !deals.length;
    fillMenu(
      "deal",
      deals.map(({ deal, name }) => ({ value: deal, name })),
    );
    fillMenu("player", this.deal?.seats.map(({ seat, name }) => ({ value: seat, name })) ?? [], this.deal?.nearest);
  }

  stop() {
    if (this.review) this.review.isStopped = true;
    this.holder.replaceChildren();
  }

  start() {
    const { text, deal } = this;
    const positions = deal?.seats.find(({ seat }) => seat === chosen("player"))?.positions ?? [];
    this.stop();
    this.review = new Review(positions, (at) => ask({ action: "review-text", text, deal: deal?.deal, at }));
    this.holder.append(this.review.root);
    return this.review.run();
  }
}
