// The search tree at one step: the path to the current board, and the branches already left.

import * as address from "./address.js";
import { checkbox, html, panel, redrawOnResize, svg } from "./dom.js";
import { grouped, named, say } from "./text.js";
import { isOnInAddress } from "./view.js";

/**
 * @typedef {object} Branch
 * @property {import("./api.js").TreeNode} node
 * @property {Branch[]} children
 * @property {boolean} ended
 * @property {number} x from 0 to 1
 */

const ROOT = {
  square: /** @type {[number, number]} */ ([0, 0]),
  depth: 0,
  start: 0,
  end: null,
  nodes: 0,
  solutions: 0,
};
/** In pixels. No text is drawn smaller: what does not fit is left to the tooltip. */
const MIN_FONT = 14;
const MIN_PITCH = 23;
/** A tree that is unfolded by choice may be as dense as its digits allow. */
const MIN_UNFOLDED_PITCH = 13;
const MIN_LEVEL = 24;
/** The width of a bold digit or sign, as a share of the font size. */
const DIGIT = 0.7;

/**
 * @param {import("./timeline.js").Moment} moment
 * @param {(node: import("./api.js").TreeNode) => boolean} folds whether an ended branch is folded
 */
function grow({ step, tree }, folds) {
  /** @type {Branch[]} */
  const path = [{ node: ROOT, children: [], ended: false, x: 0.5 }];
  for (const node of tree) {
    if (node.start > step) break;
    path.length = Math.min(path.length, node.depth);
    const parent = path[node.depth - 1];
    if (!parent || (parent.ended && folds(parent.node))) continue;
    const branch = { node, children: [], ended: node.end !== null && node.end <= step, x: 0 };
    parent.children.push(branch);
    path.push(branch);
  }
  return path[0];
}

/**
 * @param {Branch} branch
 * @returns {Branch[]} parents before their children
 */
function flatten(branch) {
  return [branch, ...branch.children.flatMap(flatten)];
}

/**
 * Leaves side by side and parents midway above them. Gives the number of places across.
 * @param {Branch[]} branches
 */
function spread(branches) {
  const leaves = branches.filter(({ children }) => children.length === 0);
  leaves.forEach((leaf, index) => (leaf.x = (index + 0.5) / leaves.length));
  for (const branch of branches.toReversed()) {
    const { children } = branch;
    if (children.length) branch.x = (children[0].x + children[children.length - 1].x) / 2;
  }
  return leaves.length;
}

/** @param {number} count */
function brief(count) {
  return count < 1000 ? String(count) : `${(count / 1000).toFixed(count < 9950 ? 1 : 0)}k`;
}

export class Tree {
  /** @type {import("./timeline.js").Moment | undefined} */
  #moment;

