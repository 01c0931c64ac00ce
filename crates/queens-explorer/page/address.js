// The state of the page, which lives in its URL. Pasted text is the exception, as it may hold a
// student's name: it lives in the history entry's state, which no link or list of visited pages shows.

/** @typedef {Record<string, string | number | undefined>} Changes where `text` is the pasted text */
/** @typedef {{query: URLSearchParams, text: string}} State */

/** Browsers limit how often the address may change, and playback changes it on every frame. */
const WRITE_DELAY_MS = 150;

/** These are the reader's and not a view's, so Back and Forward leave them as they are. */
const PREFERENCES = ["lang", "theme"];

/** @type {State} */
let state;
let pause = 0;
let isWritten = true;
arrive();

/** Takes the state from the history's current entry. Text that a link brings is moved out of the URL. */
function arrive() {
  const query = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
  const linked = query.get("text");
  query.delete("text");
  state = { query, text: linked ?? history.state?.text ?? "" };
  if (linked !== null) record("replaceState");
}

/** @param {"pushState" | "replaceState"} method */
function record(method) {
  // Some addresses take no query, such as the content: ones of a file opened on Android.
  if (/^(https?|file):$/.test(location.protocol))
    history[method]({ text: state.text }, "", `?${state.query}`);
}

/** @param {string} name */
export function read(name) {
  return state.query.get(name) ?? undefined;
}

export function pastedText() {
  return state.text;
}

/**
 * @param {Changes} changes an empty or undefined value removes its name
 * @returns {State}
 */
function changed(changes) {
  const next = { query: new URLSearchParams(state.query), text: state.text };
  for (const [name, value] of Object.entries(changes)) {
    if (name === "text") next.text = String(value ?? "");
    else if (value === undefined || value === "") next.query.delete(name);
    else next.query.set(name, String(value));
  }
  return next;
}

function write() {
  if (!isWritten) record("replaceState");
  isWritten = true;
}

/** Writes at once, so that a reload finds the change, but then not again for a while. */
function writeAndPause() {
  pause = isWritten ? 0 : setTimeout(writeAndPause, WRITE_DELAY_MS);
  write();
}

/** @param {Changes} changes */
export function update(changes) {
  const next = changed(changes);
  isWritten &&= next.text === state.text && String(next.query) === String(state.query);
  state = next;
  if (!pause) writeAndPause();
}

/**
 * Moves to a new entry of the browser's history.
 * @param {Changes} changes
 */
export function visit(changes) {
  write();
  state = changed(changes);
  record("pushState");
}

/** @param {Changes} changes */
export function link(changes) {
  return `?${changed(changes).query}`;
}

/** @param {() => void} listener called after the browser's Back or Forward */
export function onTravel(listener) {
  addEventListener("popstate", () => {
    const { query } = state;
    arrive();
    for (const name of PREFERENCES) update({ [name]: query.get(name) ?? read(name) });
    listener();
  });
}
