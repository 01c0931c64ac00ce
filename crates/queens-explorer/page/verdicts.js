// What the Check view says of one file: the verdict, what is missing, and a card for each board.

import { queensOf, thumbnail } from "./board.js";
import { html, panel } from "./dom.js";
import { IS_REMOTE } from "./engine.js";
import { say } from "./text.js";
import { Pager } from "./view.js";

/** @typedef {import("./api.js").Answers["check"]} Marked */
/** @typedef {"wrong" | "right"} Kind */

const KINDS = /** @type {const} */ (["wrong", "right"]);
/** The rest are marked in the text. */
const LINES_NAMED = 3;

/**
 * The verdict of `queens check`. A valid list with gaps or repeats must not look like a finished one.
 * @param {Marked | string} result
 * @returns {Marked["verdict"] | "incomplete" | "repetitive"}
 */
function verdictOf(result) {
  if (typeof result === "string") return "unread";
  const { verdict, missing, repeats } = result;
  if (verdict !== "valid") return verdict;
  if (missing.length) return "incomplete";
  return repeats ? "repetitive" : verdict;
}

/**
 * @param {string} name
 * @param {Marked | string} result
 * @param {() => unknown} onclick
 */
export function fileRow(name, result, onclick) {
  const [verdict, why] = [
    verdictOf(result),
    typeof result === "string"
      ? result
      : (result.fault ?? result.missing[0]?.text ?? result.complete),
  ];
  return html(
    "button",
    { type: "button", class: `file ${verdict}`, onclick },
    html("bdi", {}, name),
    html("b", {}, say(verdict)),
    why && html("span", { class: "key" }, why),
  );
}

/** @param {import("./api.js").MarkedBoard} board */
function card({ heading, faults, picture, repeats }, /** @type {Kind} */ kind) {
  const notes = kind === "right" && repeats ? [say("sameAsLine", repeats)] : faults;
  return html(
    "div",
    { class: `card ${kind === "right" && repeats ? "repetitive" : kind}` },
    picture && thumbnail(picture.n, picture.queens, picture.attacks),
    html("div", {}, html("b", {}, heading), ...notes.map((note) => html("p", {}, note))),
  );
}

/** @param {Marked["missing"][number]} missing */
function missingPanel({ text, first, more }) {
  const cards = first.map((columns) =>
    html(
      "div",
      { class: "card" },
      thumbnail(columns.length, queensOf(columns)),
      columns.map((column) => column + 1).join(" "),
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
    complete ?? summary ?? (result.wrong.boards[0] ?? result.right.boards[0])?.heading,
    repeats > 0 && say("repeated", repeats),
    ...marks.repeated.slice(0, LINES_NAMED).map(({ text }) => text),
    ...missing.map(({ text }) => text),
    ...claims.map(({ text }) => text),
    unread_lines > 0 && say("unreadLines", unread_lines),
    ...marks.unread.slice(0, LINES_NAMED).map(({ text }) => text),
  ];
  const minor = [
    ...remarks,
    passed_over > 0 && say("passedOver", passed_over),
    verdictOf(result) === "valid" && !complete && say("notAll"),
  ];
  return [
    ...major.map((text) => text && html("li", {}, text)),
    ...minor.map((text) => text && html("li", { class: "key" }, text)),
  ];
}

export class Verdicts {
  #summary = html("div", { id: "verdict", role: "status" });
  #missing = html("div");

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
    this.element = html("div", { class: "verdicts" }, this.#summary, wrong, this.#missing, right);
    this.show(undefined, "", { wrong: 0, right: 0 });
  }

  /**
   * @param {Marked | string | undefined} result
   * @param {string} name
   * @param {Record<Kind, number>} pages from 0
   */
  show(result, name, pages) {
    const marked = typeof result === "object" ? result : undefined;
    this.#summary.className = `banner ${result ? verdictOf(result) : ""}`;
    if (result) {
      const title = html("h2", {}, say(verdictOf(result)), name && html("bdi", {}, name));
      const items = typeof result === "string" ? [html("li", {}, result)] : findings(result);
      this.#summary.replaceChildren(title, html("ul", {}, ...items));
    } else {
      this.#summary.replaceChildren(
        html("p", {}, say("checkHelp")),
        !IS_REMOTE ? html("p", { class: "key" }, say("staysHere")) : "",
      );
    }
    const named = marked?.missing.filter(({ first }) => first.length > 0) ?? [];
    this.#missing.replaceChildren(...named.map(missingPanel));
    this.#missing.hidden = named.length === 0;
    for (const { kind, pager, title, cards, element } of this.sections) {
      element.hidden = !marked?.[kind].count;
      cards.replaceChildren(...(marked?.[kind].boards.map((board) => card(board, kind)) ?? []));
      if (!marked) continue;
      title.textContent = say(kind === "wrong" ? "wrongBoards" : "rightBoards", marked[kind].count);
      pager.show(pages[kind] + 1, marked[kind].pages);
      pager.element.hidden = marked[kind].pages === 1;
    }
  }
}
