// The Play view: a board to fill by hand.

import * as address from "./address.js";
import { ask, newestOnly } from "./api.js";
import { Board, inLine, pairsInLine, queensOf, same } from "./board.js";
import { button, checkbox, field, html, panel, select, setUsable } from "./dom.js";
import { cleared, empty, fromAddress, toAddress, toggled } from "./position.js";
import { named, say } from "./text.js";
import {
  choiceInAddress,
  isOnInAddress,
  NumberField,
  numberInAddress,
  report,
  showMessage,
} from "./view.js";

/** @typedef {import("./api.js").Square} Square */
/** @typedef {import("./position.js").Position} Position */

const MAX_LINES = 200;
const ARROWS = new Map([
  ["ArrowUp", [-1, 0]],
  ["ArrowDown", [1, 0]],
  ["ArrowLeft", [0, -1]],
  ["ArrowRight", [0, 1]],
]);

// These outlast the view, which is built again for another language or theme.
/** @type {Position[]} */
const earlier = [];
let pasted = "";

/** @param {import("./view.js").Context} context */
export function play(context) {
  return new Game(context).refresh();
}

class Game {
  /** @type {import("./api.js").Answers["counts"] | "counting" | "failed"} */
  counts = "counting";
  /** @type {Square[]} */
  hinted = [];
  /** Whether the last change was one of size. A run of those is undone as one. */
  isResized = false;
  goal = html("p", { id: "goal", class: "banner" });
  status = html("p", { id: "status", role: "status" });
  advice = html("p", { id: "advice", role: "status" });
  key = html("span", { class: "key" });
  loadError = html("p", { id: "load-error", class: "bad", role: "alert" });

  /** @param {import("./view.js").Context} context */
  constructor({ about, toolbar, body, signal }) {
    const bounds = { name: say("theSize"), least: 0, most: about.most.play };
    this.position = fromAddress(numberInAddress("n", 8, bounds));
    this.size = new NumberField("size", say("size"), bounds, this.position.n, (n) =>
      this.resize(n),
    );
    this.countSignal = newestOnly(signal);
    this.helpSignal = newestOnly(signal);
    this.board = new Board("button", signal, (cell, square) => this.listen(cell, square));
    this.board.setSize(this.position.n);

    const action = (/** @type {import("./text.js").Key} */ id, /** @type {() => unknown} */ act) =>
      button(say(id), act, { id, class: id === "hint" && "primary" });
    this.undo = action("undo", () => this.show(earlier.pop() ?? this.position));
    // Above all text that changes, so that no button moves from under the pointer.
    toolbar.append(
      this.size.element,
      action("puzzle", () => this.help(this.setPuzzle())),
      action("wipe", () => this.change(empty(this.position.n))),
      html(
        "div",
        { class: "buttons" },
        action("hint", () => this.help(this.hint(false))),
        this.undo,
        action("complete", () => this.help(this.hint(true))),
        action("clear", () => this.change(cleared(this.position))),
      ),
    );
    body.append(
      this.goal,
      panel("board-panel", [say("board"), this.key], this.board.stage),
      panel("status-panel", [say("position")], this.settings(), this.status, this.advice),
      this.pastePanel(),
    );
  }

  settings() {
    /** @type {[string, string][]} */
    const tools = [
      ["queens", say("toolQueen")],
      ["blocked", say("toolBlock")],
    ];
    return html(
      "div",
      { class: "toolbar" },
      field(
        say("tool"),
        select("tool", tools, this.tool, (tool) => address.update({ tool })),
      ),
      checkbox("counts", say("showCounts"), isOnInAddress("counts"), (shown) => {
        address.update({ counts: shown ? 1 : undefined });
        this.draw();
      }),
      html("p", { class: "key for-keyboard" }, say("playHelp")),
      html("p", { class: "key for-touch" }, say("touchHelp")),
    );
  }

