// The reader's turn at the felt: a card to play, a button to press, or cards to exchange.

/** @import { ButtonData, DealTable, Frame, HintReply, OfferData, RuleData } from "#protocol" */
/** @import { Child, Phrases } from "older-scripts" */
/** @import { Felt } from "./felt.mjs" */
/** @import { Actions } from "./pressing.mjs" */
import { button, cardsIn, element } from "older-scripts";
import { adviceBox, ruleNote } from "./advice.mjs";
import { phrasesOf } from "./board.mjs";
import { find, label } from "./page.mjs";
import { keepingFocus } from "./pressing.mjs";
import { Store } from "./store.mjs";

export const preferences = new Store("play-preferences", {
  game: "",
  span: "deal",
  level: "beginner",
  coach: "on",
  pace: "normal",
  taps: "two",
});

/**
 * @param {ButtonData[]} choices
 * @param {Phrases} phrases
 */
export function choiceButtons(choices, phrases) {
  return choices.map(({ label: words, sign, move, choices: further }, value) => {
    const picture = sign !== undefined && element("span", { "aria-hidden": "true" }, phrases.say(sign));
    const state = { value, "data-move": move, "data-opens": Boolean(further) };
    return button("choose", [picture, element("span", {}, phrases.say(words))], state);
  });
}

/**
 * Fill the space above the hand, and keep the keys working.
 * @param {Felt} felt
 * @param {Child[]} content
 */
export function showAtFelt({ root }, ...content) {
  const fill = () => find(root, ".felt-turn").replaceChildren(...content.filter((it) => it instanceof Node));
  const buttons = [".felt-turn .rp-primary:enabled", ".felt-turn [data-do]:enabled"];
  keepingFocus(root, fill, "button[data-raised]", ...buttons, "button.felt-card:not([data-barred])", ".felt-turn");
}

/**
 * The actions of whichever turn is under way.
 * @param {() => Turn | null | undefined} current
 * @returns {Actions}
 */
export function turnActions(current) {
  return {
    tap: (card, byFinger) => current()?.tap(card, byFinger),
    choose: ({ value }) => current()?.choose(Number(value)),
    unchoose: () => current()?.draw(),
    exchange: () => current()?.exchange(),
  };
}

export class Turn {
  /** @type {string[]} */
  raised = [];
  /** The buttons that are on show. @type {ButtonData[]} */
  choices = [];
  /** The hint, which stays for the rest of the turn. @type {{ move: string, box: HTMLElement } | undefined} */
  hinted;

  /**
   * @param {Felt} felt
   * @param {{ table: DealTable, frame: Frame, rules: Record<string, RuleData> }} scene
   * @param {OfferData} offer
   * @param {(move: string | null) => void} onMove It is given null if the reader lets a move out of turn go by.
   */
  constructor(felt, scene, offer, onMove) {
    this.felt = felt;
    this.scene = scene;
    this.offer = offer;
    this.onMove = onMove;
    this.phrases = phrasesOf(scene.table);
    this.draw();
  }

  /** @param {{ choices?: ButtonData[], prompt?: Child[], note?: HTMLElement }} shown */
  draw({ choices = this.offer.choices, prompt = this.phrases.say(this.offer.prompt), note = this.hinted?.box } = {}) {
    const { offer, phrases, raised, scene } = this;
    const buttons = choiceButtons(choices, phrases);
    /** @type {(choice: ButtonData) => boolean} */
    const isHinted = ({ move, choices }) => (move ? move === this.hinted?.move : Boolean(choices?.some(isHinted)));
    buttons[choices.findIndex(isHinted)]?.classList.add("rp-primary");
    if (choices !== offer.choices) buttons.push(button("unchoose", label("cancel")));
    else if (offer.may_wait) buttons.push(button("choose", label("go-on"), { value: -1 }));
    if (offer.exchange) {
      const [count, due] = [raised.length, offer.exchange.cards];
      const words = [...phrases.say(offer.exchange.label), " ", label("picked", { count, due })];
      buttons.push(button("exchange", words, { class: "rp-primary", disabled: count !== due }));
    }
    this.choices = choices;
    const isLive = Boolean(offer.exchange || scene.frame.taps);
    this.felt.draw(scene.table, scene.frame, { raised, isLive, dims: true });
    const row = buttons.length > 0 && element("p", { class: "app-choices" }, buttons);
    showAtFelt(this.felt, note, element("p", { class: "felt-prompt" }, prompt), row);
  }

  /** @param {number} index */
  choose(index) {
    const { move = null, choices, label: begun } = this.choices[index] ?? {};
    if (choices) this.draw({ choices, prompt: [...this.phrases.say(begun), "…"] });
    else this.onMove(move);
  }

  /**
   * A finger first lifts a card, and then plays it. It returns true unless a move was made.
   * @param {HTMLElement} card
   * @param {boolean} byFinger
   */
  tap(card, byFinger) {
    const { offer, phrases, scene } = this;
    const [name, isRaised] = [card.dataset.card ?? "", card.hasAttribute("data-raised")];
    const rule = scene.frame.barred?.[name];
    if (offer.exchange) {
      if (isRaised) this.raised.splice(this.raised.indexOf(name), 1);
      // One card too many takes the place of the first.
      else this.raised = [...this.raised, name].slice(-offer.exchange.cards);
      this.draw();
    } else if (rule) {
      this.raised = [];
      const why = element("p", {}, phrases.say(scene.frame.taps?.[name], name));
      this.draw({
        note: element("div", { class: "advice", "data-kind": "refused" }, why, ruleNote(scene.rules[rule], phrases)),
      });
    } else if (offer.ways[name]) {
      this.raised = [name];
      this.draw({ choices: offer.ways[name], prompt: [] });
    } else if (byFinger && preferences.value.taps === "two" && this.raised[0] !== name) {
      this.raised = [name];
      this.draw({ prompt: [label("tap-again")] });
    } else {
      this.onMove(name);
      return false;
    }
    return true;
  }

  exchange() {
    this.onMove([this.offer.exchange?.verb, ...this.raised].join(" "));
  }

  /** @param {HintReply} hint */
  showHint(hint) {
    this.hinted = { move: hint.move, box: adviceBox("hint", hint) };
    this.raised = cardsIn(hint.cards);
    this.draw();
  }
}
