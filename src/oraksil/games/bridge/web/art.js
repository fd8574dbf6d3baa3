/** The die, and the pictures on cells. A cell is 10 units wide, around its origin. */

import { svg } from "/static/dom.js";
import { say } from "/static/words.js";

/** @type {Record<string, [string, string][]>} Each shape's colour and outline. */
const SHAPES = {
  P: [
    ["#8d97a8", "M-3.3 3.3l.3-1.2 2.9-2.9.9.9-2.9 2.9z"],
    ["#f04e45", "M-.9-1.1l2.2-2.2q1-.6 1.8.2t.2 1.8l-2.2 2.2z"],
  ],
  H: [
    ["#b9763a", "M-3.2 2.3l3.9-3.9 1 1-3.9 3.9z"],
    ["#566178", "M-1.5-2.2l1.5-1.5 3.7 3.7-1.5 1.5z"],
  ],
  S: [
    ["#8d97a8", "M-3.8-.9l5.2-1.1v3.8l-.9-.8-.6.7-.7-.9-.6.6-.7-.9-.6.6z"],
    ["#2f7fe0", "M1.2-2.2h1.8q.9 2.1 0 4.2h-1.8z"],
  ],
  E: [
    ["#221a35", "M-2.6-3.3h.8v6.8h-.8z"],
    ["#f04e45", "M-1.8-3.3l5 1.8-5 1.8z"],
  ],
  start: [["#1f9d5c", "M0-3.3l1 2.1 2.3.3-1.7 1.6.4 2.3L0 1.9-2 3l.4-2.3-1.7-1.6 2.3-.3z"]],
};

/** On a grid of three by three, row by row. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** @param {string} kind A map's letter. */
export function shapesOf(kind) {
  return (SHAPES[kind] ?? []).map(([fill, d]) => svg("path", { fill, d }));
}

/**
 * @param {string} kind A map's letter.
 * @param {string} label
 */
export function cellPicture(kind, label) {
  const attributes = { class: "cell-picture", viewBox: "-4 -4 8 8", role: "img" };
  return svg("svg", { ...attributes, "aria-label": label }, shapesOf(kind));
}

/** @param {number | null} roll */
export function die(roll, tilt = 0) {
  const pips = [...PIPS[(roll ?? 5) - 1]].map(Number).map((place) =>
    svg("circle", {
      cx: 2.4 * ((place % 3) - 1),
      cy: 2.4 * (Math.floor(place / 3) - 1),
      r: roll === 1 ? 1.4 : 0.9,
      fill: roll === 1 ? "#f04e45" : "#221a35",
    }),
  );
  const label = roll
    ? { role: "img", "aria-label": say("bridge.panel.last-roll", { roll }) }
    : { "aria-hidden": true, opacity: 0.35 };
  return svg(
    "svg",
    { viewBox: "-5 -5 10 10", ...label },
    svg(
      "g",
      { transform: `rotate(${tilt})` },
      svg("rect", { x: -4.6, y: -4.6, width: 9.2, height: 9.2, rx: 2 }),
      pips,
    ),
  );
}
