// The controls of a timeline: run, pause, step, jump and scrub.

import * as address from "./address.js";
import { button, field, html, select, setUsable, svg } from "./dom.js";
import { listenForKeys } from "./keys.js";
import { say } from "./text.js";
import { choiceInAddress, report } from "./view.js";

/** @typedef {import("./timeline.js").Move} Move */

const SPEEDS = [1, 2, 5, 20, 100, 1000];

/**
 * @param {import("./text.js").Key} name
 * @param {string} shape
 * @param {() => unknown} onclick
 */
function iconButton(name, shape, onclick) {
  const icon = svg(
    "svg",
    { viewBox: "0 0 16 16", "aria-hidden": "true" },
    svg("path", { d: shape }),
  );
  return html(
    "button",
    { id: name, type: "button", class: "icon", title: say(name), "aria-label": say(name), onclick },
    icon,
  );
}

/** @type {Move} */
function nextSolution(step, { solutions }) {
  return solutions.find((solution) => solution > step) ?? step;
}

/** The keys, as the page lists them. */
function keyHelp() {
  const entry = (/** @type {string[]} */ keys, /** @type {import("./text.js").Key} */ does) =>
    html("span", {}, ...keys.map((key) => html("kbd", {}, key)), say(does));
  return html(
    "p",
    { id: "keys", class: "key for-keyboard" },
    entry(["←", "→", "PageUp", "PageDown"], "keyStep"),
    entry([say("space")], "keyRun"),
    entry(["N"], "keySolution"),
    entry(["Home", "End"], "keyEnds"),
  );
}

export class Transport {
  /** @type {import("./timeline.js").Timeline | undefined} */
  #timeline;
  #isShown = false;
  #timer = 0;

  /**
   * @param {(running: boolean) => void} onRunning
   * @param {AbortSignal} signal
   */
  constructor(onRunning, signal) {
    this.onRunning = onRunning;
    this.speed = Number(choiceInAddress("speed", SPEEDS.map(String), "2"));
    const back = () => this.jump((step) => step - 1);
    const forward = () => this.jump((step) => step + 1);
    const moves = {
      ArrowLeft: back,
      PageUp: back,
      ArrowRight: forward,
      PageDown: forward,
      Home: () => this.jump(() => 0),
      End: () => this.jump(() => Infinity),
      n: () => this.jump(nextSolution),
      " ": () => this.#runOrPause(),
    };
    this.backwards = [
      iconButton("toStart", "M2 2h2v12H2zM14 2v12L5 8z", moves.Home),
      iconButton("back", "M12 2v12L3 8z", back),
    ];
    this.forwards = [
      iconButton("forward", "M4 2v12l9-6z", forward),
      iconButton("toEnd", "M12 2h2v12h-2zM2 2v12l9-6z", moves.End),
    ];
    this.run = button(say("run"), moves[" "], { id: "run", class: "primary" });
    this.next = button(say("nextSolution"), moves.n, { id: "nextSolution" });
    const range = { type: "range", min: 0, value: 0, "aria-label": say("timeline") };
    this.slider = html("input", { id: "timeline", ...range });
    this.slider.addEventListener("input", () => {
      const step = this.slider.valueAsNumber;
      this.jump(() => step);
    });
    this.position = html("span", { id: "position" });
    const speeds = SPEEDS.map(
      (speed) => /** @type {[string, string]} */ ([String(speed), say("perSecond", speed)]),
    );
    const speed = select("speed", speeds, String(this.speed), (value) => {
      this.speed = Number(value);
      address.update({ speed: value });
      this.#setRunning(this.#timer !== 0);
    });
    this.element = html(
      "div",
      { class: "transport" },
      html("div", { class: "buttons" }, ...this.backwards, this.run, ...this.forwards),
      this.next,
      field(say("speed"), speed),
      this.slider,
      this.position,
      keyHelp(),
    );

    listenForKeys(moves, signal);
    signal.addEventListener("abort", () => clearInterval(this.#timer));
  }

  /** @param {import("./timeline.js").Timeline} timeline */
  follow(timeline) {
    this.#setRunning(false);
    this.#timeline = timeline;
    this.#isShown = false;
  }

  /**
   * Pauses, and goes to a step.
   * @param {Move} move
   */
  jump(move) {
    this.#setRunning(false);
    this.#seek(move);
  }

  /** @param {import("./timeline.js").Moment} moment the one now on the screen */
  show({ step, outline }) {
    const [{ last }, wanted] = [outline, this.#timeline?.step ?? step];
    this.#isShown = true;
    this.slider.max = String(last);
    this.slider.value = String(wanted);
    this.position.textContent = say("stepOf", step, last);
    // Room for the longest text keeps the slider still.
    this.position.dataset.longest = say("stepOf", last, last);
    this.backwards.forEach((control) => setUsable(control, step > 0));
    this.forwards.forEach((control) => setUsable(control, step < last));
    setUsable(this.next, nextSolution(wanted, outline) > wanted);
    if (wanted === last) this.#setRunning(false);
  }

  /** @param {Move} move */
  #seek(move) {
    const timeline = this.#timeline;
    timeline?.seek(move).catch((error) => {
      if (timeline === this.#timeline) this.#setRunning(false);
      report(error);
    });
  }

  #runOrPause() {
    this.#setRunning(!this.#timer);
    if (this.#timer) this.#seek((step, { last }) => (step === last ? 0 : step));
  }

  /** @param {boolean} running */
  #setRunning(running) {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.run.textContent = say(running ? "pause" : "run");
    this.onRunning(running);
    if (!running) return;
    // Above 25 steps a second the eye gains nothing from more frames.
    const stride = Math.ceil(this.speed / 25);
    const advance = () => this.#isShown && this.#seek((step) => step + stride);
    this.#timer = setInterval(advance, (1000 * stride) / this.speed);
  }
}
