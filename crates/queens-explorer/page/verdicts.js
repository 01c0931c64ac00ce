// What the Check view says of one file: the verdict, the diagnosis, what is missing, and a card for each board.

import { queensOf, thumbnail } from "./board.js";
import { html, panel, range } from "./dom.js";
import { IS_REMOTE } from "./engine.js";
import { chosenTask } from "./task.js";
import { say } from "./text.js";
import { Pager } from "./view.js";

/** @typedef {import("./api.js").Answers["check"]} Marked */
/** @typedef {"wrong" | "right"} Kind */
/** @typedef {import("./task.js").Options | undefined} Puzzle */

const KINDS = /** @type {const} */ (["wrong", "right"]);
/** The rest are marked in the text. */
const LINES_NAMED = 3;
/** A larger board has no room for the numbers of its rows and columns. */
const MAX_RULED_SIZE = 12;

/**
 * The verdict of `queens check`. A valid list with gaps or repeats must not look like a finished one.
 * @param {Marked} result
 * @returns {Marked["verdict"] | "incomplete" | "repetitive"}
 */
function verdictOf({ verdict, missing, repeats }) {
  if (verdict !== "valid") return verdict;
  if (missing.length) return "incomplete";
  return repeats ? "repetitive" : verdict;
}

/**
 * A board with its rows and columns numbered as the answer numbers them.
 * @param {import("./api.js").Picture} picture
 * @param {Puzzle} puzzle
 */
function ruled({ n, base, queens, attacks }, puzzle) {
  const ruler = (/** @type {string} */ side) => {
    const numbers = range(n).map((at) => html("span", {}, String(at + base)));
    return n <= MAX_RULED_SIZE && html("div", { class: side }, ...numbers);
  };
  const parts = [ruler("across"), ruler("down"), thumbnail(n, queens, attacks, puzzle)];
  return html("div", { class: "ruled", "aria-hidden": "true" }, ...parts);
}

/**
 * @param {import("./api.js").MarkedBoard} board
 * @param {Kind} kind
 * @param {Puzzle} puzzle
 */
function card({ number, heading, faults, picture, repeats }, kind, puzzle) {
  const notes = kind === "right" && repeats ? [say("sameAsLine", repeats)] : faults;
  const title = html("b", {}, say("boardNumber", number, heading));
  return html(
    "div",
    { class: `card ${kind === "right" && repeats ? "repetitive" : kind}` },
    picture &&
      (kind === "wrong"
        ? ruled(picture, puzzle)
        : thumbnail(picture.n, picture.queens, [], puzzle)),
    html("div", {}, title, ...notes.map((note) => html("p", {}, note))),
  );
}

/**
 * @param {Marked["diagnosis"][number]} finding
 * @param {Puzzle} puzzle
 */
function findingCard({ pattern, seen, cause, example, picture }, puzzle) {
  return html(
    "div",
    { class: "card finding", "data-pattern": pattern },
    picture && ruled(picture, puzzle),
    html(
      "div",
      {},
      html("p", { class: "sentence" }, seen),
      html("b", {}, cause),
      example && html("p", { class: "key" }, example),
    ),
  );
}

/**
 * @param {Marked["missing"][number]} missing
 * @param {number} base
 * @param {Puzzle} puzzle
 */
function missingPanel({ text, first, more }, base, puzzle) {
  const cards = first.map((columns) =>
    html(
      "div",
      { class: "card" },
      thumbnail(columns.length, queensOf(columns), [], puzzle),
      columns.map((column) => column + base).join(" "),
    ),
  );
  return panel(
    "missing",
    [text],
    html("div", { class: "cards" }, ...cards),
    more && html("p", {}, more),
  );
}