  pastePanel() {
    const hint = { placeholder: say("pasteExample"), "aria-label": say("paste") };
    const text = html("textarea", { id: "pasted", rows: 4, spellcheck: "false", ...hint }, pasted);
    text.addEventListener("input", () => {
      pasted = text.value;
      this.loadError.textContent = "";
    });
    const load = () => this.load().catch((error) => report(error, this.loadError));
    const row = html(
      "div",
      { class: "load" },
      button(say("load"), load, { id: "load" }),
      this.loadError,
    );
    return panel("paste-panel", [say("paste")], text, row);
  }

  get tool() {
    return choiceInAddress("tool", ["queens", "blocked"]);
  }

  /**
   * @param {HTMLElement} cell
   * @param {Square} square
   */
  listen(cell, square) {
    // The board is one stop for the Tab key, and the arrows move within it.
    cell.tabIndex = same(square, [0, 0]) ? 0 : -1;
    cell.addEventListener("focus", () => {
      this.board.element.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
      cell.tabIndex = 0;
    });
    cell.addEventListener("click", ({ detail }) => {
      // Hint leaves the focus on its square, and Enter there takes the hint.
      const takesHint = detail === 0 && this.hinted.some((hinted) => same(hinted, square));
      this.toggle(takesHint ? "queens" : this.tool, square);
    });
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
    const { queens, given } = this.position;
    if (queens.slice(0, given).some((queen) => same(queen, square)))
      this.advice.textContent = say("givenStays", named(square));
    else this.change(toggled(this.position, kind, square));
  }

  /** @param {number} n a return to the size before this run of changes brings its board back */
  resize(n) {
    if (!this.isResized) earlier.push(this.position);
    const before = earlier.at(-1)?.n === n ? earlier.pop() : undefined;
    this.adopt(before ?? empty(n));
    this.isResized = !before;
  }

  /** @param {Position} position */
  change(position) {
    if (JSON.stringify(toAddress(position)) !== JSON.stringify(toAddress(this.position)))
      earlier.push(this.position);
    this.show(position);
  }

  /** @param {Position} position */
  show(position) {
    this.size.set(position.n);
    showMessage("");
    this.adopt(position);
  }

  /**
   * Leaves the field of n and its message alone, as a number may be half typed.
   * @param {Position} position
   */
  adopt(position) {
    address.update(toAddress(position));
    Object.assign(this, { position, hinted: [], isResized: false });
    this.board.setSize(position.n);
    this.helpSignal();
    this.advice.textContent = "";
    this.refresh().catch(report);
  }

  async refresh() {
    const signal = this.countSignal();
    this.counts = "counting";
    this.draw();
    try {
      this.counts = await ask("counts", this.position, signal);
    } finally {
      if (!signal.aborted && this.counts === "counting") this.counts = "failed";
      if (!signal.aborted) this.draw();
    }
  }

