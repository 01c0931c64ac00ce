// The text that was marked, line by line, with the lines at fault pointed out.
// The verdicts come from the bytes themselves. This decodes them again only to show them.

import { html } from "./dom.js";
import { say } from "./text.js";

/** @typedef {import("./api.js").Stretch} Stretch */

/** Of a longer text, only the start and the lines around faults are shown. */
const MAX_WHOLE = 1500;
const MAX_SHOWN = 4000;
const MAX_LINE_LENGTH = 300;
const SIGNS = { passed: "", repetitive: "=", wrong: "✕", unread: "?" };

/**
 * The encodings and line ends that the library's reader takes.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const [first, second] = bytes;
  let encoding = "utf-8";
  if (first === 0xff && second === 0xfe) encoding = "utf-16le";
  if (first === 0xfe && second === 0xff) encoding = "utf-16be";
  let text = new TextDecoder(encoding).decode(bytes);
  if (encoding === "utf-8" && text.includes("\ufffd")) text = new TextDecoder("gbk").decode(bytes);
  return text.replace(/(\r\n|\r|\n)$/, "").split(/\r\n|\r|\n/);
}

/**
 * @param {Uint8Array} bytes
 * @param {import("./api.js").Answers["check"]} result
 */
export function listing(bytes, { marks, claims }) {
  const lines = decode(bytes);
  const wrong = [
    ...marks.wrong,
    ...claims.flatMap(({ line, text }) => (line ? { line, last: line, text } : [])),
  ];
  /** @type {Map<number, {kind: keyof SIGNS, notes: string[]}>} */
  const marked = new Map();
  const shown = new Set();
  const show = (/** @type {number} */ from, /** @type {number} */ to) => {
    for (
      let line = Math.max(from, 1);
      line <= Math.min(to, lines.length) && shown.size < MAX_SHOWN;
      line++
    )
      shown.add(line);
  };
  show(1, lines.length > MAX_WHOLE ? 100 : lines.length);
  for (const { line, last } of [...marks.unread, ...wrong, ...marks.repeated])
    show(line - 1, Math.min(last, line + 64) + 1);

  const mark = (/** @type {keyof SIGNS} */ kind, /** @type {Stretch[]} */ stretches) => {
    for (const { line: first, last, text } of stretches) {
      for (let line = first; line <= last && shown.has(line); line++) {
        const notes = marked.get(line)?.notes ?? [];
        marked.set(line, { kind, notes: line === first && text ? [...notes, text] : notes });
      }
    }
  };
  mark("passed", marks.passed);
  mark("repetitive", marks.repeated);
  mark("wrong", wrong);
  mark("unread", marks.unread);

  const gap = (/** @type {number} */ count) =>
    count > 0 && html("li", { class: "gap key" }, say("gap", count));
  const numbers = [...shown].sort((one, other) => one - other);
  const items = numbers.flatMap((number, index) => {
    const [text, { kind, notes } = { kind: undefined, notes: [] }] = [
      lines[number - 1],
      marked.get(number),
    ];
    const item = html(
      "li",
      { class: kind, "data-line": number, "data-sign": kind && SIGNS[kind] },
      html("code", {}, text.length > MAX_LINE_LENGTH ? `${text.slice(0, MAX_LINE_LENGTH)}…` : text),
      ...notes.map((note) => html("p", {}, note)),
    );
    return [gap(number - (numbers[index - 1] ?? 0) - 1), item];
  });
  return html("ol", {}, ...items, gap(lines.length - (numbers.at(-1) ?? 0)));
}
