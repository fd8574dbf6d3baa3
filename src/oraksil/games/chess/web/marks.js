/** The mark of a solved or a missed puzzle in a run. */

import { h } from "/static/dom.js";

/**
 * It has a sign as well as a colour, for those who cannot tell red from green.
 * @param {boolean} isSolved
 */
export function mark(isSolved) {
  return h("i", { class: isSolved ? "run-mark solved" : "run-mark missed" }, isSolved ? "✓" : "✕");
}
