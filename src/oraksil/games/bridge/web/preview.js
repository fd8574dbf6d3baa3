/** The whole of the chosen map, for set-up. */

import { h, svg } from "/static/dom.js";
import { say } from "/static/words.js";
import { boundsOf } from "./camera.js";
import { drawGround } from "./ground.js";

/**
 * @param {import("./page.js").Ground} ground
 * @param {{points: Record<string, number>}} supplies
 */
export default function preview(ground, supplies) {
  const { middles, shapes } = drawGround(ground, supplies.points);
  const { left, top, right, bottom } = boundsOf(middles);
  const counts = { cells: ground.cells.length, bridges: ground.bridges.length };
  const attributes = {
    class: "landscape",
    viewBox: [left, top, right - left, bottom - top].join(" "),
    role: "img",
    "aria-label": say("bridge.web.preview", counts),
  };
  return h("div", { class: "board whole-map" }, svg("svg", attributes, shapes));
}