  draw() {
    const { n, queens, blocked, given } = this.position;
    const pairs = pairsInLine(queens);
    const [hasQueen, isGiven, isBlocked, isHinted] = [
      queens,
      queens.slice(0, given),
      blocked,
      this.hinted,
    ].map((squares) => new Set(squares.map(String)));
    const counts = typeof this.counts === "string" ? undefined : this.counts;
    const wantsCounts = isOnInAddress("counts");
    const through = wantsCounts && counts && counts.total !== null ? counts.through : undefined;
    const solved = queens.length === n && counts?.total === 1;
    this.board.show(
      (square) => {
        const key = String(square);
        const [queen, block] = [hasQueen.has(key), isBlocked.has(key)];
        const attacked = queens.some((other) => inLine(other, square));
        const free = !queen && !block && !attacked;
        const count = free ? through?.[square[0]][square[1]] : undefined;
        const state = [
          queen && say(isGiven.has(key) ? "isGiven" : "isQueen"),
          block && say("isBlocked"),
          attacked && say("isAttacked"),
        ].filter(Boolean);
        if (free) state.push(count === undefined ? say("isFree") : say("isFreeWith", count));
        const marks = {
          queen,
          given: isGiven.has(key),
          blocked: block,
          attacked: attacked && !queen && !block,
          clash: queen && (attacked || block),
          solved: queen && solved,
          hopeless: count === 0,
          hinted: isHinted.has(key),
        };
        return { marks, text: count?.toString(), label: `${named(square)} ${state.join(", ")}` };
      },
      pairs.slice(0, MAX_LINES),
    );

    const digits = String(Math.max(0, ...(through?.flat() ?? []))).length;
    this.board.element.style.setProperty("--digits", String(Math.max(digits, 3)));
    setUsable(this.undo, earlier.length > 0);
    this.goal.textContent = say(given ? "goalPuzzle" : "goalPlay", n);
    this.key.textContent = say(wantsCounts ? "playKey" : "attackedKey");
    this.status.className = solved ? "good" : pairs.length || counts?.total === 0 ? "bad" : "";
    this.status.textContent = this.statusText(pairs.length, solved);
  }

  /**
   * @param {number} pairs
   * @param {boolean} solved
   */
  statusText(pairs, solved) {
    const { counts } = this;
    const placed = say("placed", this.position.queens.length, this.position.n);
    if (pairs) return say("conflicts", pairs);
    if (solved) return say("solved");
    if (counts === "counting") return say("counting");
    if (counts === "failed") return placed;
    if (counts.total === null) return `${placed} ${say("notCounted", counts.rows)}`;
    return counts.total ? say("remaining", counts.total) : say("noneRemaining");
  }

  /** @param {Promise<void>} work which says that it is thinking, and must not go on saying so */
  help(work) {
    work.catch((error) => {
      if (error.name !== "AbortError") this.advice.textContent = "";
      report(error, this.advice);
    });
  }

  /** @param {boolean} whole whether to fill the board in, or only to point at a square */
  async hint(whole) {
    const { position } = this;
    this.advice.textContent = say("thinking");
    const { solution, remove, smallest } = await ask("advice", position, this.helpSignal());
    const missing = queensOf(solution ?? []).filter(
      (square) => !position.queens.some((queen) => same(queen, square)),
    );
    if (solution && (whole || missing.length === 0))
      return this.change({ ...position, queens: [...position.queens, ...missing] });
    this.hinted = solution ? missing.slice(0, 1) : remove;
    const names = this.hinted.map(named).join(" ");
    if (solution) this.advice.textContent = say("hintPlace", names);
    else if (remove.length === 0) this.advice.textContent = say("hintNone");
    else if (remove.length === 1) this.advice.textContent = say("hintRemove", names);
    else this.advice.textContent = say(smallest ? "hintFewest" : "hintSome", remove.length, names);
    this.draw();
    const [first] = this.hinted;
    if (first) this.board.cells[first[0]][first[1]].focus();
  }

  async setPuzzle() {
    const [{ n }, seed] = [this.position, Math.floor(Math.random() * 2 ** 32)];
    this.advice.textContent = say("thinking");
    const { queens } = await ask("puzzle", { n, seed }, this.helpSignal());
    if (queens) this.change({ n, queens, blocked: [], given: queens.length });
    else this.advice.textContent = say("noSolutions", n);
  }

  async load() {
    this.advice.textContent = this.loadError.textContent = "";
    const { notes, ...position } = await ask("read", { text: pasted }, this.helpSignal());
    const { n, queens, blocked } = position;
    // A full board, or one that breaks a rule, is no puzzle: its queens must be free to move.
    const isPuzzle =
      queens.length < n &&
      pairsInLine(queens).length === 0 &&
      !queens.some((queen) => blocked.some((square) => same(queen, square)));
    this.change({ ...position, given: isPuzzle ? queens.length : 0 });
    this.advice.textContent = notes.join(" · ");
  }
}
