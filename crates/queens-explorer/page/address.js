// The state of the page, which lives in its URL.

/** @typedef {Record<string, string | number | undefined>} Changes */

/** Browsers limit how often the address may change, and playback changes it on every frame. */
const WRITE_DELAY_MS = 150;

let state = parse();
let pause = 0;
let isWritten = true;

function parse() {
  return new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
}

/**
 * Pasted text goes in the fragment, which a browser never sends to the page's host.
 * @param {URLSearchParams} values
 */
function format(values) {
  const [query, text] = [new URLSearchParams(values), values.get("text")];
  query.delete("text");
  return text ? `?${query}#${new URLSearchParams({ text })}` : `?${query}`;
}

/** @param {"pushState" | "replaceState"} method */
function record(method) {
  // Some addresses take no query, such as the content: ones of a file opened on Android.
  if (/^(https?|file):$/.test(location.protocol)) history[method](null, "", format(state));
}

/** @param {string} name */
export function read(name) {
  return state.get(name) ?? undefined;
}

/** @param {Changes} changes an empty or undefined value removes its name */
function changed(changes) {
  const next = new URLSearchParams(state);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined || value === "") next.delete(name);
    else next.set(name, String(value));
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
  isWritten &&= String(next) === String(state);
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
  return format(changed(changes));
}

/** @param {() => void} listener called after the browser's Back or Forward */
export function onTravel(listener) {
  addEventListener("popstate", () => {
    state = parse();
    listener();
  });
}
