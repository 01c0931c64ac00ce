// What Check marks against, and how it reads. The address holds both, under the names of the command's options.

import * as address from "./address.js";
import { Notice } from "./api.js";
import { thumbnail } from "./board.js";
import { button, checkbox, field, html, panel, select } from "./dom.js";
import { named, say } from "./text.js";
import { addNote, isOnInAddress, showMessage } from "./view.js";

/** @typedef {import("./api.js").Square} Square */
/** @typedef {ReturnType<typeof options>} Options */

const SQUARES = /^[1-9]\d{0,8}\.[1-9]\d{0,8}(-[1-9]\d{0,8}\.[1-9]\d{0,8})*$/;
/** What each setting may be, and what to say of anything else. */
const FORMS = /** @type {const} */ ({
  n: { pattern: /^\d{1,9}$/, fault: "badReadSize" },
  first: { pattern: /^[1-9]\d{0,8}$/, fault: "badFirst" },
  given: { pattern: SQUARES, fault: "badPuzzle" },
  blocked: { pattern: SQUARES, fault: "badPuzzle" },
  base: { pattern: /^[01]$/, fault: "badBase" },
  queen: { pattern: /^(\S\uFE0F?|\p{L}{1,12})$/u, fault: "badQueen" },
  star: { pattern: /^(queen|empty)$/, fault: "badStar" },
});
/** @typedef {keyof typeof FORMS} Setting */
const SETTINGS = /** @type {Setting[]} */ (Object.keys(FORMS));
/** Stands for a setting that has none of these forms. */
const REFUSED = "??";

const LISTS = /** @type {const} */ (["all", "first", "unique"]);
const TASKS = /** @type {const} */ (["some", ...LISTS, "total"]);
const NO_LIST = { some: undefined, all: undefined, first: undefined, unique: undefined };
const MAX_DRAWN_SIZE = 64;
const SQUARES_NAMED = 8;

/** @param {Setting} name */
function isGood(name, text = address.read(name)) {
  return !text || FORMS[name].pattern.test(text);
}

/** @param {string} name */
function isOn(name) {
  return name === "first" ? Boolean(address.read(name)) : isOnInAddress(name);
}

/** Until somebody says what the task was, there is none. */
export function chosenTask() {
  return TASKS.find(isOn);
}

/**
 * @param {"given" | "blocked"} name
 * @returns {Square[]}
 */
function squares(name) {
  const list = isGood(name) ? address.read(name) : undefined;
  const square = (/** @type {string} */ text) => text.split(".").map((number) => +number - 1);
  return /** @type {Square[]} */ (list ? list.split("-").map(square) : []);
}

/** The options of the command. It throws if a setting is bad. */
export function options() {
  const bad = SETTINGS.find((name) => !isGood(name));
  if (bad) throw new Notice(say(FORMS[bad].fault));
  const text = (/** @type {Setting} */ name) => address.read(name) || undefined;
  const number = (/** @type {Setting} */ name) => (text(name) ? Number(text(name)) : undefined);
  const [size, place, block] = [number("n"), squares("given"), squares("blocked")];
  const outside = [...place, ...block].find((square) => Math.max(...square) >= (size ?? Infinity));
  if (outside) throw new Notice(say("puzzleOffBoard", named(outside), String(size)));
  return {
    all: isOn("all"),
    first: number("first"),
    unique: isOn("unique"),
    total: isOn("total"),
    partial: isOn("partial"),
    size,
    place,
    block,
    base: number("base"),
    star: text("star"),
    queen: text("queen"),
  };
}

/** A link may ask for things that exclude each other. */
function settleLink() {
  const [kept, ...others] = ["partial", ...LISTS].filter(isOn);
  if (others.length) addNote(say("oneTask", [kept, ...others].join(", "), kept));
  address.update(Object.fromEntries(others.map((name) => [name, undefined])));
  if (LISTS.some(isOn)) address.update({ some: undefined });
}

/** Without a puzzle, the queens on Play's board are the given ones. */
function puzzleInPlay() {
  const given = address.read("play-given") ?? address.read("queens");
  return { n: address.read("play-n") ?? "8", given, blocked: address.read("play-blocked") };
}

export class TaskForm {
  #puzzle = html("div", { id: "task-puzzle" });

