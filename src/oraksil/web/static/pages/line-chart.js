/** A small chart of a rating or a grade over time. */

import { h, svg } from "../dom.js";

/**
 * @param {string} title
 * @param {number[]} values At least two.
 */
export function lineChart(title, values) {
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, place) => [
    (100 * place) / (values.length - 1),
    28 - (26 * (value - lowest)) / (highest - lowest || 1),
  ]);
  const label = `${title}: ${values.slice(-8).join(", ")}`;
  return h(
    "figure",
    { class: "rating-chart" },
    h("div", { "aria-hidden": true }, h("small", {}, highest), h("small", {}, lowest)),
    svg(
      "svg",
      { viewBox: "0 0 100 30", preserveAspectRatio: "none", role: "img", "aria-label": label },
      svg("path", { d: `M${points.join("L")}` }),
    ),
  );
}
