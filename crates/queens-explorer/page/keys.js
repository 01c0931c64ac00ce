// Decides whether a key belongs to the control that has the focus, or to the page.
//
// A control keeps its keys while someone works it from the keyboard. Once a choice is made, with the
// mouse or with Enter, they go to the page. The focus stays where it is, so Tab carries on from there.

/** The keys that each kind of control needs. It needs no other. */
const NEEDS = [
  { controls: "select, .code", keys: /./ },
  { controls: "input[type=number]", keys: /^Arrow(Up|Down)/ },
  // A click puts the caret where it is wanted, so only Tab leaves a need to move it.
  { controls: "input[type=number]", keys: /^(Arrow|Home|End)/, onlyByTab: true },
  { controls: "button, input[type=checkbox]", keys: /^ $/ },
];

/** @type {EventTarget | null} */
let owner = null;
let isPointing = false;
let isKeyDown = false;
let isByTab = false;

/** @param {EventTarget | null} target */
function claim(target) {
  const isTyping = target instanceof Element && target.matches("input[type=number]");
  owner = isPointing && !isTyping ? null : target;
}

const early = { capture: true };
addEventListener(
  "pointerdown",
  ({ target }) => {
    [isPointing, isKeyDown, isByTab] = [true, false, false];
    claim(target);
  },
  early,
);
addEventListener(
  "keydown",
  ({ key, altKey }) => {
    isPointing = false;
    // These open the list of a select, which then hides the keys from the page.
    isKeyDown = !altKey && ![" ", "Enter", "F4"].includes(key);
    if (key === "Tab") isByTab = true;
    if (key === "Enter") owner = null;
  },
  early,
);
addEventListener("keyup", () => (isKeyDown = false), early);
addEventListener("focusin", ({ target }) => claim(target));
// Chromium reports Enter as input too.
addEventListener("beforeinput", ({ target, inputType }) => {
  if (inputType !== "insertLineBreak") claim(target);
});
addEventListener("change", ({ target }) => {
  const isList = target instanceof HTMLSelectElement;
  if (target === owner && (isPointing || (isList && !isKeyDown))) owner = null;
});

/**
 * @param {Record<string, () => void>} actions for each key, with letters in lower case
 * @param {AbortSignal} signal
 */
export function listenForKeys(actions, signal) {
  const actionFor = (/** @type {KeyboardEvent} */ { key, target, altKey, ctrlKey, metaKey }) => {
    const control = target === owner && target instanceof Element ? target : undefined;
    const isNeeded = NEEDS.some(
      ({ controls, keys, onlyByTab }) =>
        control?.matches(controls) && keys.test(key) && (isByTab || !onlyByTab),
    );
    const name = key.length === 1 ? key.toLowerCase() : key;
    if (isNeeded || altKey || ctrlKey || metaKey || !Object.hasOwn(actions, name)) return;
    return actions[name];
  };
  const press = (/** @type {KeyboardEvent} */ event) => {
    const action = actionFor(event);
    if (!action) return;
    // A button takes the release of Space for a click.
    event.preventDefault();
    if (event.type === "keydown") action();
  };
  addEventListener("keydown", press, { signal });
  addEventListener("keyup", press, { signal });
}
