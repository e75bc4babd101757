// Where everything lies, on a table that is 360 by 328 units. On the narrowest phone a unit is about a pixel.

const TABLE = { width: 360, height: 328 };
const PLATE = 21;
// What must show of a card under its neighbour for a finger to hit it, and under the next row for its index to read.
const LEAST_ACROSS = 24;
const LEAST_DOWN = 26;

/* A seat's box, and the spot where its card is played, counted from the middle of the table. */
function place(x, y, width, height, spotX, spotY) {
  return { x, y, width, height, spot: { x: TABLE.width / 2 + spotX, y: TABLE.height / 2 + spotY } };
}

function opposite({ x, y, width, height, spot }) {
  return { x: TABLE.width - x - width, y, width, height, spot: { x: TABLE.width - spot.x, y: spot.y } };
}

/* The nearest seat, those up the left side, the one at the top if any, and down the right side. */
function around(nearest, left, top = []) {
  return [{ ...nearest, below: true }, ...left, ...top, ...left.map(opposite).reverse()];
}

function threeUpTheSide() {
  return [place(5, 222, 84, 102, -46, 45), place(5, 113, 84, 102, -46, 0), place(5, 4, 84, 102, -46, -45)];
}

/* By the number of players, for hands of so many cards: their places, clockwise from the reader's. */
const SEATINGS = {
  2: () => around(place(4, 210, 352, 114, 25, 6), [], [place(4, 4, 352, 114, -25, -6)]),
  3: (cards) => around(place(4, 241, 352, 83, 0, 24), [place(8, 16, cards <= 9 ? 92 : 116, 176, -25, -44)]),
  4: (cards) =>
    around(
      place(4, 243, 352, 81, 0, 32),
      [cards <= 9 ? place(6, 85, 92, 152, -46, 0) : place(4, 85, 112, 158, -32, 0)],
      [place(4, 4, 352, 81, 0, -32)],
    ),
  5: () => around(place(4, 252, 352, 72, 0, 49), [place(4, 113, 108, 130, -39, 32), place(22, 4, 134, 98, -21, -21)]),
  6: () =>
    around(
      place(126, 226, 108, 98, 0, 26),
      [place(5, 178, 84, 130, -44, 26), place(5, 20, 84, 130, -44, -26)],
      [place(126, 4, 108, 98, 0, -26)],
    ),
  7: () => around(place(102, 252, 156, 72, 0, 45), threeUpTheSide()),
  8: () => around(place(102, 252, 156, 72, 0, 45), threeUpTheSide(), [place(102, 4, 156, 72, 0, -45)]),
};

/* Each seat's place. Seats are numbered in order of play. */
function seating({ seats, nearest, clockwise }, cards) {
  const places = SEATINGS[seats.length](cards);
  const turns = (seat) => ((seat - nearest) * (clockwise ? 1 : -1) + seats.length) % seats.length;
  return seats.map((_, seat) => places[turns(seat)]);
}

function cardSize(players, cards) {
  const width = players < 4 ? 44 : players > 4 ? 36 : cards <= 9 ? 42 : 40;
  return { width, height: width * 1.4 };
}

/* Lays out a hand. The rows are those of a full hand of `size` cards, so that it keeps its place as it empties. */
function fan(box, card, size, count) {
  const across = box.width - card.width;
  const down = box.height - PLATE - card.height;
  const needed = Math.ceil(size / (Math.floor(across / LEAST_ACROSS) + 1));
  const rows = Math.max(1, Math.min(needed, Math.floor(down / LEAST_DOWN) + 1));
  const columns = Math.ceil(Math.max(size, count) / rows);
  const stepX = Math.min(card.width * 0.78, across / Math.max(columns - 1, 1));
  const stepY = Math.min(card.height * 0.78, down / Math.max(rows - 1, 1));
  const slack = down - (rows - 1) * stepY;
  const top = box.y + (box.below ? slack : box.y < 10 ? 0 : slack / 2);
  // Four cards lie two and two, not three and one.
  const perRow = Math.ceil(count / Math.ceil(count / columns));
  const left = box.x + (across - (perRow - 1) * stepX) / 2;
  const spots = Array.from({ length: count }, (_, index) => ({
    x: left + (index % perRow) * stepX,
    y: top + (box.below ? 0 : PLATE) + Math.floor(index / perRow) * stepY,
  }));
  const plate = box.below ? box.y + box.height - PLATE + 3 : top;
  return { spots, plate, roomy: rows === 1 || stepY > card.height * 0.6 };
}

/* The part of the table that the trick is played on. */
function well(places, card) {
  const [xs, ys] = [places.map(({ spot }) => spot.x), places.map(({ spot }) => spot.y)];
  const [x, y] = [Math.min(...xs) - card.width / 2 - 6, Math.min(...ys) - card.height / 2 - 6];
  return { x, y, width: Math.max(...xs) + card.width / 2 + 6 - x, height: Math.max(...ys) + card.height / 2 + 6 - y };
}