/** @param {Marked} result */
function findings(result) {
  const {
    summary,
    complete,
    repeats,
    stopped,
    claims,
    missing,
    marks,
    remarks,
    unread_lines,
    passed_over,
  } = result;
  const major = [
    stopped,
    summary ?? (result.wrong.boards[0] ?? result.right.boards[0])?.heading,
    repeats > 0 && say("repeated", repeats),
    ...marks.repeated.slice(0, LINES_NAMED).map(({ text }) => text),
    ...missing.map(({ text }) => text),
    ...claims.map(({ text }) => text),
    unread_lines > 0 && say("unreadLines", unread_lines),
    ...marks.unread.slice(0, LINES_NAMED).map(({ text }) => text),
  ];
  const minor = [
    ...remarks,
    result.base === 0 && say("fromZero"),
    passed_over > 0 && say("passedOver", passed_over),
    verdictOf(result) === "valid" &&
      !complete &&
      !chosenTask() &&
      result.right.count > 0 &&
      say("notAll"),
  ];
  return [
    ...major.map((text) => text && html("li", {}, text)),
    ...minor.map((text) => text && html("li", { class: "key" }, text)),
  ];
}

export class Verdicts {
  #summary = html("div", { id: "verdict", role: "status" });
  #missing = html("div");
  #findings = html("div", { class: "cards" });
  #diagnosis = panel("diagnosis", [say("diagnosis")], this.#findings);

  /** @param {(kind: Kind, page: number) => unknown} turn */
  constructor(turn) {
    this.sections = KINDS.map((kind) => {
      const pager = new Pager(`${kind}-page`, (page) => turn(kind, page));
      const [title, cards] = [html("span"), html("div", { class: "cards" })];
      return {
        kind,
        pager,
        title,
        cards,
        element: panel(`${kind}-boards`, [title, pager.element], cards),
      };
    });
    const [wrong, right] = this.sections.map(({ element }) => element);
    const parts = [this.#summary, this.#diagnosis, wrong, this.#missing, right];
    this.element = html("div", { class: "verdicts" }, ...parts);
    this.showMessage(undefined, "");
  }

  /** Brings the verdict onto the screen. */
  reveal() {
    this.#summary.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string | undefined} refusal why nothing was marked, unless there is nothing to mark
   * @param {string} name
   */
  showMessage(refusal, name) {
    for (const part of this.element.children)
      part.toggleAttribute("hidden", part !== this.#summary);
    for (const part of [this.#findings, this.#missing, ...this.sections.map(({ cards }) => cards)])
      part.replaceChildren();
    if (refusal) return this.#head("unread", name, [html("li", {}, refusal)]);
    this.#summary.className = "banner";
    this.#summary.replaceChildren(
      html("p", {}, say("checkHelp")),
      !IS_REMOTE ? html("p", { class: "key" }, say("staysHere")) : "",
    );
  }

  /**
   * @param {ReturnType<typeof verdictOf>} verdict
   * @param {string} name
   * @param {import("./dom.js").Child[]} items
   */
  #head(verdict, name, items) {
    const title = html("h2", {}, say(verdict), name && html("bdi", {}, name));
    this.#summary.className = `banner ${verdict}`;
    this.#summary.replaceChildren(title, html("ul", {}, ...items));
  }

  /**
   * @param {Marked} marked
   * @param {string} name
   * @param {Record<Kind, number>} pages from 0
   * @param {Puzzle} puzzle
   */
  show(marked, name, pages, puzzle) {
    this.#head(verdictOf(marked), name, findings(marked));
    this.#findings.replaceChildren(...marked.diagnosis.map((one) => findingCard(one, puzzle)));
    this.#diagnosis.hidden = marked.diagnosis.length === 0;
    const named = marked.missing.filter(({ first }) => first.length > 0);
    this.#missing.replaceChildren(...named.map((one) => missingPanel(one, marked.base, puzzle)));
    this.#missing.hidden = named.length === 0;
    for (const { kind, pager, title, cards, element } of this.sections) {
      element.hidden = !marked[kind].count;
      cards.replaceChildren(...marked[kind].boards.map((board) => card(board, kind, puzzle)));
      title.textContent = say(kind === "wrong" ? "wrongBoards" : "rightBoards", marked[kind].count);
      pager.show(pages[kind] + 1, marked[kind].pages);
      pager.element.hidden = marked[kind].pages === 1;
    }
  }
}
