// The Check view: pasted text or dropped files, marked as `queens check` marks them.

import * as address from "./address.js";
import { ask, newestOnly, Notice } from "./api.js";
import { ClassTable } from "./class.js";
import { button, html, panel } from "./dom.js";
import { forgetFiles, givenFiles, MAX_FILES, read, takeChosen, takeDropped } from "./files.js";
import { listing } from "./listing.js";
import { chosenTask, options, TaskForm } from "./task.js";
import { say } from "./text.js";
import { Verdicts } from "./verdicts.js";
import { report, showMessage } from "./view.js";

/** @typedef {import("./files.js").Input} Input */

const TYPING_PAUSE_MS = 200;
/** The browser copies the text whenever the address changes, and Firefox refuses over 16 MB. */
const MAX_TEXT_IN_HISTORY = 1_000_000;
const EXAMPLE = "n = 6\n2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 3 6\n2 4 6 1 3 5\n5 3 l 6 4 2\n";

/** It outlasts the view, and is too large for the history. */
let longText = "";

/**
 * The caller must clear the pasted text, which would come before the files.
 * @param {DataTransfer} transfer
 */
export function takeDrop(transfer) {
  longText = "";
  takeDropped(transfer);
}

/** @param {import("./view.js").Context} context */
export function check(context) {
  return new Check(context).markAll();
}

class Check {
  /** @type {Input[]} */
  inputs = [];
  /** @type {Input | undefined} the one whose verdicts are shown */
  chosen;
  /** @type {import("./class.js").Options | undefined} */
  options;
  pages = { wrong: 0, right: 0 };
  timer = 0;
  lines = html("div", {
    class: "listing",
    tabindex: 0,
    role: "group",
    "aria-label": say("asRead"),
  });
  linesPanel = panel(
    "listing-panel",
    [say("asRead"), html("span", { class: "key" }, say("linesKey"))],
    this.lines,
  );
  verdicts = new Verdicts((kind, page) => {
    this.pages[kind] = page - 1;
    this.showChosen(false).catch(report);
  });
  table = new ClassTable((input) => this.choose(input).then(() => this.verdicts.reveal(), report));

  /** @param {import("./view.js").Context} context */
  constructor({ body, signal }) {
    this.body = body;
    this.allSignal = newestOnly(signal);
    this.chosenSignal = newestOnly(signal);
    signal.addEventListener("abort", () => clearTimeout(this.timer));

    const hint = { placeholder: say("outputHelp"), "aria-label": say("output") };
    const attributes = { id: "output", rows: 6, wrap: "off", spellcheck: "false", ...hint };
    this.text = html("textarea", attributes);
    this.text.value = address.pastedText() || longText;
    this.text.addEventListener("input", () => this.takeText());
    const fill = (/** @type {string} */ text) => () => {
      this.text.value = text;
      this.takeText();
    };
    const [files, folder] = [
      this.picker({ id: "picker", multiple: true }),
      this.picker({ id: "folder-picker", webkitdirectory: true }),
    ];
    const buttons = html(
      "div",
      { class: "buttons" },
      button(say("chooseFiles"), () => files.click(), { id: "choose", class: "primary" }),
      button(say("chooseFolder"), () => folder.click(), { id: "folder", class: "for-keyboard" }),
      button(say("example"), fill(EXAMPLE), { id: "example" }),
      button(say("clear"), fill(""), { id: "clear" }),
      files,
      folder,
    );
    const form = new TaskForm((changes) => this.change(changes));
    const dropHelp = html("span", { class: "key for-keyboard" }, say("dropHelp"));
    this.linesPanel.hidden = true;
    body.append(
      form.element,
      panel("input-panel", [say("output"), dropHelp], this.text, buttons, form.reading),
      this.table.element,
      this.verdicts.element,
      this.linesPanel,
    );
  }

  /** @param {import("./dom.js").Attributes} attributes */
  picker(attributes) {
    const picker = html("input", { type: "file", hidden: true, ...attributes });
    picker.addEventListener("change", () => {
      takeChosen([...(picker.files ?? [])]);
      // So that the same file, once mended, can be chosen again.
      picker.value = this.text.value = longText = "";
      address.visit({ text: undefined });
      this.change({});
    });
    return picker;
  }

  takeText() {
    const text = this.text.value;
    const isShort = text.length <= MAX_TEXT_IN_HISTORY;
    forgetFiles();
    longText = isShort ? "" : text;
    this.change({ text: isShort ? text : undefined }, TYPING_PAUSE_MS);
  }

  /** @param {address.Changes} changes */
  change(changes, delay = 0) {
    address.update(changes);
    showMessage("");
    this.allSignal();
    this.chosenSignal();
    this.table.hide();
    this.body.ariaBusy = "true";
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.markAll().catch(report), delay);
  }

  async markAll() {
    const [signal, text] = [this.allSignal(), this.text.value];
    this.body.ariaBusy = "true";
    // Back, or a link, may bring text while there are files.
    const files = text.trim() ? undefined : await givenFiles();
    signal.throwIfAborted();
    const hasFiles = files !== undefined && files.inputs.length + files.hidden.length > 0;
    this.inputs = files?.inputs ?? [{ name: "", bytes: () => read(new Blob([text])) }];
    this.text.hidden = hasFiles;
    try {
      if (files?.areTooMany) throw new Notice(say("tooManyFiles", MAX_FILES));
      this.options = hasFiles ? await this.table.mark(files, options(), signal) : options();
      await this.choose(this.inputs.find((input) => input === this.chosen) ?? this.inputs[0]);
    } catch (error) {
      signal.throwIfAborted();
      // Another row may have been opened meanwhile.
      if (!(error instanceof DOMException && error.name === "AbortError")) {
        this.table.hide();
        this.showRefusal(error, "");
      }
    }
    this.body.ariaBusy = "false";
  }

  /** @param {Input | undefined} input */
  choose(input) {
    [this.chosen, this.pages] = [input, { wrong: 0, right: 0 }];
    this.table.select(input ? this.inputs.indexOf(input) : -1);
    return this.showChosen(true);
  }

  /** @param {boolean} isNew whether the text is still to be shown */
  async showChosen(isNew) {
    const [{ chosen, options, pages }, signal] = [this, this.chosenSignal()];
    if (!chosen) {
      this.linesPanel.hidden = true;
      return this.verdicts.showMessage(undefined, "");
    }
    try {
      const bytes = await chosen.bytes();
      const question = { options, pages, warn_of_gaps: !chosenTask() };
      const result = await ask("check", question, signal, bytes);
      this.verdicts.show(result, chosen.name, pages, options);
      if (isNew) this.showLines(listing(bytes, result));
    } catch (error) {
      signal.throwIfAborted();
      this.showRefusal(error, chosen.name);
    }
  }

  /**
   * @param {unknown} error is thrown again unless it is a refusal
   * @param {string} name
   */
  showRefusal(error, name) {
    if (!(error instanceof Notice) || error.isOutage) throw error;
    this.linesPanel.hidden = true;
    this.verdicts.showMessage(error.message, name);
  }

  /** @param {HTMLElement} lines */
  showLines(lines) {
    this.linesPanel.hidden = false;
    this.lines.replaceChildren(lines);
    const first = (/** @type {string} */ kinds) =>
      /** @type {HTMLElement | null} */ (this.lines.querySelector(kinds));
    const fault = first(".unread, .wrong") ?? first(".repetitive");
    this.lines.scrollTop = (fault?.offsetTop ?? 0) - this.lines.clientHeight / 4;
  }
}
