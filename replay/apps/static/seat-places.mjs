// Where the players sit round the felt, and where their cards are played.

/** @import { TableData } from "#protocol" */

// By the number of players: how far down the left edge its seats are, from 0 to 1. The right edge mirrors it.
/** @type {Record<number, number[]>} */
const LEFT_EDGE = { 2: [], 3: [0.1], 4: [0.5], 5: [0.6, 0], 6: [0.68, 0.18], 7: [0.8, 0.4, 0], 8: [0.8, 0.43, 0.06] };

/**
 * A seat's place, as shares of the room across and down, and its card's, in cards from the middle of the trick.
 * @param {TableData} table
 * @param {number} seat
 */
export function placeOf({ seats, nearest, clockwise }, seat) {
  const players = seats.length;
  const turns = ((seat - nearest) * (clockwise ? 1 : -1) + players) % players;
  const left = LEFT_EDGE[players];
  const top = players % 2 ? [] : [[0.5, 0]];
  const [x, y] = [[0, 1], ...left.map((y) => [0, y]), ...top, ...left.map((y) => [1, y]).reverse()][turns];
  const angle = (2 * Math.PI * turns) / players;
  const [across, down] = players > 4 ? [1.35, 0.72] : [0.8, 0.46];
  return { x, y, cardX: -Math.sin(angle) * across, cardY: Math.cos(angle) * down };
}
