// The games that a page offers. They came with it, so that choosing one needs no engine.

function gameCalled(id) {
  return APP.families.flatMap(({ games }) => games).find((game) => game.id === id);
}

function fillWithGames(menu) {
  const group = ({ name, games }) => element("optgroup", { label: name }, games.map((game) => new Option(game.name, game.id)));
  menu.append(...APP.families.map(group));
}

function inDigits(number) {
  return String(number).replace(/\d/g, (digit) => APP.digits[digit]);
}

function inLatinDigits(text) {
  return [...text].map((sign) => (APP.digits.includes(sign) ? APP.digits.indexOf(sign) : sign)).join("");
}
