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

const tallSide = () => [place(4, 218, 90, 106, -54, 47), place(4, 111, 90, 106, -54, 0), place(4, 4, 90, 106, -54, -47)];

/* By the number of players: their places, clockwise from the reader's. */
const SEATINGS = {
  2: () => around(place(4, 210, 352, 114, 25, 6), [], [place(4, 4, 352, 114, -25, -6)]),
  3: () => around(place(4, 241, 352, 83, 0, 24), [place(4, 20, 116, 200, -28, -48)]),
  4: () => around(place(4, 241, 352, 83, 0, 37), [place(4, 85, 116, 158, -31, 0)], [place(4, 4, 352, 83, 0, -37)]),
  5: () => around(place(4, 247, 352, 77, 0, 46), [place(4, 111, 112, 134, -38, 18), place(4, 4, 172, 104, -22, -24)]),
  6: () =>
    around(
      place(100, 220, 160, 104, 0, 25),
      [place(4, 168, 90, 150, -52, 25), place(4, 10, 90, 150, -52, -25)],
      [place(100, 4, 160, 104, 0, -25)],
    ),
  7: () => around(place(100, 247, 160, 77, 0, 47), tallSide()),
  8: () => around(place(100, 247, 160, 77, 0, 47), tallSide(), [place(100, 4, 160, 77, 0, -47)]),
};

/* Each seat's place. Seats are numbered in order of play. */
function seating({ seats, nearest, clockwise }) {
  const places = SEATINGS[seats.length]();
  const turns = (seat) => ((seat - nearest) * (clockwise ? 1 : -1) + seats.length) % seats.length;
  return seats.map((_, seat) => places[turns(seat)]);
}

function cardSize(players, cards) {
  const width = players <= 3 || (players === 4 && cards <= 12) ? 44 : 40;
  return { width, height: width * 1.4 };
}

/* Lays out a hand. The rows are those of a full hand of `size` cards, so that nothing moves as it empties. */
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
  const left = box.x + (across - (Math.min(count, columns) - 1) * stepX) / 2;
  const spots = Array.from({ length: count }, (_, index) => ({
    x: left + (index % columns) * stepX,
    y: top + (box.below ? 0 : PLATE) + Math.floor(index / columns) * stepY,
  }));
  const plate = box.below ? box.y + box.height - PLATE + 3 : top;
  return { spots, plate, roomy: rows === 1 || stepY > card.height * 0.7 };
}
