// The engine's words as elements: the steps of the deal, the buttons of a turn, and the score.

function ruleNote({ title, text }, phrases) {
  return element("details", { class: "play-rule" }, element("summary", {}, phrases.say(title)), element("p", {}, phrases.say(text)));
}

function stepEntry({ kind, is_own, headline, words, rules }, phrases) {
  const said = element("p", {}, element("b", {}, phrases.say(headline)), " ", phrases.say(words));
  return element("div", { "data-kind": kind, "data-own": is_own }, said, rules.map((rule) => ruleNote(rule, phrases)));
}

/* A hint, a word from the coach or a part of the review. Each comes with `phrases` of its own. */
function adviceBox(kind, { headline, words, method, tag, phrases: own }, tablePhrases, ...buttons) {
  const phrases = withPhrases(tablePhrases, own);
  const how = phrases.say(method);
  return element(
    "div",
    { class: "play-advice", "data-kind": kind },
    element("p", {}, element("b", {}, phrases.say(headline), tag && ` · ${tag}`), " ", phrases.say(words)),
    buttons.length > 0 && element("p", { class: "play-choices" }, buttons),
    how.length > 0 && element("small", {}, how),
  );
}

function withPhrases({ data, pack }, phrases) {
  return new Phrases({ ...data, pack, phrases });
}

function choiceButtons(choices, phrases) {
  const each = ({ label, sign, move, choices }, index) =>
    button("choose", [...phrases.say(sign), element("span", {}, phrases.say(label))], { value: index, "data-move": move, "data-opens": Boolean(choices) });
  return choices.map(each);
}

function sideName(side, phrases) {
  return element("bdi", {}, phrases.data.sides[side]);
}

/* What each side has scored, to lie in the middle of the table. */
function scorePlate(score, phrases) {
  const row = ({ sum }, side) => element("p", { "data-side": side }, sideName(side, phrases), element("b", {}, phrases.say(sum)));
  return element("div", { class: "play-scored", dir: phrases.data.direction, "data-many": score.length > 4 }, score.map(row));
}

function scoreSums(score, phrases) {
  const row = (name, figure, kind) => element("tr", { class: kind }, element("th", { scope: "row" }, name), element("td", {}, phrases.say(figure)));
  const sum = ({ items, sum }, side) => {
    const rows = [...items.map(([name, figure]) => row(phrases.say(name), figure)), row(label("score"), sum, "rp-sum")];
    return element("div", { "data-side": side }, element("table", {}, element("caption", {}, sideName(side, phrases)), rows));
  };
  return element("div", { class: "rp-score" }, score.map(sum));
}

function scoreSheet({ sheet, totals }, phrases) {
  const row = (name, figures, kind) =>
    element("tr", { class: kind }, element("th", { scope: "row" }, name), figures.map((figure) => element("td", {}, phrases.say(figure))));
  const heads = [label("deal"), ...totals.map((_, side) => sideName(side, phrases))].map((name) => element("th", { scope: "col" }, name));
  const rows = sheet.map(([number, ...scores]) => row(phrases.say(number), scores));
  return element("table", {}, element("caption", {}, label("sheet")), element("tr", {}, heads), rows, row(label("total"), totals, "rp-sum"));
}

/* The totals of a match, with the reader's own first. With many sides there is room for that one only. */
function standing({ totals }, seat, phrases) {
  const own = phrases.data.side_of[seat];
  const sides = [own, ...[...totals.keys()].filter((side) => side !== own && totals.length <= 4)];
  const total = (side) => element("b", { "data-side": side }, element("span", { class: "rp-spoken" }, sideName(side, phrases), " "), phrases.say(totals[side]));
  return sides.map(total);
}
