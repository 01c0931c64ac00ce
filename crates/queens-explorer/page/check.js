// The Check view: pasted text or dropped files, marked as `queens check` marks them.

import * as address from "./address.js";
import { ask, newestOnly, Notice } from "./api.js";
import { button, checkbox, field, html, panel, select } from "./dom.js";
import { listing } from "./listing.js";
import { say } from "./text.js";
import { fileRow, Verdicts } from "./verdicts.js";
import { isOnInAddress, report, showMessage } from "./view.js";

/** @typedef {import("./api.js").Answers["check"]} Marked */
/** @typedef {{name: string, bytes: Promise<Uint8Array<ArrayBuffer>>}} Input */

const TYPING_PAUSE_MS = 200;
const MAX_FILE_MB = 32;
/** The browser copies the text whenever the address changes, and Firefox refuses over 16 MB. */
const MAX_TEXT_IN_HISTORY = 1_000_000;
const EXAMPLE = "n = 6\n2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 3 6\n2 4 6 1 3 5\n5 3 l 6 4 2\n";

/** What each setting may be, and what to say of anything else. */
const FORMS = /** @type {const} */ ({
  n: { pattern: /^\d{1,9}$/, fault: "badReadSize" },
  base: { pattern: /^[01]$/, fault: "badBase" },
  queen: { pattern: /^(\S\uFE0F?|\p{L}{1,12})$/u, fault: "badQueen" },
  star: { pattern: /^(queen|empty)$/, fault: "badStar" },
});
/** @typedef {keyof typeof FORMS} Setting */
const SETTINGS = /** @type {Setting[]} */ (Object.keys(FORMS));
/** Stands for a setting that has none of these forms. */
const REFUSED = "??";

// These outlast the view, and are too large for the history.
/** @type {Input[]} */
let files = [];
let longText = "";

/**
 * The caller must clear the pasted text, which would come before these.
 * @param {File[]} chosen
 */
export function takeFiles(chosen) {
  longText = "";
  const byName = chosen.toSorted((one, other) =>
    one.name.localeCompare(other.name, "en", { numeric: true }),
  );
  files = byName.map((file) => {
    const bytes = read(file);
    // The failure is shown when the file is marked.
    bytes.catch(() => {});
    return { name: file.name, bytes };
  });
}

/** @param {Blob} file */
async function read(file) {
  if (file.size > MAX_FILE_MB * 2 ** 20) throw new Notice(say("fileTooLarge", MAX_FILE_MB));
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Notice(say("fileUnreadable"));
  }
}

/** @param {import("./view.js").Context} context */
export function check(context) {
  return new Check(context).markAll();
}

/** @param {Setting} name */
function isGood(name, text = address.read(name)) {
  return !text || FORMS[name].pattern.test(text);
}

/** The options of the command, as the address holds them. */
function options() {
  const text = (/** @type {Setting} */ name) => address.read(name) || undefined;
  const number = (/** @type {Setting} */ name) => text(name) && Number(text(name));
  const partial = isOnInAddress("partial");
  return {
    partial,
    all: isOnInAddress("all") && !partial,
    size: number("n"),
    base: number("base"),
    star: text("star"),
    queen: text("queen"),
  };
}

