// The Compare view: the algorithms' work against n, measured while you wait.

import * as address from "./address.js";
import { ask, newestOnly } from "./api.js";
import { field, html, panel, redrawOnResize, select } from "./dom.js";
import { growth } from "./growth.js";
import { plot, swatch } from "./plot.js";
import { grouped, say } from "./text.js";
import { choiceInAddress, NumberField, numberInAddress, report } from "./view.js";

/** @typedef {import("./api.js").Answers["measure"] & {n: number}} Run */
/** @typedef {{name: string, style: number, runs: Run[], stopped: boolean}} Runner */

const SMALLEST = 4;

/**
 * The runs so far, for each goal. Coming back to the view carries on from them.
 * @type {Map<boolean, Runner[]>}
 */
const races = new Map();

/** @param {number} value */
function count(value) {
  return value.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 });
}

/** @param {number} seconds */
function duration(seconds) {
  const [unit, scale] = seconds >= 1 ? ["s", 1] : seconds >= 1e-3 ? ["ms", 1e3] : ["µs", 1e6];
  return `${Number((seconds * scale).toPrecision(3))} ${unit}`;
}

const MEASURES = /** @type {const} */ ([
  { key: "seconds", title: "time", format: duration, note: "timeNote" },
  { key: "nodes", title: "nodes", format: count, note: "nodesNote" },
  { key: "tests", title: "tests", format: count, note: "testsNote" },
]);

/** @param {import("./view.js").Context} context */
export function compare({ about, toolbar, body, signal }) {
  const nextSignal = newestOnly(signal);
  const isFirst = () => choiceInAddress("goal", ["all", "first"]) === "first";
  const keys = MEASURES.map(({ key }) => key);
  const measure = () => MEASURES[keys.indexOf(choiceInAddress("plot", keys))];
  const runnersFor = (/** @type {boolean} */ first) => {
    const all = [...about.algorithms, { name: "fast", exhaustive: true }];
    const runners =
      races.get(first) ??
      all.flatMap(({ name, exhaustive }, style) =>
        exhaustive || first ? [{ name, style, runs: [], stopped: false }] : [],
      );
    races.set(first, runners);
    return runners;
  };

  const [winner, rates] = [html("p", { id: "winner" }), html("p", { id: "growth" })];
  const status = html("span", { id: "status", class: "key", role: "status" });
  const [ranks, chart] = [
    html("div", { class: "figures", tabindex: 0 }),
    html("div", { class: "chart" }),
  ];
  const [title, note] = [html("span"), html("p", { id: "plot-note", class: "key" })];
  const aside = html("p", { id: "runners-note", class: "key" });
  const figures = html("div", { class: "figures", tabindex: 0 });
  const draw = () => {
    const [runners, n] = [runnersFor(isFirst()), size.value];
    winner.textContent = verdict(runners, n);
    rates.textContent = growthOf(runners);
    ranks.replaceChildren(ranking(runners, n));
    aside.textContent = say(isFirst() ? "aboutFirst" : "aboutAll");
    title.textContent = say(measure().title);
    note.textContent = say(measure().note);
    chart.replaceChildren(plotOf(measure(), runners, n, chart));
    figures.replaceChildren(table(runners));
  };
  const race = async () => {
    const [first, signal] = [isFirst(), nextSignal()];
    const runners = runnersFor(first);
    draw();
    // One run at a time, so that they do not slow each other down.
    for (let n = SMALLEST; n <= about.most.compare; n++) {
      for (const runner of runners) {
        if (runner.stopped || runner.runs.length !== n - SMALLEST) continue;
        status.textContent = say("measuring", n);
        const run = await ask("measure", { algorithm: runner.name, n, first }, signal);
        if (run.finished) runner.runs.push({ ...run, n });
        else runner.stopped = true;
      }
      draw();
    }
    status.textContent = say("measured");
  };
  const start = () =>
    race().catch((error) => {
      if (error.name !== "AbortError") status.textContent = "";
      report(error);
    });

  const bounds = { name: say("theSize"), least: SMALLEST, most: about.most.compare };
  const size = new NumberField(
    "size",
    say("size"),
    bounds,
    numberInAddress("n", 10, bounds),
    (n) => {
      address.update({ n });
      draw();
    },
  );
  /** @type {[string, string][]} */
  const goals = [
    ["all", say("goalAll")],
    ["first", say("goalFirst")],
  ];
  const goal = select("goal", goals, isFirst() ? "first" : "all", (goal) => {
    address.visit({ goal });
    start();
  });
  const plots = MEASURES.map(
    ({ key, title }) => /** @type {[string, string]} */ ([key, say(title)]),
  );
  const plotted = select("plotted", plots, measure().key, (plot) => {
    address.update({ plot });
    draw();
  });
  toolbar.append(size.element, field(say("goal"), goal), field(say("plot"), plotted), status);
  body.append(
    html("div", { class: "banner" }, winner, rates),
    panel("ranking", [say("ranking")], ranks, aside),
    panel("plot-panel", [title, html("span", { class: "key" }, say("logScale"))], chart, note),
    html("details", {}, html("summary", {}, say("table")), figures),
  );
  redrawOnResize(chart, signal, draw);
  start();
}

