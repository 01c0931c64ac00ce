// The header, and the choice of view.

import * as address from "./address.js";
import { ask, newestOnly, onRecovery } from "./api.js";
import { check, takeDrop } from "./check.js";
import { compare } from "./compare.js";
import { button, html } from "./dom.js";
import { gallery } from "./gallery.js";
import { play } from "./play.js";
import { say, setLanguage } from "./text.js";
import { choiceInAddress, messageLine, report, showMessage } from "./view.js";
import { watch } from "./watch.js";

const VIEWS = { watch, play, check, solutions: gallery, compare };
const NAMES = /** @type {(keyof typeof VIEWS)[]} */ (Object.keys(VIEWS));

const nextSignal = newestOnly(new AbortController().signal);
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

/** @type {import("./api.js").About | undefined} */
let about;

/** @param {address.Changes} changes */
function go(changes) {
  address.visit(changes);
  render();
}

/** @param {address.Changes} changes */
function prefer(changes) {
  address.update(changes);
  render();
}

/**
 * Each view has its own size. `n` is that of the view on the screen, and `play-n` that of Play otherwise.
 * Check has its own puzzle too, which changes places with that of Play while Check is on the screen.
 * @param {string} from
 * @param {string} to
 */
function switching(from, to) {
  if (from === to) return {};
  const swap = (/** @type {string} */ name, out = from, into = to) => ({
    [`${out}-${name}`]: address.read(name),
    [name]: address.read(`${into}-${name}`),
    [`${into}-${name}`]: undefined,
  });
  const [out, into] = [from, to].map((view) => (view === "check" ? view : "play"));
  const puzzle = out !== into && { ...swap("given", out, into), ...swap("blocked", out, into) };
  return { view: to, ...swap("n"), ...puzzle };
}

/**
 * @param {string} view
 * @param {boolean} chinese
 * @param {boolean} dark
 */
function header(view, chinese, dark) {
  const tabs = NAMES.map((name) => {
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go(switching(view, name));
    };
    // For a new tab, the link must hold the state of this moment.
    const link = () => (tab.href = address.link(switching(view, name)));
    const current = name === view && "page";
    const listeners = { onclick, onfocus: link, onpointerdown: link };
    const tab = html("a", { id: `to-${name}`, "aria-current": current, ...listeners }, say(name));
    link();
    return tab;
  });
  const [lang, label] = chinese ? ["en", "English"] : ["zh", "中文"];
  return [
    html("h1", {}, say("title")),
    html("nav", {}, ...tabs),
    html(
      "div",
      { class: "switches" },
      button(label, () => prefer({ lang }), { id: "language", lang }),
      button(say(dark ? "light" : "dark"), () => prefer({ theme: dark ? "light" : "dark" }), {
        id: "theme",
      }),
    ),
  ];
}

function currentView() {
  return choiceInAddress("view", NAMES);
}

async function render() {
  const chinese = (address.read("lang") ?? navigator.language).toLowerCase().startsWith("zh");
  setLanguage(chinese);
  showMessage("");
  const [signal, view] = [nextSignal(), currentView()];
  const theme = choiceInAddress("theme", ["light", "dark"], darkSystem.matches ? "dark" : "light");
  document.documentElement.lang = chinese ? "zh-Hans" : "en";
  document.documentElement.dataset.theme = theme;
  document.title = `${say(view)} · ${say("title")}`;

  const focused = document.activeElement?.id ?? "";
  const toolbar = html("div", { class: "toolbar" });
  const body = html("div", { class: `view ${view}` });
  document.getElementById("header")?.replaceChildren(...header(view, chinese, theme === "dark"));
  document.getElementById("main")?.replaceChildren(toolbar, messageLine, body);
  document.getElementById(focused)?.focus();
  try {
    about ??= await ask("about", undefined, signal);
    await VIEWS[view]({ about, toolbar, body, signal });
  } catch (error) {
    report(error);
  }
}

address.onTravel(render);
darkSystem.addEventListener("change", render);
onRecovery((isIdle) => (isIdle ? render() : messageLine.matches(".outage") && showMessage("")));
// The browser would leave the page for a file that is dropped on it.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
addEventListener("drop", ({ dataTransfer }) => {
  if (!dataTransfer?.files.length) return;
  takeDrop(dataTransfer);
  go({ ...switching(currentView(), "check"), text: undefined });
});
render();
