/** A game's clock. The server keeps the time, and between its messages a page counts down. */

import { h } from "../dom.js";

/** @typedef {import("../protocol.d.ts").Clock & {toldAt?: number}} Clock */

const LITTLE_SECONDS = 10;

/** @param {number} seconds */
function reading(seconds) {
  const time = new Date(Math.floor(1000 * seconds)).toISOString();
  if (seconds < LITTLE_SECONDS) return time.slice(15, 21);
  return time.slice(11, 19).replace(/^00:0?|^0/, "");
}

/**
 * @param {Clock} clock
 * @param {string} seat
 */
export function clockFace({ left, running, toldAt = 0 }, seat) {
  const passed = running === seat ? (performance.now() - toldAt) / 1000 : 0;
  const seconds = Math.max(0, left[seat] - passed);
  const looks = ["clock", running === seat && "running", seconds < LITTLE_SECONDS && "little"];
  return h("span", { class: looks.filter(Boolean).join(" "), role: "timer" }, reading(seconds));
}
