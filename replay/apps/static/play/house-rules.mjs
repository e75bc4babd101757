// The house rules on the form. They come from the engine, which is not fetched until the reader opens them.

/** @import { HouseRuleData } from "#protocol" */
/** @import { Waiting } from "../waiting.mjs" */
import { element } from "older-scripts";
import { EngineError } from "../engine.mjs";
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

/** @param {HouseRuleData} rule */
function fieldFor(rule) {
  const control = controlFor(rule);
  return { rule, control, row: element("label", {}, element("span", {}, rule.label), control) };
}

export class HouseRules {
  /** @type {ReturnType<typeof fieldFor>[]} */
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
    for (const type of ["toggle", "change"]) root.addEventListener(type, () => this.fill());
    root.addEventListener("input", () => this.validate());
  }

  /** @param {{ game: string, players: number }} table */
  offerFor(table) {
    [this.table, this.fields] = [table, []];
    this.list.replaceChildren();
    this.fill();
  }

  /** A choice may give sense to further rules, so the list is asked for again after each. Its fields stay as they are. */
  async fill() {
    const { table } = this;
    if (!this.root.open) return;
    this.waiting.clear();
    try {
      const rules = await this.waiting.ask({ action: "house-rules", ...table, rules: this.chosen });
      if (table !== this.table) return;
      const before = this.fields;
      this.fields = rules.map((rule) => before.find((it) => it.rule.name === rule.name) ?? fieldFor(rule));
      for (const { row } of before.filter((field) => !this.fields.includes(field))) row.remove();
      for (const [index, { row }] of this.fields.entries()) {
        if (!row.isConnected) this.list.insertBefore(row, this.list.children[index] ?? null);
      }
    } catch (error) {
      // Rules that don't go together yet are refused when the game starts.
      if (!(error instanceof EngineError && error.isRefusal)) this.waiting.fail(error, () => this.fill());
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
