// What the views share: the message line, numbers that are checked, and a pager.

import * as address from "./address.js";
import { Notice } from "./api.js";
import { button, field, html, setUsable } from "./dom.js";
import { say } from "./text.js";

/**
 * A view builds its controls once and then keeps them, so that none is replaced under a click.
 * @typedef {object} Context
 * @property {import("./api.js").About} about
 * @property {HTMLElement} toolbar
 * @property {HTMLElement} body
 * @property {AbortSignal} signal aborted when the view is replaced
 */

/** @typedef {{name: string, least: number, most: number}} Bounds */

export const messageLine = html("p", { id: "message", role: "alert" });

/**
 * @param {string} text empty to clear it
 * @param {"error" | "note" | "outage"} [kind]
 */
export function showMessage(text, kind = "error") {
  messageLine.textContent = text;
  messageLine.className = kind;
}

/**
 * @param {unknown} error
 * @param {HTMLElement} [place] for a refusal, where it has a better one than the message line
 */
export function report(error, place) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (!(error instanceof Notice)) throw error;
  if (error.isOutage) showMessage(error.message, "outage");
  else if (place) place.textContent = error.message;
  else showMessage(error.message);
}

/** @param {string} text about a part of the address that could not be followed */
export function addNote(text) {
  showMessage(`${messageLine.textContent} ${text}`.trim(), "note");
}

/**
 * @param {string} text
 * @param {Bounds} bounds
 */
function fits(text, { least, most }) {
  return /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
}

/**
 * A number from the address. A bad one is replaced, with a note.
 * @param {string} key
 * @param {number} usual
 * @param {Bounds} bounds
 */
export function numberInAddress(key, usual, bounds) {
  const text = address.read(key);
  if (text === undefined || fits(text, bounds)) return Number(text ?? usual);
  const value = /^\d+$/.test(text) && Number(text) > bounds.most ? bounds.most : usual;
  addNote(say("badInAddress", bounds.name, bounds.least, bounds.most, value));
  address.update({ [key]: value });
  return value;
}

/**
 * One of a few words from the address. Any other is dropped, with a note.
 * @template {string} Choice
 * @param {string} key
 * @param {readonly Choice[]} choices
 * @param {Choice} [usual]
 */
export function choiceInAddress(key, choices, usual = choices[0]) {
  const text = address.read(key);
  const choice = choices.find((choice) => choice === text);
  if (text && !choice) {
    addNote(say("badChoice", key, choices.join(", "), usual));
    address.update({ [key]: undefined });
  }
  return choice ?? usual;
}

/** @param {string} key */
export function isOnInAddress(key, usual = false) {
  return choiceInAddress(key, ["0", "1"], usual ? "1" : "0") === "1";
}

/** A whole number that applies as it is typed, so that nothing is left to happen at the next click. */
export class NumberField {
  /**
   * @param {string} id
   * @param {string} label
   * @param {Bounds} bounds
   * @param {number} value
   * @param {(value: number, place?: string) => unknown} apply gets the place back with the value that it was for
   * @param {string} [placeKey] in the address, of a place that a new value gives up, such as the step
   */
  constructor(id, label, bounds, value, apply, placeKey = "") {
    this.input = html("input", { id, type: "number", inputmode: "numeric" });
    this.element = field(label, this.input);
    this.bounds = bounds;
    this.value = value;
    /** The value before the typing began. */
    this.confirmed = value;
    this.set(value);
    const { input } = this;
    const isEmpty = () => input.value === "" && !input.validity.badInput;
    /** @type {string | undefined} */
    let place;
    const take = () => {
      // To move on from the start is to accept the value.
      const here = placeKey ? address.read(placeKey) : undefined;
      if (here || this.value === this.confirmed) [this.confirmed, place] = [this.value, here];
      const { name, least, most } = this.bounds;
      const isGood = fits(input.value, this.bounds);
      // A bad 40 must not leave in force the 4 that was typed on the way to it.
      const value = isGood ? input.valueAsNumber : this.confirmed;
      input.ariaInvalid = String(!isGood);
      showMessage(isGood ? "" : say("badNumber", name, least, most, value));
      if (value !== this.value)
        apply((this.value = value), value === this.confirmed ? place : undefined);
    };
    input.addEventListener("change", () => (this.confirmed = this.value));
    input.addEventListener("input", () => isEmpty() || take());
    input.addEventListener("keydown", ({ key }) => key === "Enter" && isEmpty() && take());
    input.addEventListener("blur", () => isEmpty() && this.set(this.value));
  }

  /**
   * @param {number} value
   * @param {Bounds} [bounds]
   */
  set(value, bounds = this.bounds) {
    const { input } = this;
    Object.assign(this, { value, bounds, confirmed: value });
    Object.assign(input, { min: bounds.least, max: bounds.most, ariaInvalid: "false" });
    // Writing the same number again would move the caret.
    if (input.valueAsNumber !== value) input.value = String(value);
  }
}

export class Pager {
  /**
   * @param {string} id
   * @param {(page: number) => unknown} turn to a page, from 1
   */
  constructor(id, turn) {
    const bounds = { name: say("pageNumber"), least: 1, most: 1 };
    this.field = new NumberField(id, say("page"), bounds, 1, turn);
    const neighbour = (/** @type {"previous" | "next"} */ name, /** @type {number} */ step) => {
      const onclick = () => {
        const target = this.field.value + step;
        if (!fits(String(target), this.field.bounds)) return;
        showMessage("");
        this.field.set(target);
        turn(target);
      };
      return button(say(name), onclick, { id: `${id}-${name}` });
    };
    this.previous = neighbour("previous", -1);
    this.next = neighbour("next", 1);
    this.total = html("span", { class: "pages" });
    const parts = [this.previous, this.field.element, this.total, this.next];
    this.element = html("div", { class: "buttons" }, ...parts);
  }

  /**
   * @param {number} page
   * @param {number} pages
   */
  show(page, pages) {
    this.field.bounds.most = pages;
    this.field.input.max = String(pages);
    // An answer may arrive while a number is half typed.
    if (page !== this.field.value) this.field.set(page);
    this.total.textContent = say("ofPages", pages);
    setUsable(this.previous, page > 1);
    setUsable(this.next, page < pages);
  }
}
