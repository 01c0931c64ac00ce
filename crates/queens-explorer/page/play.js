// The Play view: a board to fill by hand.

import * as address from "./address.js";
import { ask, newestOnly, Notice } from "./api.js";
import { Board, inLine, pairsInLine, queensOf, same } from "./board.js";
import { button, checkbox, field, html, panel, select, setUsable } from "./dom.js";
import { named, say } from "./text.js";
import { addSizeField, report, showError } from "./view.js";

/** @typedef {import("./api.js").Square} Square */
/** @typedef {{n: number, queens: Square[], blocked: Square[]}} Position */

const MAX_LINES = 200;
const ARROWS = new Map([
  ["ArrowUp", [-1, 0]],
  ["ArrowDown", [1, 0]],
  ["ArrowLeft", [0, -1]],
  ["ArrowRight", [0, 1]],
]);

// These outlast the view, which is built again for another size, language or theme.
/** @type {Position[]} */
const earlier = [];
const pasted = { text: "", notes: "" };

/** @param {Position} position */
function toAddress({ n, queens, blocked }) {
  const list = (/** @type {Square[]} */ squares) =>
    squares.map(([row, column]) => `${row + 1}.${column + 1}`).join("-");
  return { n, queens: list(queens), blocked: list(blocked) };
}

/**
 * @param {string} name
 * @param {number} n
 */
function squaresInAddress(name, n) {
  return [...new Set(address.read(name)?.split("-"))].map((text) => {
    const square = text.split(".").map((number) => Number(number) - 1);
    if (square.length === 2 && square.every((i) => Number.isInteger(i) && i >= 0 && i < n))
      return /** @type {Square} */ (square);
    throw new Notice(say("badSquares"));
  });
}

/** @param {import("./view.js").Context} context */
export async function play(context) {
  const reset = { queens: undefined, blocked: undefined };
  const n = addSizeField(context, {
    usual: 8,
    most: context.about.most.play,
    owner: say("play"),
    reset,
  })();
  const position = {
    n,
    queens: squaresInAddress("queens", n),
    blocked: squaresInAddress("blocked", n),
  };
  await new Game(context, position).refresh();
}

class Game {
  /** @type {import("./api.js").Answers["counts"] | undefined} */
  counts;
  /** @type {Square | undefined} */
  hinted;
  status = html("p", { id: "status", role: "status" });
  advice = html("p", { id: "advice", role: "status" }, pasted.notes);

  /**
   * @param {import("./view.js").Context} context
   * @param {Position} position
   */
  constructor(context, position) {
    this.context = context;
    this.position = position;
    this.board = new Board(position.n, "button");
    this.countSignal = newestOnly(context.signal);
    this.hintSignal = newestOnly(context.signal);
    this.undo = button(say("undo"), () => this.show(earlier.pop() ?? this.position), {
      id: "undo",
    });
    pasted.notes = "";
    this.board.cells.forEach((cells, row) =>
      cells.forEach((cell, column) => this.listen(cell, [row, column])),
    );

    /** @type {[string, string][]} */
    const tools = [
      ["queens", say("toolQueen")],
      ["blocked", say("toolBlock")],
    ];
    context.toolbar.append(
      field(
        say("tool"),
        select("tool", tools, this.tool, (tool) => address.update({ tool })),
      ),
      checkbox("counts", say("showCounts"), address.read("counts") !== "0", (shown) => {
        address.update({ counts: shown ? undefined : 0 });
        this.draw();
      }),
    );
    const actions = html(
      "div",
      { class: "buttons" },
      button(say("hint"), () => this.help(false).catch(report), { id: "hint", class: "primary" }),
      button(say("complete"), () => this.help(true).catch(report), { id: "complete" }),
      this.undo,
      button(say("clear"), () => this.change({ n: position.n, queens: [], blocked: [] }), {
        id: "clear",
      }),
    );
    const hint = { placeholder: say("pasteExample"), "aria-label": say("paste") };
    const text = html(
      "textarea",
      { id: "pasted", rows: 8, spellcheck: "false", ...hint },
      pasted.text,
    );
    text.addEventListener("input", () => (pasted.text = text.value));
    context.body.append(
      panel(
        "board-panel",
        [say("board"), html("span", { class: "key" }, say("playKey"))],
        html("div", { class: "stage" }, this.board.element),
      ),
      panel(
        "status-panel",
        [say("position")],
        this.status,
        this.advice,
        actions,
        html("p", { class: "key" }, say("playHelp")),
      ),
      panel(
        "paste-panel",
        [say("paste")],
        text,
        button(say("load"), () => this.load().catch(report), { id: "load" }),
      ),
    );
  }

  get tool() {
    return address.read("tool") === "blocked" ? "blocked" : "queens";
  }