  /** @type {number | undefined} the step of the node under a finger, which may yet mean to scroll */
  #touched;
  #shape = { n: 0, anyOrder: false };
  #picture = svg("svg");
  #box = html("div", { class: "tree" }, this.#picture);
  #fold = checkbox("fold", say("fold"), isOnInAddress("fold", true), (folded) => {
    address.update({ fold: folded ? undefined : 0 });
    this.show();
  });
  element = panel(
    "tree-panel",
    [say("tree"), this.#fold],
    this.#box,
    html("p", { class: "key" }, say("treeKey")),
  );

  /**
   * @param {(step: number) => void} seek
   * @param {AbortSignal} signal
   */
  constructor(seek, signal) {
    this.seek = seek;
    this.#box.addEventListener("pointercancel", () => (this.#touched = undefined));
    this.#box.addEventListener("pointerup", () => {
      if (this.#touched !== undefined) seek(this.#touched);
      this.#touched = undefined;
    });
    redrawOnResize(this.#box, signal, () => this.show());
  }

  /**
   * @param {number} n
   * @param {boolean} anyOrder whether the rows may come in any order
   */
  setUp(n, anyOrder) {
    this.#shape = { n, anyOrder };
    this.#moment = undefined;
    this.#picture.replaceChildren();
  }

  show(moment = this.#moment) {
    this.#moment = moment;
    if (!moment || this.element.hidden) return;
    const [{ n, anyOrder }, { small }] = [this.#shape, moment.outline];
    const folded = isOnInAddress("fold", true);
    this.element.classList.toggle("wide", small && !folded && n >= 6);
    const { clientWidth, clientHeight } = this.#box;
    const pitch = anyOrder ? 1.4 * MIN_PITCH : folded ? MIN_PITCH : MIN_UNFOLDED_PITCH;
    // Up to n = 5, a tree with its solutions open has at most 3n leaves.
    const isSpread = small && (!folded || (n <= 5 && 3 * n * pitch <= clientWidth) || n <= 4);
    const branches = flatten(grow(moment, (node) => !isSpread || (folded && node.solutions === 0)));
    // Otherwise one branch a level is open, so each node can stand in its queen's column.
    if (!isSpread)
      branches.slice(1).forEach((branch) => (branch.x = (branch.node.square[1] + 0.5) / n));
    const across = isSpread ? spread(branches) : n;
    const width = Math.max(clientWidth, isSpread ? across * pitch : 0);
    const levels = n + (isSpread ? 1.4 : 1);
    const height = Math.max(clientHeight, levels * MIN_LEVEL);
    const level = height / levels;
    const room = (width / across) * 0.94;
    const tall = Math.min(48, level * (isSpread ? 0.56 : 0.72), Math.max(room, 20));
    const font = Math.max(MIN_FONT, tall * 0.56);
    const size = { tall, font, room: Math.min(room, 2 * tall), isSpread };
    const at = (/** @type {Branch} */ { x, node }) => [x * width, (node.depth + 0.5) * level];

    const edges = branches.flatMap((parent) =>
      parent.children.map((child) => {
        const [[x1, y1], [x2, y2]] = [at(parent), at(child)];
        const bend = y1 + level / 2;
        const route = isSpread
          ? `C${x1} ${bend} ${x2} ${bend} ${x2} ${y2}`
          : `V${bend}H${x2}V${y2}`;
        return svg("path", { class: `edge ${this.#state(child)}`, d: `M${x1} ${y1}${route}` });
      }),
    );
    const current = branches.findLast(({ ended }) => !ended);
    const nodes = branches.map((branch) => {
      const node = this.#node(branch, size, branch === current);
      node.setAttribute("transform", `translate(${at(branch).join(" ")})`);
      return node;
    });
    this.#fold.hidden = !small;
    const focused = this.#picture.querySelector(":focus")?.id;
    Object.assign(this.#picture.style, {
      width: `${width}px`,
      height: `${height}px`,
      fontSize: `${font}px`,
    });
    this.#picture.replaceChildren(...edges, ...nodes);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    if (current) {
      const [x, y] = at(current);
      this.#box.scrollTo(x - clientWidth / 2, y - clientHeight / 2);
    }
  }

  /** @param {Branch} branch */
  #state({ ended, node }) {
    if (!ended) return this.#moment?.frame.event === "solution" ? "open fruitful" : "open";
    return node.solutions ? "fruitful" : "dead";
  }

  /**
   * @param {Branch} branch
   * @param {{tall: number, font: number, room: number, isSpread: boolean}} size
   * @param {boolean} isCurrent
   */
  #node(branch, { tall, font, room, isSpread }, isCurrent) {
    const { node, ended, children } = branch;
    const [row, column] = node.square;
    const isFolded = ended && children.length === 0 && node.nodes > 1;
    let mark = isCurrent && this.#moment?.frame.event === "solution" ? "✓" : "";
    if (ended && children.length === 0) mark = node.solutions ? "✓" : "✕";
    const count = isFolded ? brief(node.solutions || node.nodes) : "";
    const title = node.depth ? say("goToQueen", named(node.square)) : say("toStart");
    const figures = ended
      ? ` · ${say("nodes")} ${grouped(node.nodes)} · ${say("found")} ${grouped(node.solutions)}`
      : "";
    const fitting = (/** @type {string} */ long, /** @type {string} */ short) =>
      long.length * DIGIT * MIN_FONT <= room + 2 ? long : short;
    const square = this.#shape.anyOrder
      ? fitting(`${row + 1},${column + 1}`, `${row + 1}`)
      : `${column + 1}`;
    const verdict = fitting(mark + count, mark);
    // Where the place of a node gives its column, there is no room below it.
    const isClosed = ended && !isSpread;
    const label = isClosed ? verdict : node.depth ? square : "";
    const wide = Math.min(room, Math.max(tall, (label.length * DIGIT + 0.5) * font));
    const attributes = {
      id: `node-${node.start}`,
      class: `node ${this.#state(branch)}${isCurrent ? " current" : ""}`,
      role: "button",
      tabindex: 0,
      // While the search runs, a node is replaced before a click on it could end.
      onpointerdown: (/** @type {PointerEvent} */ { pointerType }) => {
        if (pointerType === "touch") this.#touched = node.start;
        else this.seek(node.start);
      },
      onkeydown: (/** @type {KeyboardEvent} */ event) =>
        event.key === "Enter" && this.seek(node.start),
    };
    const text = (/** @type {string} */ content, /** @type {boolean} */ isVerdict, y = 0) => {
      const element = svg("text", { class: isVerdict && "verdict", y }, content);
      element.style.fontSize = `${Math.max(MIN_FONT, Math.min(font, room / (content.length * DIGIT + 0.3)))}px`;
      return element;
    };
    return svg(
      "g",
      attributes,
      svg("title", {}, title + figures),
      svg("rect", {
        x: -wide / 2,
        y: -tall / 2,
        width: wide,
        height: tall,
        rx: Math.min(wide, tall) / (isFolded ? 8 : 2),
      }),
      label && text(label, isClosed),
      isSpread && verdict && text(verdict, true, tall / 2 + 0.65 * font),
    );
  }
}
