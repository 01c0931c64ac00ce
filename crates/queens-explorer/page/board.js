// A board on the screen. It shows what it is told, and decides nothing.

import { html, range, svg } from "./dom.js";

/** @typedef {import("./api.js").Square} Square */

/**
 * @param {Square} one
 * @param {Square} other
 */
export function same(one, other) {
  return one[0] === other[0] && one[1] === other[1];
}

/**
 * Whether two different squares lie on one line, for shading.
 * @param {Square} one
 * @param {Square} other
 */
export function inLine(one, other) {
  const [down, across] = [Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1])];
  return !same(one, other) && (down === 0 || across === 0 || down === across);
}

/**
 * @param {Square[]} queens
 * @returns {Square[][]} the pairs that lie on one line
 */
export function pairsInLine(queens) {
  return queens.flatMap((queen, index) =>
    queens
      .slice(0, index)
      .filter((other) => inLine(queen, other))
      .map((other) => [other, queen]),
  );
}

/**
 * @param {(number | null)[]} columns
 * @returns {Square[]}
 */
export function queensOf(columns) {
  return columns.flatMap((column, row) =>
    column === null ? [] : [/** @type {Square} */ ([row, column])],
  );
}

/** @typedef {{marks: Record<string, boolean>, text?: string, label?: string}} Look */

export class Board {
  /** @type {HTMLElement[][]} */
  cells = [];
  overlay = svg("svg", { "aria-hidden": "true" });
  #squares = html("div", { class: "squares" });
  #rulers = ["top", "left"].map((side) =>
    html("div", { class: `ruler ${side}`, "aria-hidden": "true" }),
  );
  element = html("div", { class: "board" }, ...this.#rulers, this.#squares);
  /** The room that the board fills. */
  stage = html("div", { class: "stage" }, this.element);

  /**
   * @param {"span" | "button"} tag of the squares
   * @param {AbortSignal} signal
   * @param {(cell: HTMLElement, square: Square) => void} [prepare] called for each new square
   */
  constructor(tag, signal, prepare = () => {}) {
    this.tag = tag;
    this.prepare = prepare;
    // With container units in their place, each change of focus would restyle every square.
    const observer = new ResizeObserver(([{ contentRect }]) => {
      this.element.style.setProperty("--width", `${Math.floor(contentRect.width)}px`);
      this.element.style.setProperty("--height", `${Math.floor(contentRect.height)}px`);
    });
    observer.observe(this.stage);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {number} n */
  setSize(n) {
    this.element.style.setProperty("--n", String(Math.max(n, 1)));
    if (n === this.cells.length) return;
    this.cells = range(n).map((row) =>
      range(n).map((column) => {
        const cell = html(this.tag, { "data-square": `${row + 1},${column + 1}` });
        this.prepare(cell, [row, column]);
        return cell;
      }),
    );
    this.overlay.setAttribute("viewBox", `0 0 ${n} ${n}`);
    this.#squares.replaceChildren(...this.cells.flat(), this.overlay);
    for (const ruler of this.#rulers)
      ruler.replaceChildren(...range(n).map((i) => html("span", {}, `${i + 1}`)));
    this.show(() => ({ marks: {} }));
  }

  /**
   * @param {(square: Square) => Look} look each true mark becomes a class of the square
   * @param {Square[][]} [lines] pairs of squares to join
   */
  show(look, lines = []) {
    this.cells.forEach((cells, row) =>
      cells.forEach((cell, column) => {
        const { marks, text = "", label } = look([row, column]);
        const classes = Object.keys(marks).filter((mark) => marks[mark]);
        const className = [(row + column) % 2 ? "square dark" : "square", ...classes].join(" ");
        if (cell.className !== className) cell.className = className;
        if (cell.textContent !== text) cell.textContent = text;
        if (label && cell.ariaLabel !== label) cell.ariaLabel = label;
      }),
    );
    this.overlay.replaceChildren(...lines.map(([from, to]) => joining(from, to)));
  }
}

/**
 * A line that stops short of both ends, to leave the pieces clear.
 * @param {Square} from
 * @param {Square} to
 */
function joining([row1, column1], [row2, column2]) {
  const inset = 0.36 / Math.hypot(row2 - row1, column2 - column1);
  const [x, y] = [(column2 - column1) * inset, (row2 - row1) * inset];
  return svg("line", {
    x1: column1 + 0.5 + x,
    y1: row1 + 0.5 + y,
    x2: column2 + 0.5 - x,
    y2: row2 + 0.5 - y,
  });
}

/**
 * A small picture of a board, light enough for a hundred on a page.
 * @param {number} n
 * @param {Square[]} queens
 * @param {Square[][]} [attacks] pairs of queens to join
 * @param {{place: Square[], block: Square[]}} [puzzle]
 */
export function thumbnail(n, queens, attacks = [], { place, block } = { place: [], block: [] }) {
  const element = html("span", { class: "thumbnail" });
  element.style.setProperty("--n", String(Math.max(n, 1)));
  const add = (/** @type {Square} */ [row, column], /** @type {string} */ marks) => {
    const cell = html("span", { class: marks });
    cell.style.gridArea = `${row + 1} / ${column + 1}`;
    if (Math.max(row, column) < n) element.append(cell);
  };
  const [isGiven, clashes, isQueen] = [place, [...attacks.flat(), ...block], queens].map(
    (squares) => new Set(squares.map(String)),
  );
  for (const square of block) add(square, "blocked");
  for (const square of place) if (!isQueen.has(String(square))) add(square, "ghost");
  for (const square of queens) {
    const key = String(square);
    add(square, clashes.has(key) ? "queen clash" : isGiven.has(key) ? "queen given" : "queen");
  }
  const lines = attacks.map(([from, to]) => joining(from, to));
  if (lines.length)
    element.append(svg("svg", { viewBox: `0 0 ${n} ${n}`, "aria-hidden": "true" }, ...lines));
  return element;
}
