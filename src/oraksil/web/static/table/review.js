/** The coach's review, beside a replay. A remark or the chart leads to its moment. */

import { quiet, svg } from "../dom.js";
import { button } from "../widgets.js";
import { say } from "../words.js";

/** @import { Review } from "../protocol.d.ts" */

/**
 * The chart of who is ahead as a match goes on. It is 100 wide and 30 high, and level at 15.
 * @param {string[]} points Each is "x y".
 * @param {import("../dom.js").Attributes} listeners
 * @param {SVGElement[]} marks Drawn over the curve.
 */
export function curveChart(points, listeners, marks) {
  const size = { viewBox: "0 0 100 30", preserveAspectRatio: "none" };
  return svg(
    "svg",
    { class: "curve", role: "img", "aria-label": say("web.chart"), ...size, ...listeners },
    svg("path", { class: "area", d: `M0 30L${points.join("L")}V30z` }),
    svg("path", { class: "level", d: "M0 15H100" }),
    marks,
  );
}

/**
 * @param {Review} review
 * @param {(step: number) => void} seek
 */
function chart({ curve, remarks }, seek) {
  /** @param {number} step */
  const x = (step) => (100 * step) / curve.length;
  const points = [0, ...curve].map((level, step) => `${x(step)} ${15 - 14 * level}`);
  /** @param {MouseEvent} event */
  function onclick(event) {
    const { left, width } = drawing.getBoundingClientRect();
    seek(Math.round(((event.clientX - left) / width) * curve.length));
  }
  const marks = remarks.map(({ step }) => svg("path", { class: "remark", d: `M${x(step)} 0V30` }));
  const drawing = curveChart(points, { onclick }, marks);
  return drawing;
}

/**
 * @param {Review} review
 * @param {(step: number) => void} seek
 */
export function reviewOf(review, seek) {
  return [
    review.curve.length > 0 && chart(review, seek),
    quiet(review.summary),
    ...review.remarks.map(({ step, message }) =>
      button(message, () => seek(step), { "data-step": step }),
    ),
  ];
}
