// The board of the Watch view at one step, with its masks, and the counters.

import { Board, inLine, pairsInLine, queensOf, same } from "./board.js";
import { html, panel, range } from "./dom.js";
import { grouped, say } from "./text.js";

/** @typedef {import("./api.js").Frame} Frame */
/** @typedef {import("./api.js").Algorithm} Algorithm */

/** Each mask's sign, and its name in the code. */
const MASKS = [
  ["↓", "columns"],
  ["↘", "falling"],
  ["↙", "rising"],
  ["○", "free"],
];

export class Scene {
  #masks = html("div", { class: "mask-rows" });
  #key = html("p", { class: "key" });
  #isLocal = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.board = new Board("span", signal);
    this.board.element.append(this.#masks);
    this.element = panel("board-panel", [say("board")], this.board.stage, this.#key);
  }

  /**
   * @param {Algorithm} algorithm
   * @param {number} n
   */
  setUp({ name, exhaustive }, n) {
    const hasMasks = name === "bitmask";
    const maskKey = MASKS.map((mask) => mask.join("\u00a0")).join(" · ");
    this.#isLocal = !exhaustive;
    this.#masks.hidden = !hasMasks;
    this.#masks.replaceChildren(...maskRows(undefined, n));
    this.#key.textContent = hasMasks ? maskKey : say(exhaustive ? "boardKey" : "attackersKey");
    this.board.setSize(n);
  }

  /** @param {Frame} frame */
  show({ event, columns, square: subject, attacker, row, from, masks }) {
    const queens = queensOf(columns);
    const clashes = this.#isLocal ? pairsInLine(queens) : [];
    const lines = subject && attacker ? [[attacker, subject]] : clashes;
    const ends = lines.flat();
    this.board.show((square) => {
      const queen = columns[square[0]] === square[1];
      const isSubject = subject !== undefined && same(square, subject);
      const isLeft =
        event === "move"
          ? square[0] === row && square[1] === from
          : isSubject && event === "backtrack";
      const attackers = queens.filter((other) => inLine(other, square));
      const isShaded = !this.#isLocal && event !== "solution" && !queen && !isSubject && !isLeft;
      const marks = {
        queen,
        ghost: isLeft && !queen,
        attacked: isShaded && attackers.length > 0,
        rejected: isSubject && event === "reject" && !queen,
        clash: queen && ends.some((end) => same(end, square)),
        fresh: queen && isSubject,
        solved: queen && event === "solution",
        considered: (this.#isLocal || !subject) && square[0] === row,
      };
      if (!this.#isLocal || event === "solution") return { marks };
      // The queen of a square's own row is the one that would move there, so it does not count.
      return { marks, text: String(attackers.filter(([row]) => row !== square[0]).length) };
    }, lines);
    if (!this.#masks.hidden) this.#masks.replaceChildren(...maskRows(masks, columns.length));
  }
}

/**
 * The masks, each bit under its column of the board.
 * @param {number[] | undefined} masks
 * @param {number} n
 */
function maskRows(masks, n) {
  return MASKS.flatMap(([sign, name], index) => {
    const bits = range(n).map((column) => (masks ? String((masks[index] >> column) & 1) : "·"));
    const cells = bits.map((bit) => html("span", { class: bit === "1" && "set" }, bit));
    return [html("abbr", { title: name }, sign), html("div", { id: `mask-${name}` }, ...cells)];
  });
}

/**
 * @param {import("./timeline.js").Moment} moment
 * @param {Algorithm} algorithm
 */
function figures({ step, frame }, { name, exhaustive }) {
  const { nodes, rejections, backtracks, solutions: found, event, columns } = frame;
  const placements = nodes - 1;
  if (name === "brute-force") return { placements, rejections, backtracks, found };
  if (name === "bitmask") return { nodes, backtracks, found };
  if (exhaustive) return { nodes, rejections, backtracks, found };
  // Each round places n queens. Every other step is a move, a restart or the solution.
  const restarts =
    placements && Math.ceil(placements / columns.length) - Number(event !== "restart");
  const moves = step - placements - restarts - found;
  return { moves, restarts, pairs: pairsInLine(queensOf(columns)).length };
}

/**
 * @param {import("./timeline.js").Moment} moment
 * @param {Algorithm} algorithm
 */
export function counters(moment, algorithm) {
  return Object.entries(figures(moment, algorithm)).map(([key, count]) =>
    html(
      "div",
      {},
      html("dt", {}, say(/** @type {import("./text.js").Key} */ (key))),
      html("dd", { id: key }, grouped(count)),
    ),
  );
}
