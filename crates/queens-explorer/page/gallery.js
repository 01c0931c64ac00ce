// The Solutions view: every solution, a page at a time.

import * as address from "./address.js";
import { ask, newestOnly } from "./api.js";
import { queensOf, thumbnail } from "./board.js";
import { button, checkbox, download, html, panel, setUsable } from "./dom.js";
import { say } from "./text.js";
import { isOnInAddress, NumberField, numberInAddress, Pager, report, showMessage } from "./view.js";

/** @typedef {import("./api.js").Answers["solutions"] & {n: number, grouped: boolean}} Shown */

/** @param {import("./view.js").Context} context */
export function gallery({ about, toolbar, body, signal }) {
  const nextSignal = newestOnly(signal);
  const isGrouped = () => isOnInAddress("grouped");
  /** @type {Promise<Shown>} */
  let shown;

  /**
   * @param {object} question
   * @param {string} name
   */
  const save = async (question, name) => {
    const { svg } = await ask("picture", question, signal);
    download(`queens-${name}.svg`, svg, "image/svg+xml");
  };
  const downloadSheet = async () => {
    const { n, grouped, groups, first, page } = await shown;
    const classes = grouped ? groups.map((members) => members.length) : undefined;
    const name = `${n}-${grouped ? "classes-" : ""}page-${page + 1}`;
    if (groups.length) await save({ boards: groups.flat(), first, classes }, name);
  };
  /**
   * @param {number[]} columns
   * @param {string} number as on the sheet
   */
  const card = (columns, number) => {
    const list = columns.map((column) => column + 1);
    const onclick = () => save({ boards: [columns] }, list.join("-") || "0").catch(report);
    return html(
      "button",
      { type: "button", class: "card", title: say("download", list.join(" ")), onclick },
      thumbnail(columns.length, queensOf(columns)),
      html("span", {}, html("b", {}, `${number}: `), html("span", {}, list.join(" "))),
    );
  };

  const load = async () => {
    const [n, grouped] = [size.value, isGrouped()];
    const wanted = Number(/^\d+$/.exec(address.read("page") ?? "") ?? 1);
    const question = { n, grouped, page: Math.min(Math.max(wanted - 1, 0), 2 ** 32) };
    body.ariaBusy = "true";
    const answer = await ask("solutions", question, nextSignal());
    numberInAddress("page", 1, { name: say("pageNumber"), least: 1, most: answer.pages });
    pager.show(answer.page + 1, answer.pages);
    setUsable(sheet, answer.boards > 0);
    body.replaceChildren(...contents({ ...answer, n, grouped }, card));
    body.ariaBusy = "false";
    return { ...answer, n, grouped };
  };
  const show = (/** @type {address.Changes} */ changes) => {
    address.update({ page: undefined, ...changes });
    (shown = load()).catch(report);
  };

  const bounds = { name: say("theSize"), least: 0, most: about.most.solutions };
  const restart = (/** @type {address.Changes} */ changes) => {
    pager.field.set(Number(changes.page ?? 1));
    show(changes);
  };
  const n = numberInAddress("n", 8, bounds);
  const size = new NumberField(
    "size",
    say("size"),
    bounds,
    n,
    (n, page) => restart({ n, page }),
    "page",
  );
  const pager = new Pager("page", (page) => show({ page }));
  const sheet = button(say("downloadPage"), () => downloadSheet().catch(report), {
    id: "download",
  });
  const group = checkbox("grouped", say("grouped"), isGrouped(), (on) => {
    showMessage("");
    size.set(size.value);
    restart({ grouped: on ? 1 : undefined });
  });
  toolbar.append(size.element, group, pager.element, sheet);
  (shown = load()).catch(report);
}

/**
 * @param {Shown} shown
 * @param {(columns: number[], number: string) => HTMLElement} card
 */
function contents({ n, grouped, boards, classes, first, groups }, card) {
  if (boards === 0) return [html("p", { id: "totals" }, say("noSolutions", n))];
  const cards = (/** @type {HTMLElement[]} */ items) => html("div", { class: "cards" }, ...items);
  const summary = html(
    "div",
    { class: "summary" },
    html("p", { id: "totals" }, say("totals", boards, classes)),
    html("span", { class: "key" }, say("downloadHelp")),
  );
  if (!grouped)
    return [summary, cards(groups.map(([board], index) => card(board, `${first + index}`)))];
  const panels = groups.map((members, index) =>
    panel(
      "symmetry-class",
      [
        say("symmetryClass", `${first + index}`),
        html("span", { class: "key" }, say("members", members.length)),
      ],
      cards(members.map((board, member) => card(board, `${first + index}.${member + 1}`))),
    ),
  );
  return [summary, ...panels];
}
