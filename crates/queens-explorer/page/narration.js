// One sentence for each step.

import { html } from "./dom.js";
import { named, say } from "./text.js";

/**
 * @param {import("./api.js").Frame} frame
 * @param {string} algorithm
 */
function sentence(frame, algorithm) {
  const {
    square = [0, 0],
    attacker = square,
    row = 0,
    from = 0,
    candidates = 0,
    masks = [],
  } = frame;
  switch (frame.event) {
    case "place":
      if (algorithm === "brute-force") return say("placeUntested", named(square));
      return say(algorithm === "min-conflicts" ? "placeLeast" : "placeSafe", named(square));
    case "reject":
      if (algorithm === "brute-force") return say("rejectBoard", named(square), named(attacker));
      return say(
        attacker[1] === square[1] ? "sameColumn" : "sameDiagonal",
        named(square),
        named(attacker),
      );
    case "backtrack":
      return say("backtrack", named(square));
    case "solution":
      if (frame.columns.length === 0) return say("emptySolution");
      return say(
        "solution",
        frame.solutions,
        frame.columns.map((column) => Number(column) + 1).join(" "),
      );
    case "masks":
      return say("masks", row + 1, masks[3].toString(2).replaceAll("0", "").length);
    case "choose":
      return say(candidates ? "choose" : "chooseDead", row + 1, candidates);
    case "move":
      if (from === square[1]) return say("stay", named(square));
      return say("move", named([row, from]), named(square), frame.conflicts ?? 0);
    case "restart":
      return say("restart");
    default:
      return say("start");
  }
}

/**
 * Tells of a step. At the last one the outcome of the search comes first.
 * @param {HTMLElement} element
 * @param {import("./timeline.js").Moment} moment
 * @param {string} algorithm
 */
export function narrate(element, { step, frame, outline }, algorithm) {
  const isEnd = step === outline.last && frame.event !== "solution";
  const text = sentence(frame, algorithm);
  element.className = "banner";
  element.dataset.event = isEnd ? "end" : frame.event;
  if (!isEnd && step === 0)
    return element.replaceChildren(text, html("small", {}, say("startHelp")));
  if (!isEnd) return element.replaceChildren(text);
  const outcome = frame.solutions ? say("over", frame.solutions) : say("overWithout");
  element.replaceChildren(html("b", {}, outline.stuck ? say("stuck") : outcome));
  if (!outline.stuck) element.append(html("small", {}, text));
}
