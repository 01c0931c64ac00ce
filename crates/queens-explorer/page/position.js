// A position of the Play view, and its form in the address.

import * as address from "./address.js";
import { same } from "./board.js";
import { say } from "./text.js";
import { addNote } from "./view.js";

/** @typedef {import("./api.js").Square} Square */

/**
 * @typedef {object} Position
 * @property {number} n
 * @property {Square[]} queens in the order in which they were placed
 * @property {Square[]} blocked
 * @property {number} given how many of the queens, from the first, are a puzzle's
 */

/**
 * @param {number} n
 * @returns {Position}
 */
export function empty(n) {
  return { n, queens: [], blocked: [], given: 0 };
}

/** @param {Position} position loses the player's queens, and keeps the problem */
export function cleared(position) {
  return { ...position, queens: position.queens.slice(0, position.given) };
}

/**
 * Sets a square, or clears it if it is set already.
 * @param {Position} position
 * @param {"queens" | "blocked"} kind
 * @param {Square} square
 */
export function toggled(position, kind, square) {
  const without = (/** @type {Square[]} */ squares) =>
    squares.filter((other) => !same(other, square));
  const next = {
    ...position,
    queens: without(position.queens),
    blocked: without(position.blocked),
  };
  if (next[kind].length === position[kind].length) next[kind].push(square);
  return next;
}

/** @param {Position} position */
export function toAddress({ n, queens, blocked, given }) {
  const list = (/** @type {Square[]} */ squares) =>
    squares.map(([row, column]) => `${row + 1}.${column + 1}`).join("-");
  return {
    n,
    given: list(queens.slice(0, given)),
    queens: list(queens.slice(given)),
    blocked: list(blocked),
  };
}

/**
 * @param {number} n
 * @returns {Position} without any square that is off the board, of which it leaves a note
 */
export function fromAddress(n) {
  let isWhole = true;
  /** @returns {Square[]} */
  const squares = (/** @type {string} */ name) =>
    (address.read(name)?.split("-") ?? []).flatMap((text) => {
      const [row, column] = /^(\d+)\.(\d+)$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
      const isOnBoard = row >= 1 && row <= n && column >= 1 && column <= n;
      isWhole &&= isOnBoard;
      return isOnBoard ? [[row - 1, column - 1]] : [];
    });
  const distinct = (/** @type {Square[]} */ all) => [
    ...new Map(all.map((square) => [String(square), square])).values(),
  ];
  const given = distinct(squares("given"));
  const [queens, blocked] = [
    distinct([...given, ...squares("queens")]),
    distinct(squares("blocked")),
  ];
  if (!isWhole) addNote(say("badSquares"));
  return { n, queens, blocked, given: given.length };
}
