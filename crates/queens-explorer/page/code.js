// An algorithm as pseudocode or as its real source, with the lines of the current step lit.

import * as address from "./address.js";
import { button, html } from "./dom.js";
import { PSEUDOCODE } from "./pseudocode.js";
import { say } from "./text.js";
import { choiceInAddress } from "./view.js";

/** @typedef {import("./api.js").Frame} Frame */

const TOKENS =
  /(\/\/.*|\b(?:break|continue|else|fn|for|if|impl|in|let|loop|match|mut|pub|return|stop|struct|to|use|while)\b)/;

/** @param {string} text */
function line(text) {
  const code = text.trimStart();
  const parts = code.split(TOKENS).flatMap((part, index) => {
    if (index % 2)
      return html("span", { class: part.startsWith("//") ? "comment" : "keyword" }, part);
    // A long line may break at these places too, but never inside a name.
    return part.split(/(?<=[(<]|::)|(?=\.[a-z])/).flatMap((piece) => [piece, html("wbr")]);
  });
  const item = html("li", {}, ...parts);
  item.style.setProperty("--indent", String(text.length - code.length));
  return item;
}

export class Code {
  /** @type {{item: HTMLElement, isLit: (frame: Frame) => boolean}[]} */
  #lines = [];
  /** @type {import("./api.js").Algorithm | undefined} */
  #algorithm;
  /** @type {Frame | undefined} */
  #frame;
  #file = html("span", { class: "key" });
  #key = html("p", { class: "key" }, say("aboutQ"));
  #box = html("div", { class: "code", tabindex: 0, role: "group", "aria-label": say("code") });
  #tabs = /** @type {const} */ (["pseudocode", "source"]).map((id) => {
    const choose = () => {
      address.update({ code: id === "source" ? id : undefined });
      this.show(this.#algorithm, this.#frame);
    };
    return button(say(id), choose, { id });
  });
  element = html(
    "section",
    { class: "panel code-panel" },
    html("header", {}, html("div", { class: "tabs" }, ...this.#tabs), this.#file),
    this.#box,
    this.#key,
  );

  /**
   * @param {import("./api.js").Algorithm | undefined} algorithm
   * @param {Frame} [frame]
   */
  show(algorithm, frame) {
    this.#algorithm = algorithm;
    if (!algorithm) return;
    const isSource = choiceInAddress("code", ["pseudocode", "source"]) === "source";
    const text = isSource ? algorithm.source : PSEUDOCODE[algorithm.name];
    this.#lines = text
      .trim()
      .split(/\r?\n/)
      .map((text, index) => {
        if (isSource) return { item: line(text), isLit: (frame) => frame.line === index + 1 };
        const [code, event] = text.split(" @");
        return { item: line(code), isLit: (frame) => frame.event === event };
      });
    this.#tabs.forEach((tab) => (tab.ariaPressed = String((tab.id === "source") === isSource)));
    this.#file.textContent = isSource ? algorithm.file : "";
    this.#key.hidden = isSource || !text.includes("q[");
    this.element.classList.toggle("real", isSource);
    this.#box.replaceChildren(html("ol", {}, ...this.#lines.map(({ item }) => item)));
    this.#box.style.setProperty("--lines", String(this.#lines.length));
    const widths = text.split("\n").map((text) => text.split(" @")[0].length);
    this.#box.style.setProperty("--columns", String(Math.max(...widths)));
    this.#box.scrollTop = 0;
    this.mark(frame);
  }

  /** @param {Frame | undefined} frame */
  mark(frame) {
    this.#frame = frame;
    for (const { item, isLit } of this.#lines)
      item.ariaCurrent = frame && isLit(frame) ? "step" : null;
    const lit = this.#lines.find(({ item }) => item.ariaCurrent)?.item;
    if (!lit) return;
    // Scroll this box alone, and only when the line nears its edge, so that the code holds still.
    const { scrollTop, clientHeight } = this.#box;
    const [top, margin] = [lit.offsetTop - scrollTop, clientHeight / 8];
    if (top < margin || top + lit.offsetHeight > clientHeight - margin)
      this.#box.scrollTop = lit.offsetTop - clientHeight / 2;
  }
}