class Check {
  /** @type {Input | undefined} the one whose verdicts are shown */
  chosen;
  pages = { wrong: 0, right: 0 };
  timer = 0;
  fileList = html("div", { id: "files" });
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
    this.showChosen().catch(report);
  });

  /** @param {import("./view.js").Context} context */
  constructor({ toolbar, body, signal }) {
    this.body = body;
    this.allSignal = newestOnly(signal);
    this.chosenSignal = newestOnly(signal);
    signal.addEventListener("abort", () => clearTimeout(this.timer));

    const hint = { placeholder: say("outputHelp"), "aria-label": say("output") };
    const attributes = { id: "output", rows: 7, wrap: "off", spellcheck: "false", ...hint };
    this.text = html("textarea", attributes);
    this.text.value = address.pastedText() || longText;
    this.text.addEventListener("input", () => this.takeText());
    const picker = html("input", { id: "picker", type: "file", multiple: true, hidden: true });
    picker.addEventListener("change", () => {
      takeFiles([...(picker.files ?? [])]);
      // So that the same file, once mended, can be chosen again.
      picker.value = this.text.value = "";
      address.visit({ text: undefined });
      this.change({});
    });
    const all = checkbox("all", say("everySolution"), options().all, (on) =>
      this.change({ all: on ? 1 : undefined }),
    );
    this.all = /** @type {HTMLInputElement} */ (all.firstChild);
    const fill = (/** @type {string} */ text) => () => {
      this.text.value = text;
      this.takeText();
    };
    toolbar.append(
      html(
        "div",
        { class: "buttons" },
        button(say("chooseFiles"), () => picker.click(), { id: "choose", class: "primary" }),
        button(say("example"), fill(EXAMPLE), { id: "example" }),
        button(say("clear"), fill(""), { id: "clear" }),
      ),
      all,
      picker,
    );
    body.append(
      panel("input-panel", [say("output")], this.text, this.fileList, this.settings()),
      this.verdicts.element,
      this.linesPanel,
    );
  }

  settings() {
    const typed = (/** @type {Setting} */ name) => {
      const attributes = { value: address.read(name), placeholder: say("automatic") };
      const input = html("input", { id: `read-${name}`, type: "text", ...attributes });
      input.addEventListener("input", () => {
        const isSetting = isGood(name, input.value);
        input.ariaInvalid = String(!isSetting);
        // Answers that are pasted into the wrong field must not reach the address either.
        this.change({ [name]: isSetting ? input.value : REFUSED });
      });
      return input;
    };
    const choice = (/** @type {string} */ name, /** @type {[string, string][]} */ choices) =>
      select(
        `read-${name}`,
        [["", say("automatic")], ...choices],
        address.read(name) ?? "",
        (value) => this.change({ [name]: value }),
      );
    const { partial } = options();
    const controls = [
      field(say("size"), typed("n")),
      field(
        say("base"),
        choice("base", [
          ["0", "0"],
          ["1", "1"],
        ]),
      ),
      field(say("queenSymbol"), typed("queen")),
      field(
        say("star"),
        choice("star", [
          ["queen", say("isQueen")],
          ["empty", say("starEmpty")],
        ]),
      ),
      checkbox("partial", say("partial"), partial, (on) =>
        this.change({ partial: on ? 1 : undefined }),
      ),
    ];
    const open = partial || SETTINGS.some(address.read);
    const summary = html("summary", { id: "how" }, say("howToRead"));
    return html("details", { open }, summary, html("div", { class: "toolbar" }, ...controls));
  }

  takeText() {
    const text = this.text.value;
    const isShort = text.length <= MAX_TEXT_IN_HISTORY;
    [files, longText] = [[], isShort ? "" : text];
    this.change({ text: isShort ? text : undefined }, TYPING_PAUSE_MS);
  }

  /** @param {address.Changes} changes */
  change(changes, delay = 0) {
    address.update(changes);
    showMessage("");
    this.allSignal();
    this.chosenSignal();
    this.body.ariaBusy = "true";
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.markAll().catch(report), delay);
  }

  /**
   * @param {Input} input
   * @param {AbortSignal} signal
   * @returns {Promise<Marked | string>} a string says why it could not be marked
   */
  async mark(input, signal, pages = {}) {
    const bad = SETTINGS.find((name) => !isGood(name));
    if (bad) return say(FORMS[bad].fault);
    try {
      const question = { ...options(), pages };
      return await ask("check", question, signal, await input.bytes);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof Notice && !error.isOutage) return error.message;
      throw error;
    }
  }

  async markAll() {
    const signal = this.allSignal();
    const text = this.text.value;
    // Back, or a link, may bring text while there are files.
    const inputs = text.trim() ? [{ name: "", bytes: read(new Blob([text])) }] : files;
    const shownFiles = inputs === files ? files : [];
    const { partial, all } = options();
    this.text.hidden = shownFiles.length > 0;
    Object.assign(this.all, { disabled: partial, checked: all });
    /** @type {(Marked | string)[]} */
    const results = [];
    for (const input of inputs) results.push(await this.mark(input, signal));

    const choose = (/** @type {number} */ index) => {
      rows.forEach((row, other) => (row.ariaPressed = String(other === index)));
      [this.chosen, this.pages] = [inputs[index], { wrong: 0, right: 0 }];
      return this.showChosen(results[index]);
    };
    const rows = shownFiles.map(({ name }, index) =>
      fileRow(name, results[index], () => choose(index).catch(report)),
    );
    this.fileList.replaceChildren(...rows);
    await choose(Math.max(0, inputs.indexOf(/** @type {Input} */ (this.chosen))));
    this.body.ariaBusy = "false";
  }

  /** @param {Marked | string} [known] its first pages, if they are at hand */
  async showChosen(known) {
    const [{ chosen }, signal] = [this, this.chosenSignal()];
    const result = chosen && (known ?? (await this.mark(chosen, signal, this.pages)));
    const bytes = typeof result === "object" ? await chosen?.bytes : undefined;
    signal.throwIfAborted();
    this.verdicts.show(result, chosen?.name ?? "", this.pages);
    this.linesPanel.hidden = !bytes;
    if (!bytes || typeof result !== "object" || !known) return;
    this.lines.replaceChildren(listing(bytes, result));
    const first = (/** @type {string} */ kinds) =>
      /** @type {HTMLElement | null} */ (this.lines.querySelector(kinds));
    const fault = first(".unread, .wrong") ?? first(".repetitive");
    this.lines.scrollTop = (fault?.offsetTop ?? 0) - this.lines.clientHeight / 4;
  }
}
