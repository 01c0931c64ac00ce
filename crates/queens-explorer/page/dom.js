// Builds elements. Strings always become text nodes, never markup.

/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * A function is a listener; `false` and `undefined` leave an attribute out.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value !== false && value !== undefined)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * Greys a button out and, unlike `disabled`, leaves the keyboard focus on it.
 * @param {HTMLElement} control
 * @param {boolean} usable
 */
export function setUsable(control, usable) {
  control.setAttribute("aria-disabled", String(!usable));
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

/**
 * @param {string} id
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} change
 */
export function select(id, options, chosen, change) {
  const items = options.map(([value, label]) =>
    html("option", { value, selected: value === chosen }, label),
  );
  return html("select", { id, onchange: (event) => change(event.target.value) }, ...items);
}

/**
 * @param {string} id
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
export function checkbox(id, label, checked, change) {
  const box = html("input", {
    id,
    type: "checkbox",
    checked,
    onchange: (event) => change(event.target.checked),
  });
  return html("label", { class: "field" }, box, html("span", {}, label));
}

/**
 * @param {string} name
 * @param {Child[]} heading
 * @param {Child[]} body
 */
export function panel(name, [title, ...extras], ...body) {
  return html(
    "section",
    { class: `panel ${name}` },
    html("header", {}, html("h2", {}, title), ...extras),
    ...body,
  );
}

/**
 * Redraws in the frame after an element changes size, unless its view has gone by then.
 * @param {Element} element
 * @param {AbortSignal} signal
 * @param {() => void} draw
 */
export function redrawOnResize(element, signal, draw) {
  const observer = new ResizeObserver(() => requestAnimationFrame(() => signal.aborted || draw()));
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/**
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {number} length */
export function range(length) {
  return Array.from({ length }, (_, index) => index);
}
