// The steps of one search, fetched a window at a time.

import { ask } from "./api.js";

/** @typedef {import("./api.js").Answers} Answers */
/** @typedef {Answers["outline"]} Outline */
/** @typedef {{step: number, frame: import("./api.js").Frame, tree: import("./api.js").TreeNode[], outline: Outline}} Moment */
/** @typedef {(step: number, outline: Outline) => number} Move gives the step to go to from this one */

const WINDOW = 500;
const WINDOWS_KEPT = 6;

export class Timeline {
  /** @type {Map<number, Promise<Answers["steps"]>>} */
  #windows = new Map();
  /** @type {Promise<Outline> | undefined} */
  #outline;
  #search;
  #signal;
  #fetching = false;
  /** The step last asked for, which may not be on the screen yet. */
  step = 0;

  /**
   * @param {{algorithm: string, n: number, seed: number}} search
   * @param {AbortSignal} signal
   * @param {(moment: Moment) => void} show
   */
  constructor(search, signal, show) {
    this.#search = search;
    this.#signal = signal;
    this.show = show;
  }

  /**
   * However fast the seeks come, one at a time is fetched, and the newest is shown last.
   * Those that come before the outline wait for it.
   * @param {Move} move
   */
  async seek(move) {
    this.#outline ??= ask("outline", this.#search, this.#signal);
    this.#outline.catch(() => (this.#outline = undefined));
    const outline = await this.#outline;
    this.step = Math.max(0, Math.min(outline.last, move(this.step, outline)));
    if (this.#fetching) return;
    this.#fetching = true;
    try {
      let step;
      do {
        step = this.step;
        const { from, frames, tree } = await this.#windowAt(step);
        this.#signal.throwIfAborted();
        this.show({ step, frame: frames[step - from], tree, outline });
      } while (step !== this.step);
    } finally {
      this.#fetching = false;
    }
  }

  /** @param {number} step */
  #windowAt(step) {
    const from = step - (step % WINDOW);
    const window =
      this.#windows.get(from) ??
      ask("steps", { ...this.#search, from, count: WINDOW }, this.#signal);
    // A map keeps its order of insertion, so the first key is the one unused for longest.
    this.#windows.delete(from);
    this.#windows.set(from, window);
    if (this.#windows.size > WINDOWS_KEPT) this.#windows.delete([...this.#windows.keys()][0]);
    window.catch(() => this.#windows.delete(from));
    return window;
  }
}
