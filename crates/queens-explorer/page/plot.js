// A plot against n, with a logarithmic vertical axis.

import { range, svg } from "./dom.js";

/** @typedef {{style: number, name: string, points: [n: number, value: number][]}} Series */

const [LEFT, RIGHT, TOP, BOTTOM] = [72, 14, 14, 44];

/** Each series has its own marker and dashes as well as its colour. */
const STYLES = [
  ["M-4-4l8 8m0-8l-8 8", ""],
  ["M-5.5-5.5h11v11h-11z", "8 3"],
  ["M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", ""],
  ["M0-5l4.5 8h-9z", "2 3"],
  ["M0 5l4.5-8h-9z", "8 3 2 3"],
  ["M0-5l5 5-5 5-5-5z", "4 4"],
  ["M-5 0h10M0-5v10", ""],
  ["M-4-4h8l-8 8h8z", "2 3"],
  ["M0-6l1.6 4.2 4.4.1-3.5 2.7 1.2 4.3-3.7-2.6-3.7 2.6 1.2-4.3-3.5-2.7 4.4-.1z", ""],
];

/**
 * @param {number} style
 * @param {number[][]} line
 * @param {{at: number[], title?: string}[]} markers
 */
function curve(style, line, markers) {
  const [shape, dashes] = STYLES[style % STYLES.length];
  return svg(
    "g",
    { class: `series series-${style}` },
    svg("polyline", { points: line.join(" "), "stroke-dasharray": dashes || undefined }),
    ...markers.map(({ at, title }) =>
      svg("path", { d: shape, transform: `translate(${at})` }, title && svg("title", {}, title)),
    ),
  );
}

/** @param {number} style */
export function swatch(style) {
  const line = [
    [0, 8],
    [44, 8],
  ];
  return svg(
    "svg",
    { viewBox: "0 0 44 16", "aria-hidden": "true" },
    curve(style, line, [{ at: [22, 8] }]),
  );
}

/**
 * @param {string} title
 * @param {Series[]} all
 * @param {number} chosen the n to point out
 * @param {(value: number) => string} format
 * @param {HTMLElement} box the room to fill
 */
export function plot(title, all, chosen, format, box) {
  // The text grows with the page's, which is 16 px on a small screen.
  const scale = parseFloat(getComputedStyle(box).fontSize) / 16;
  const [width, height] = [box.clientWidth / scale, box.clientHeight / scale];
  const points = all.flatMap((series) => series.points);
  const powers = points.length ? points.map(([, value]) => Math.log10(value)) : [0];
  const low = Math.floor(Math.min(...powers));
  const high = Math.max(low + 1, Math.ceil(Math.max(...powers)));
  const widest = 4 * Math.ceil(Math.max(16, chosen, ...points.map(([n]) => n)) / 4);
  const x = (/** @type {number} */ n) => LEFT + ((n - 3) / (widest - 3)) * (width - LEFT - RIGHT);
  const y = (/** @type {number} */ power) =>
    TOP + ((high - power) / (high - low)) * (height - TOP - BOTTOM);

  const levels = range(high - low + 1).flatMap((index) => [
    svg("path", { class: "grid", d: `M${LEFT} ${y(low + index)}H${width - RIGHT}` }),
    svg(
      "text",
      { x: LEFT - 8, y: y(low + index) + 5, "text-anchor": "end" },
      format(Number(`1e${low + index}`)),
    ),
  ]);
  const sizes = range(widest + 1)
    .filter((n) => n >= 4 && n % (widest > 16 ? 4 : 2) === 0)
    .map((n) =>
      svg("text", { x: x(n), y: height - BOTTOM + 22, "text-anchor": "middle" }, String(n)),
    );
  const curves = all.map(({ style, name, points }) => {
    const markers = points.map(([n, value]) => ({
      at: [x(n), y(Math.log10(value))],
      title: `${name}, n = ${n}: ${format(value)}`,
    }));
    return curve(
      style,
      markers.map(({ at }) => at),
      markers,
    );
  });
  const axis = svg(
    "text",
    { x: (LEFT + width - RIGHT) / 2, y: height - 4, "text-anchor": "middle" },
    "n",
  );
  return svg(
    "svg",
    { class: "plot", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": title },
    svg("path", { class: "chosen", d: `M${x(chosen)} ${TOP}V${height - BOTTOM}` }),
    ...levels,
    ...sizes,
    axis,
    ...curves,
  );
}