  /**
   * @param {HTMLElement} cell
   * @param {Square} square
   */
  listen(cell, square) {
    // The board is one stop for the Tab key, and the arrows move within it.
    cell.tabIndex = same(square, [0, 0]) ? 0 : -1;
    cell.addEventListener("focus", () =>
      this.board.cells.flat().forEach((other) => (other.tabIndex = other === cell ? 0 : -1)),
    );
    cell.addEventListener("click", () => this.toggle(this.tool, square));
    cell.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      this.toggle("blocked", square);
    });
    cell.addEventListener("keydown", (event) => {
      const [key, arrow] = [event.key.toLowerCase(), ARROWS.get(event.key)];
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (arrow) this.board.cells[square[0] + arrow[0]]?.[square[1] + arrow[1]]?.focus();
      else if (key === "q" || key === "x") this.toggle(key === "q" ? "queens" : "blocked", square);
      else return;
      event.preventDefault();
    });
  }

  /**
   * @param {"queens" | "blocked"} kind
   * @param {Square} square
   */
  toggle(kind, square) {
    const { n, queens, blocked } = this.position;
    const without = (/** @type {Square[]} */ squares) =>
      squares.filter((other) => !same(other, square));
    const next = { n, queens: without(queens), blocked: without(blocked) };
    if (next[kind].length === this.position[kind].length) next[kind].push(square);
    this.change(next);
  }

  /** @param {Position} position */
  change(position) {
    earlier.push(this.position);
    this.show(position);
  }

  /** @param {Position} position */
  show(position) {
    if (position.n !== this.position.n) return this.context.go(toAddress(position));
    address.update(toAddress(position));
    this.position = position;
    this.hinted = undefined;
    this.hintSignal();
    this.advice.textContent = pasted.notes;
    pasted.notes = "";
    showError("");
    this.refresh().catch(report);
  }

  async refresh() {
    this.counts = undefined;
    this.draw();
    this.counts = await ask("counts", this.position, this.countSignal());
    this.draw();
  }

  draw() {
    const { position, counts, hinted } = this;
    const { n, queens, blocked } = position;
    const pairs = pairsInLine(queens);
    const [hasQueen, isBlocked] = [queens, blocked].map((squares) => new Set(squares.map(String)));
    const through =
      counts && counts.total !== null && address.read("counts") !== "0"
        ? counts.through
        : undefined;
    const solved = queens.length === n && counts?.total === 1;
    this.board.show(
      (square) => {
        const [queen, block] = [hasQueen.has(String(square)), isBlocked.has(String(square))];
        const attacked = queens.some((other) => inLine(other, square));
        const free = !queen && !block && !attacked;
        const count = free ? through?.[square[0]][square[1]] : undefined;
        const state = [
          queen && say("isQueen"),
          block && say("isBlocked"),
          attacked && say("isAttacked"),
        ].filter(Boolean);
        if (free) state.push(count === undefined ? say("isFree") : say("isFreeWith", count));
        const marks = {
          queen,
          blocked: block,
          attacked: attacked && !queen && !block,
          clash: queen && (attacked || block),
          solved: queen && solved,
          hopeless: count === 0,
          hinted: hinted !== undefined && same(hinted, square),
        };
        return { marks, text: count?.toString(), label: `${named(square)} ${state.join(", ")}` };
      },
      pairs.slice(0, MAX_LINES),
    );

    const digits = String(Math.max(0, ...(through?.flat() ?? []))).length;
    this.board.element.style.setProperty("--digits", String(Math.max(digits, 3)));
    setUsable(this.undo, earlier.length > 0);
    this.status.className = solved ? "good" : pairs.length || counts?.total === 0 ? "bad" : "";
    if (pairs.length) this.status.textContent = say("conflicts", pairs.length);
    else if (!counts) this.status.textContent = say("counting");
    else if (counts.total === null) this.status.textContent = say("notCounted", counts.rows);
    else if (solved) this.status.textContent = say("solved");
    else
      this.status.textContent = counts.total
        ? say("remaining", counts.total)
        : say("noneRemaining");
  }

  /** @param {boolean} whole whether to fill the board in, or only to point at a square */
  async help(whole) {
    const { position } = this;
    const { solution, remove } = await ask("hint", position, this.hintSignal());
    const missing = queensOf(solution ?? []).filter(
      (square) => !position.queens.some((queen) => same(queen, square)),
    );
    if (solution && missing.length === 0) return;
    if (solution && whole)
      return this.change({ ...position, queens: [...position.queens, ...missing] });
    const square = (this.hinted = remove ?? missing.at(0));
    this.advice.textContent = square
      ? say(remove ? "hintRemove" : "hintPlace", named(square))
      : say("hintNone");
    this.draw();
    if (square) this.board.cells[square[0]][square[1]].focus();
  }

  async load() {
    const question = { text: pasted.text, lang: document.documentElement.lang };
    const { notes, ...position } = await ask("read", question, this.hintSignal());
    pasted.notes = notes.join(" ");
    this.change(position);
  }
}
