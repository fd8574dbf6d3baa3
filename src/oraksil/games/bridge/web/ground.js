/** The cells, the road and the bridges of a map, in a race and in its preview alike. */

import { svg } from "/static/dom.js";
import { shapesOf } from "./art.js";
import { CELL } from "./camera.js";

/**
 * @param {number[][]} middles Of all the cells.
 * @param {number[]} cells
 */
export function lineThrough(middles, cells) {
  return `M${cells.map((cell) => middles[cell]).join("L")}`;
}

/**
 * @param {import("./page.js").Ground} ground
 * @param {Record<string, number>} points Of each tool.
 */
export function drawGround({ cells, bridges }, points) {
  const middles = cells.map(([, x, y]) => [x * CELL, y * CELL]);
  const tiles = cells.map(([kind], index) => {
    const [x, y] = middles[index];
    const [toX, toY] = middles[index + 1] ?? [x, y];
    const shapes = shapesOf(kind);
    const heading = `rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`;
    return svg(
      "g",
      { class: `tile ${kind in points ? "tool-cell" : kind}`, transform: `translate(${x} ${y})` },
      svg("rect", { x: -4.4, y: -4.4, width: 8.8, height: 8.8, rx: 2 }),
      shapes.length
        ? shapes
        : svg("path", { class: "ahead", d: "M-.7-1.5.9 0-.7 1.5", transform: heading }),
      kind in points && svg("text", { x: 2.7, y: 3.7 }, points[kind]),
    );
  });
  const spans = bridges.map((ends) => lineThrough(middles, ends)).join("");
  const shapes = [
    svg("path", { class: "span", d: spans }),
    svg("path", { class: "planks", d: spans }),
    svg("path", { class: "road", d: lineThrough(middles, [...cells.keys()]) }),
    ...tiles,
  ];
  return { middles, tiles, shapes };
}