/**
 * The runners with their runs at n, the fastest first, and last those that got least far.
 * @param {Runner[]} runners
 * @param {number} n
 */
function ranked(runners, n) {
  return runners
    .map((runner) => ({ ...runner, run: runner.runs.at(n - SMALLEST) }))
    .sort(
      (one, other) =>
        (one.run?.seconds ?? Infinity) - (other.run?.seconds ?? Infinity) ||
        other.runs.length - one.runs.length,
    );
}

/**
 * @param {Runner[]} runners
 * @param {number} n
 */
function verdict(runners, n) {
  const order = ranked(runners, n);
  if (order.some(({ run, stopped }) => !run && !stopped)) return say("notMeasured", n);
  const [best, textbook] = [order[0], order.find(({ name }) => name !== "fast")];
  if (!best.run) return say("noWinner", n);
  const wins = say("wins", n, best.name, duration(best.run.seconds));
  if (best === textbook || !textbook?.run) return wins;
  return `${wins} ${say("textbookWins", textbook.name, duration(textbook.run.seconds))}`;
}

/** @param {Runner[]} runners */
function growthOf(runners) {
  const rates = runners
    .map(({ name, runs }) => ({ name, factor: growth(runs) ?? 0 }))
    .filter(({ factor }) => factor > 0)
    .sort((one, other) => other.factor - one.factor)
    .map(({ name, factor }) => say("factorFor", factor.toFixed(1), name));
  const list = new Intl.ListFormat(document.documentElement.lang, { style: "narrow" }).format(
    rates,
  );
  return rates.length ? say("growth", list) : "";
}

/**
 * @param {"th" | "td"} tag
 * @param {import("./dom.js").Child[]} cells
 */
function row(tag, cells) {
  return html("tr", {}, ...cells.map((cell) => html(tag, {}, cell)));
}

/** @param {Run} run */
function cellsOf({ seconds, nodes, tests }) {
  return [
    duration(seconds),
    ...[nodes, tests].map((value) => (value === null ? "–" : grouped(value))),
  ];
}

/**
 * @param {Runner[]} runners
 * @param {number} n
 */
function ranking(runners, n) {
  const rows = ranked(runners, n).map(({ name, style, run, runs, stopped }) => {
    const label = html("span", { class: "runner" }, swatch(style), name);
    if (run) return row("td", [label, ...cellsOf(run)]);
    const absent = row("td", [label]);
    const why = stopped ? say("stoppedAt", SMALLEST + runs.length) : "…";
    absent.append(html("td", { colspan: 3, class: "key" }, why));
    return absent;
  });
  const heads = MEASURES.map(({ title }) => say(title));
  return html("table", {}, row("th", [say("algorithm"), ...heads]), ...rows);
}

/**
 * @param {(typeof MEASURES)[number]} measure
 * @param {Runner[]} runners
 * @param {number} n
 * @param {HTMLElement} box
 */
function plotOf({ key, title, format }, runners, n, box) {
  const series = runners.map(({ name, style, runs }) => {
    const points = runs.flatMap((run) =>
      run[key] ? [/** @type {[number, number]} */ ([run.n, run[key]])] : [],
    );
    return { name, style, points };
  });
  return plot(say(title), series, n, format, box);
}

/** @param {Runner[]} runners */
function table(runners) {
  const rows = runners.flatMap(({ name, runs }) =>
    runs.map((run) => row("td", [name, String(run.n), ...cellsOf(run)])),
  );
  const heads = MEASURES.map(({ title }) => say(title));
  return html("table", {}, row("th", [say("algorithm"), "n", ...heads]), ...rows);
}
