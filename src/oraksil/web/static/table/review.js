/** The coach's review, beside a replay. A remark or the chart leads to its moment. */

import { h, svg } from "../dom.js";
import { button } from "../widgets.js";
import { say } from "../words.js";

/** @import { Review } from "../protocol.d.ts" */

/**
 * @param {Review} review
 * @param {(step: number) => void} seek
 */
function chart({ curve, remarks }, seek) {
  const levels = [0, ...curve];
  /** @param {number} step */
  const x = (step) => (100 * step) / curve.length;
  /** @param {number} step */
  const y = (step) => 15 - 14 * levels[step];
  /** @param {MouseEvent} event */
  function onclick(event) {
    const { left, width } = drawing.getBoundingClientRect();
    seek(Math.round(((event.clientX - left) / width) * curve.length));
  }
  const area = `M0 30${levels.map((_, step) => `L${x(step)} ${y(step)}`).join("")}V30z`;
  const drawing = svg(
    "svg",
    {
      class: "curve",
      viewBox: "0 0 100 30",
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": say("web.chart"),
      onclick,
    },
    svg("path", { class: "area", d: area }),
    svg("path", { class: "level", d: "M0 15H100" }),
    remarks.map(({ step }) => svg("path", { class: "remark", d: `M${x(step)} 0V30` })),
  );
  return drawing;
}

/**
 * @param {Review} review
 * @param {(step: number) => void} seek
 */
export function reviewOf(review, seek) {
  return [
    review.curve.length > 0 && chart(review, seek),
    h("p", { class: "quiet" }, review.summary),
    ...review.remarks.map(({ step, message }) =>
      button(message, () => seek(step), { "data-step": step }),
    ),
  ];
}
