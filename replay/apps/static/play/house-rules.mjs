// The house rules on the form. They come from the engine, which is not fetched until the reader opens them.

/** @import { HouseRuleData } from "#protocol" */
/** @import { Waiting } from "../waiting.mjs" */
import { element } from "older-scripts";
import { find, inDigits, inLatinDigits, label } from "../page.mjs";

const NOT_USED = "no";

/** @param {HouseRuleData} rule */
function controlFor({ usual, choices, span, optional }) {
  if (choices) {
    const options = Object.entries(choices).map(([value, name]) => new Option(name, value, false, value === usual));
    const menu = element("select", {}, options);
    menu.value = usual;
    return menu;
  }
  const shown = span ? inDigits(usual) : usual;
  const typing = { dir: "ltr", autocapitalize: "none", autocomplete: "off", spellcheck: "false" };
  const number = span && { inputmode: span[0] >= 0 && "numeric", placeholder: optional && label("not-used") };
  return element("input", { ...typing, ...number, value: optional && usual === NOT_USED ? "" : shown });
}

export class HouseRules {
  /** @type {{ rule: HouseRuleData, control: HTMLInputElement | HTMLSelectElement }[]} */
  fields = [];
  table = {};

  /**
   * @param {HTMLDetailsElement} root
   * @param {Waiting} waiting
   */
  constructor(root, waiting) {
    this.root = root;
    this.waiting = waiting;
    this.list = find(root, "div");
    root.addEventListener("toggle", () => this.fill());
    root.addEventListener("input", () => this.validate());
  }

  /** @param {{ game: string, players: number }} table */
  offerFor(table) {
    [this.table, this.fields] = [table, []];
    this.list.replaceChildren();
    this.fill();
  }

  async fill() {
    const { table } = this;
    if (!this.root.open || this.fields.length) return;
    this.waiting.clear();
    try {
      const rules = await this.waiting.ask({ action: "house-rules", ...table });
      if (table !== this.table) return;
      this.fields = rules.map((rule) => ({ rule, control: controlFor(rule) }));
      const rows = this.fields.map(({ rule, control }) =>
        element("label", {}, element("span", {}, rule.label), control),
      );
      this.list.replaceChildren(...rows);
    } catch (error) {
      this.waiting.fail(error, () => this.fill());
    }
  }

  /** Each field with its value as a script would have it. */
  get entries() {
    return this.fields.map(({ rule, control }) => {
      const typed = inLatinDigits(control.value.trim()).replace("−", "-");
      return { rule, control, value: typed || (rule.optional ? NOT_USED : rule.usual) };
    });
  }

  validate() {
    for (const { rule, control, value } of this.entries) {
      if (!rule.span) continue;
      const [low, high] = rule.span;
      const fits = /^-?\d+$/.test(value)
        ? low <= Number(value) && Number(value) <= high
        : rule.optional && value === NOT_USED;
      control.setCustomValidity(fits ? "" : label("out-of-range", { low, high }));
    }
  }

  /** Those that the reader has changed. */
  get chosen() {
    const changed = this.entries.filter(({ rule, value }) => value !== rule.usual);
    return Object.fromEntries(changed.map(({ rule, value }) => [rule.name, value]));
  }
}
