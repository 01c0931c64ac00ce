// Questions to the engine, and the shapes of its answers. Rows and columns count from 0.

import { IS_REMOTE, send } from "./engine.js";
import { say } from "./text.js";

/** @typedef {[row: number, column: number]} Square */
/** @typedef {{name: string, most: number, exhaustive: boolean, file: string, source: string}} Algorithm */
/** @typedef {{algorithms: Algorithm[], most: {play: number, solutions: number, compare: number}}} About */

/**
 * One step, and the state just after it.
 * @typedef {object} Frame
 * @property {string} event
 * @property {(number | null)[]} columns
 * @property {number} nodes
 * @property {number} rejections
 * @property {number} backtracks
 * @property {number} solutions
 * @property {number} [line]
 * @property {number} [row]
 * @property {Square} [square]
 * @property {Square} [attacker]
 * @property {number[]} [masks] columns, falling, rising and free
 * @property {number} [candidates]
 * @property {number} [from]
 * @property {number} [conflicts]
 */

/**
 * A queen of the search tree. `nodes` and `solutions` are those of its branch, once that has ended.
 * @typedef {{square: Square, depth: number, start: number, end: number | null, nodes: number, solutions: number}} TreeNode
 */

/** @typedef {{line: number, last: number, text: string}} Stretch of marked lines */

/** @typedef {{n: number, base: number, queens: Square[], attacks: Square[][]}} Picture */

/**
 * @typedef {object} MarkedBoard
 * @property {number} number among all the boards of its file, from 1
 * @property {string} heading
 * @property {string[]} faults
 * @property {Picture | null} picture
 * @property {number | null} repeats the line of the same board
 */

/**
 * The verdict on one file.
 * @typedef {object} Marked
 * @property {"valid" | "invalid" | "unread"} verdict
 * @property {number} base the number that the file gives its first row and column
 * @property {{pattern: string, seen: string, cause: string, example: string | null, picture: Picture | null}[]} diagnosis
 * @property {string | null} summary
 * @property {string | null} stopped why it was not marked to its end
 * @property {boolean} complete whether every solution is there, exactly once
 * @property {number} repeats
 * @property {number} unread_lines
 * @property {number} passed_over
 * @property {string[]} remarks
 * @property {{line: number | null, text: string}[]} claims the faults of its totals, its order and its size
 * @property {{text: string, first: number[][], more: string | null}[]} missing
 * @property {{count: number, pages: number, boards: MarkedBoard[]}} wrong
 * @property {{count: number, pages: number, boards: MarkedBoard[]}} right
 * @property {{wrong: Stretch[], repeated: Stretch[], unread: Stretch[], passed: Stretch[]}} marks
 */

/**
 * One file of a class.
 * @typedef {object} Row
 * @property {Marked["verdict"]} verdict
 * @property {string} sizes
 * @property {number} boards
 * @property {number} passed_over
 * @property {string | null} fault the first of those that decide the verdict
 * @property {string | null} cause that of its likeliest mistake
 * @property {string[]} cells for the sheet
 */

/**
 * @typedef {object} Answers
 * @property {About} about
 * @property {{last: number, solutions: number[], small: boolean, stuck: boolean}} outline
 * @property {{from: number, frames: Frame[], tree: TreeNode[]}} steps
 * @property {{total: number, through: number[][]} | {total: null, rows: number}} counts
 * @property {{solution: number[] | null, remove: Square[], smallest: boolean}} advice
 * @property {{queens: Square[] | null}} puzzle
 * @property {Marked} check
 * @property {{n: number | null}} size of one file
 * @property {{n: number | null, text: string | null}} class
 * @property {Row} row
 * @property {{tally: string, csv: string}} sheet
 * @property {{n: number, queens: Square[], blocked: Square[], notes: string[]}} read
 * @property {{boards: number, classes: number, page: number, pages: number, first: number, groups: number[][][]}} solutions
 * @property {{svg: string}} picture
 * @property {{finished: boolean, nodes: number | null, tests: number | null, seconds: number}} measure
 */

const RETRY_MS = 1000;

/** A failure whose message is meant for the user. */
export class Notice extends Error {
  /** Whether the engine itself is out of reach. */
  isOutage = false;
}

/** @type {(isIdle: boolean) => void} */
let recovered = () => {};
let retry = 0;

/** @param {typeof recovered} listener called at the first answer after an outage; idle if no view asked for it */
export function onRecovery(listener) {
  recovered = listener;
}

/** @param {boolean} isIdle */
function endOutage(isIdle) {
  if (!retry) return;
  clearInterval(retry);
  retry = 0;
  recovered(isIdle);
}

/**
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {object | undefined} question
 * @param {AbortSignal} signal aborting also stops the work
 * @param {Uint8Array} [file] goes on the line after the question
 * @returns {Promise<Answers[Name]>}
 */
export async function ask(name, question, signal, file = new Uint8Array()) {
  const line = new TextEncoder().encode(`${JSON.stringify(question)}\n`);
  const body = new Uint8Array(line.length + file.length);
  body.set(line);
  body.set(file, line.length);
  let answer;
  try {
    answer = await send(name, document.documentElement.lang, question && body, signal);
  } catch {
    signal.throwIfAborted();
    const probe = () => send("about", "", undefined, AbortSignal.timeout(RETRY_MS));
    if (IS_REMOTE)
      retry ||= setInterval(
        () =>
          probe().then(
            () => endOutage(true),
            () => {},
          ),
        RETRY_MS,
      );
    throw Object.assign(new Notice(say(IS_REMOTE ? "unreachable" : "engineFailed")), {
      isOutage: IS_REMOTE,
    });
  }
  endOutage(false);
  signal.throwIfAborted();
  if (answer.error) throw new Notice(say("refused", answer.error));
  return answer;
}

/**
 * Gives a function that makes a new signal and aborts the one before, so only the newest question counts.
 * @param {AbortSignal} parent
 */
export function newestOnly(parent) {
  let controller = new AbortController();
  parent.addEventListener("abort", () => controller.abort());
  return () => {
    controller.abort();
    controller = new AbortController();
    return parent.aborted ? parent : controller.signal;
  };
}