  /** @param {(changes: address.Changes) => void} onChange must put them in the address */
  constructor(onChange) {
    settleLink();
    this.change = (/** @type {address.Changes} */ changes) => {
      onChange(changes);
      this.#show();
    };
    this.size = this.#typed("n", say("automatic"));
    this.first = this.#typed("first");
    this.first.value ||= "3";
    this.firstField = field("K", this.first);
    this.radios = TASKS.map((task) =>
      html("input", { id: task, type: "radio", name: "task", onchange: () => this.#choose(task) }),
    );
    const toggle =
      (/** @type {address.Changes} */ on, /** @type {address.Changes} */ off) =>
      (/** @type {boolean} */ isOn) =>
        this.change(isOn ? on : off);
    const withTotal = toggle({ total: 1 }, { total: undefined });
    this.total = checkbox("with-total", say("withTotal"), false, withTotal);
    const partial = toggle({ ...NO_LIST, some: 1, partial: 1 }, { partial: undefined });
    this.partial = checkbox("partial", say("partial"), false, partial);

    const choices = TASKS.map((task, at) =>
      html("label", { class: "field choice" }, this.radios[at], say(`task-${task}`)),
    );
    this.element = panel(
      "task-panel",
      [say("task")],
      html("div", { class: "buttons", role: "radiogroup", "aria-label": say("task") }, ...choices),
      html(
        "div",
        { class: "toolbar" },
        field(say("size"), this.size),
        this.firstField,
        this.total,
        button(say("fromPlay"), () => this.#takeFromPlay(), { id: "from-play" }),
        this.#puzzle,
      ),
    );
    this.reading = this.#reading();
    this.#show();
  }

  /** @param {Setting} name */
  #typed(name, placeholder = "") {
    const inputmode = name !== "queen" && "numeric";
    const attributes = { type: "text", value: address.read(name), placeholder, inputmode };
    const input = html("input", { id: `read-${name}`, ...attributes });
    input.addEventListener("input", () => this.change({ [name]: this.#valueOf(name, input) }));
    return input;
  }

  /**
   * Answers that are pasted into the wrong field must not reach the address.
   * @param {Setting} name
   * @param {HTMLInputElement} input
   */
  #valueOf(name, input) {
    const isSetting = input.value ? isGood(name, input.value) : name !== "first";
    input.ariaInvalid = String(!isSetting);
    return isSetting ? input.value : REFUSED;
  }

  #reading() {
    const choice = (/** @type {string} */ name, /** @type {[string, string][]} */ choices) =>
      select(
        `read-${name}`,
        [["", say("automatic")], ...choices],
        address.read(name) ?? "",
        (value) => this.change({ [name]: value }),
      );
    const controls = [
      field(
        say("base"),
        choice("base", [
          ["0", "0"],
          ["1", "1"],
        ]),
      ),
      field(say("queenSymbol"), this.#typed("queen", say("automatic"))),
      field(
        say("star"),
        choice("star", [
          ["queen", say("isQueen")],
          ["empty", say("starEmpty")],
        ]),
      ),
      this.partial,
    ];
    const open = isOn("partial") || ["base", "queen", "star"].some(address.read);
    const summary = html("summary", { id: "how" }, say("howToRead"));
    return html("details", { open }, summary, html("div", { class: "toolbar" }, ...controls));
  }

  /** @param {(typeof TASKS)[number]} task */
  #choose(task) {
    this.change({
      ...NO_LIST,
      ...(chosenTask() === "total" && { total: undefined }),
      ...(task !== "some" && { partial: undefined }),
      [task]: task === "first" ? this.#valueOf("first", this.first) : 1,
    });
  }

  #takeFromPlay() {
    const puzzle = puzzleInPlay();
    if (!puzzle.given && !puzzle.blocked) return showMessage(say("nothingInPlay"), "note");
    Object.assign(this.size, { value: puzzle.n, ariaInvalid: "false" });
    this.change(puzzle);
  }

  #show() {
    const chosen = chosenTask();
    const check = (/** @type {HTMLElement} */ label, /** @type {string} */ name) => {
      /** @type {HTMLInputElement} */ (label.firstChild).checked = isOn(name);
    };
    this.radios.forEach((radio) => (radio.checked = radio.id === chosen));
    check(this.total, "total");
    check(this.partial, "partial");
    this.total.hidden = !chosen || chosen === "total";
    this.firstField.hidden = chosen !== "first";
    this.#puzzle.hidden = !address.read("given") && !address.read("blocked");
    this.#puzzle.replaceChildren(...(this.#puzzle.hidden ? [] : this.#puzzleParts()));
  }

  #puzzleParts() {
    const [place, block, n] = [squares("given"), squares("blocked"), Number(address.read("n"))];
    const isDrawn = n <= MAX_DRAWN_SIZE && [...place, ...block].flat().every((at) => at < n);
    const line = (
      /** @type {"givenQueens" | "blockedSquares"} */ key,
      /** @type {Square[]} */ all,
    ) => {
      const names = all.slice(0, SQUARES_NAMED).map(named).join(" ");
      return (
        all.length > 0 && html("p", {}, say(key, all.length > SQUARES_NAMED ? `${names} …` : names))
      );
    };
    const remove = () => {
      this.change({ given: undefined, blocked: undefined });
      document.getElementById("from-play")?.focus();
    };
    return [
      isDrawn ? thumbnail(n, place, [], { place, block }) : "",
      html("div", {}, line("givenQueens", place), line("blockedSquares", block)),
      button(say("dropPuzzle"), remove, { id: "drop-puzzle" }),
    ];
  }
}
