// The Watch view: board, tree and code on one timeline.

import * as address from "./address.js";
import { newestOnly } from "./api.js";
import { Code } from "./code.js";
import { field, html, select } from "./dom.js";
import { narrate } from "./narration.js";
import { counters, Scene } from "./scene.js";
import { say } from "./text.js";
import { Timeline } from "./timeline.js";
import { Transport } from "./transport.js";
import { Tree } from "./tree.js";
import { choiceInAddress, NumberField, numberInAddress, report, showMessage } from "./view.js";

/** @typedef {import("./api.js").Algorithm} Algorithm */

const MAX_SEED = 999_999_999_999_999;

/** @param {import("./view.js").Context} context */
export function watch(context) {
  new Watch(context).open();
}

/** @param {Algorithm} algorithm */
function sizesFor({ name, most }) {
  return { name: say("sizeFor", name), least: 0, most };
}

class Watch {
  narration = html("p", { id: "narration", "aria-live": "polite" });
  counters = html("dl", { class: "counters" });
  description = html("span", { id: "description", class: "key" });
  code = new Code();

  /** @param {import("./view.js").Context} context */
  constructor({ about, toolbar, body, signal }) {
    const names = about.algorithms.map(({ name }) => name);
    const find = (/** @type {string} */ name) => about.algorithms[names.indexOf(name)];
    this.algorithm = find(choiceInAddress("algorithm", names, "recursive"));

    const numberField = (
      /** @type {"n" | "seed"} */ key,
      /** @type {number} */ usual,
      /** @type {import("./view.js").Bounds} */ bounds,
    ) => {
      const [id, value] = [key === "n" ? "size" : key, numberInAddress(key, usual, bounds)];
      const apply = (/** @type {number} */ value, /** @type {string=} */ step) => {
        address.update({ [key]: value, step });
        this.open();
      };
      return new NumberField(id, say(key === "n" ? "size" : key), bounds, value, apply, "step");
    };
    this.size = numberField("n", 4, sizesFor(this.algorithm));
    this.seed = numberField("seed", 0, { name: say("theSeed"), least: 0, most: MAX_SEED });
    const options = names.map((name) => /** @type {[string, string]} */ ([name, name]));
    const choice = select("algorithm", options, this.algorithm.name, (name) =>
      this.choose(find(name)),
    );
    toolbar.append(
      this.size.element,
      field(say("algorithm"), choice),
      this.seed.element,
      this.description,
    );

    this.body = body;
    this.nextSignal = newestOnly(signal);
    this.transport = new Transport(
      (running) => (this.narration.ariaLive = running ? "off" : "polite"),
      signal,
    );
    this.scene = new Scene(signal);
    this.tree = new Tree((step) => this.transport.jump(() => step), signal);
    body.append(
      html("div", { class: "story" }, this.narration, this.counters),
      this.scene.element,
      this.tree.element,
      this.code.element,
      this.transport.element,
    );
  }

  /** @param {Algorithm} algorithm */
  choose(algorithm) {
    const n = Math.min(this.size.value, algorithm.most);
    showMessage(
      n < this.size.value ? say("lowered", algorithm.name, n, this.size.value) : "",
      "note",
    );
    this.algorithm = algorithm;
    this.size.set(n, sizesFor(algorithm));
    this.seed.set(this.seed.value);
    address.visit({ algorithm: algorithm.name, n, step: undefined });
    this.open();
  }

  /** Starts on the search that the controls name, at the step in the address. */
  open() {
    const { algorithm } = this;
    const [n, seed] = [this.size.value, this.seed.value];
    this.description.textContent = say(/** @type {import("./text.js").Key} */ (algorithm.name));
    this.seed.element.hidden = algorithm.exhaustive;
    this.tree.element.hidden = !algorithm.exhaustive;
    this.body.ariaBusy = "true";
    this.code.show(algorithm);
    this.scene.setUp(algorithm, n);
    this.tree.setUp(n, algorithm.name === "fewest-first");

    const search = { algorithm: algorithm.name, n, seed };
    const timeline = new Timeline(search, this.nextSignal(), (moment) => {
      const { step, frame } = moment;
      this.body.ariaBusy = "false";
      narrate(this.narration, moment, algorithm.name);
      this.counters.replaceChildren(...counters(moment, algorithm));
      this.scene.show(frame);
      this.code.mark(frame);
      this.tree.show(moment);
      this.transport.show(moment);
      address.update({ step: step || undefined });
    });
    this.transport.follow(timeline);
    timeline
      .seek((_, { last }) =>
        numberInAddress("step", 0, { name: say("theStep"), least: 0, most: last }),
      )
      .catch(report);
  }
}
