/** The digits, the lamps and the list of tries. */

import { h } from "/static/dom.js";
import { say } from "/static/words.js";

/** @typedef {{strikes: number, balls: number}} Count */
/** @typedef {Count & {guess: string}} Clue */

const FIRST_ROWS = 2;

/** @param {Count} count */
export function callOf({ strikes, balls }) {
  const parts = [strikes && "strikes", balls && "balls"].filter(Boolean);
  return say(`baseball.call.${parts.join("-") || "nothing"}`, { strikes, balls });
}

/**
 * @param {string} digits
 * @param {number} length
 * @param {boolean} isPast
 */
export function slots(digits, length, isPast) {
  const boxes = Array.from({ length }, (_, place) => h("span", {}, digits[place]));
  return h("div", { class: isPast ? "slots past" : "slots" }, boxes);
}

/**
 * @param {string[]} kinds `strike`, `ball` or `off` for each.
 */
export function bulbs(kinds, first = 0) {
  return kinds.map((kind, place) => h("i", { class: `lamp ${kind}`, "--turn": first + place }));
}

/**
 * @param {Count | undefined} count
 * @param {number} length
 */
export function lamps(count, length) {
  const { strikes, balls } = count ?? { strikes: 0, balls: 0 };
  /** @type {(kind: string, lit: number) => string[]} */
  const row = (kind, lit) => Array.from({ length }, (_, place) => (place < lit ? kind : "off"));
  return h(
    "div",
    { class: "lamps", "aria-hidden": true },
    h("span", {}, h("b", {}, "S"), bulbs(row("strike", strikes))),
    h("span", {}, h("b", {}, "B"), bulbs(row("ball", balls), strikes)),
  );
}

/** @param {Clue | undefined} clue */
function cell(clue) {
  if (!clue) return h("td");
  const { guess, strikes, balls } = clue;
  const marks = [
    strikes > 0 && h("span", { class: "strike" }, `${strikes}S`),
    balls > 0 && h("span", { class: "ball" }, `${balls}B`),
    strikes + balls === 0 && h("span", { class: "off" }, callOf(clue)),
  ];
  const call = h("span", { class: "call", role: "img", "aria-label": callOf(clue) }, marks);
  return h("td", {}, h("div", {}, h("b", {}, guess), call));
}

/**
 * @param {string[]} names
 * @param {Clue[][]} sides
 * @param {number} mostRows Of a longer round, it leaves out the middle.
 * @param {number} contradicted The clue that a drill's wrong answer broke, counted from 1.
 */
export function history(names, sides, mostRows = Infinity, contradicted = 0) {
  if (!sides[0].length) return h("p", { class: "primer" }, say("baseball.window.rules"));
  const headings = ["#", ...names].map((name) => h("th", { scope: "col" }, name));
  const rows = sides[0].map((_, inning) =>
    h(
      "tr",
      { class: inning + 1 === contradicted && "contradicted" },
      h("th", { scope: "row" }, inning + 1),
      sides.map((clues) => cell(clues[inning])),
    ),
  );
  if (rows.length > mostRows) {
    const count = rows.length - mostRows + 1;
    const words = h("td", { colspan: sides.length }, say("baseball.web.left-out", { count }));
    rows.splice(FIRST_ROWS, count, h("tr", { class: "left-out" }, h("th", {}, "⋮"), words));
  }
  return h(
    "table",
    { class: names.length > 1 ? "tries two-sides" : "tries" },
    names.length > 1 && h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rows),
  );
}
