// The files of a class, as `queens check` marks a folder: a row for each, the tally and the sheet.

import { ask, Notice } from "./api.js";
import { button, download, html, panel } from "./dom.js";
import { grouped, say } from "./text.js";

/** @typedef {import("./api.js").Answers} Answers */
/** @typedef {import("./files.js").Input} Input */
/** @typedef {import("./task.js").Options & {class_size?: number | null}} Options */

const HEADINGS = /** @type {const} */ (["file", "verdict", "theSize", "boards", "firstFault"]);
const HIDDEN_NAMED = 5;

/**
 * Why one file cannot be marked. Any other failure ends the marking of them all.
 * @param {unknown} error
 */
function obstacleIn(error) {
  if (error instanceof Notice && !error.isOutage) return error.message;
  throw error;
}

export class ClassTable {
  #status = html("p", { id: "tally" });
  #notes = html("div", { id: "class-notes", class: "key" });
  #rows = html("tbody");
  #csv = "";
  #download = button(say("downloadSheet"), () => download("marks.csv", this.#csv, "text/csv"), {
    id: "sheet",
  });
  #table = html(
    "div",
    { id: "files" },
    html(
      "table",
      {},
      html("thead", {}, html("tr", {}, ...HEADINGS.map((key) => html("th", {}, say(key))))),
      this.#rows,
    ),
  );
  element = panel(
    "class-panel",
    [say("files"), this.#download],
    html("div", { role: "status" }, this.#status, this.#notes),
    this.#table,
  );

  /** @param {(input: Input) => unknown} open */
  constructor(open) {
    this.open = open;
    this.hide();
  }

  hide() {
    this.element.hidden = this.#download.hidden = this.#table.hidden = true;
    this.#rows.replaceChildren();
    this.#notes.replaceChildren();
  }

  /** @param {number} index of the row whose detail is shown */
  select(index) {
    [...this.#rows.children].forEach((row, at) => (row.ariaCurrent = at === index ? "true" : null));
  }

  /**
   * Marks the files one at a time, so the page stays free. It gives the options with the class's size.
   * @param {{inputs: Input[], hidden: string[]}} files
   * @param {Options} options
   * @param {AbortSignal} signal
   */
  async mark({ inputs, hidden }, options, signal) {
    this.hide();
    this.element.hidden = false;
    const live = /** @type {HTMLElement} */ (this.#status.parentElement);
    live.ariaBusy = "true";
    this.#status.textContent = say("marking", 0, inputs.length);
    const needsSize = options.size === undefined && inputs.length > 1;
    const size = needsSize ? await classSize(inputs, options, signal) : undefined;
    const common = { ...options, class_size: size?.n };
    /** @type {Answers["row"][]} */
    const rows = [];
    for (const input of inputs) {
      rows.push(await markRow(input, common, signal));
      this.#status.textContent = say("marking", rows.length, inputs.length);
    }
    const { tally, csv } = await ask("sheet", { rows }, signal);

    const names = hidden.slice(0, HIDDEN_NAMED).join(", ") + (hidden[HIDDEN_NAMED] ? ", …" : "");
    const notes = [size?.text, hidden.length > 0 && say("leftOut", hidden.length, names)];
    this.#notes.append(...notes.flatMap((note) => (note ? html("p", {}, note) : [])));
    this.#rows.append(...rows.map((row, index) => this.#row(inputs[index], row)));
    [this.#status.textContent, this.#csv, live.ariaBusy] = [tally, csv, "false"];
    this.#download.hidden = this.#table.hidden = false;
    return common;
  }

  /**
   * @param {Input} input
   * @param {Answers["row"]} row
   */
  #row(input, { verdict, sizes, boards, fault, cause }) {
    const why = [fault, cause].map((text) => text && html("p", {}, text));
    return html(
      "tr",
      { class: `file ${verdict}`, onclick: () => this.open(input) },
      html("th", { scope: "row" }, html("button", { type: "button" }, html("bdi", {}, input.name))),
      html("td", {}, html("b", {}, say(verdict === "unread" ? "unreadFile" : verdict))),
      html("td", {}, sizes),
      html("td", {}, grouped(boards)),
      html("td", { class: "key" }, ...why),
    );
  }
}

/**
 * @param {Input[]} inputs
 * @param {Options} options
 * @param {AbortSignal} signal
 */
async function classSize(inputs, options, signal) {
  const sizes = [];
  for (const input of inputs) {
    try {
      sizes.push((await ask("size", options, signal, await input.bytes())).n);
    } catch (error) {
      // Its row will say why.
      obstacleIn(error);
    }
  }
  return ask("class", { sizes: sizes.filter((n) => n !== null) }, signal);
}

/**
 * @param {Input} input
 * @param {Options} options
 * @param {AbortSignal} signal
 */
async function markRow({ name, bytes }, options, signal) {
  try {
    return await ask("row", { options, name }, signal, await bytes());
  } catch (error) {
    return ask("row", { options, name, obstacle: obstacleIn(error) }, signal);
  }
}
