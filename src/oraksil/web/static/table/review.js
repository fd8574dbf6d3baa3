/** The coach's review, beside a replay. A remark or the chart leads to its moment. */

import { h, svg } from "../dom.js";
import { button } from "../widgets.js";
import { knows, say } from "../words.js";
import { nameOf } from "./table.js";

/** @import { Remark, ReplayInfo, Review } from "../protocol.d.ts" */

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
 * A game may name the two sides of the chart, as `review.above` and `review.below`.
 * @param {ReplayInfo} match
 */
function legend(match) {
  const [first, second] = Object.keys(match.seats).map((seat) => nameIn(match, seat));
  if (!knows(`${match.game}.review.above`)) return null;
  return h("p", { class: "legend" }, h("span", {}, first), h("span", {}, second));
}

/**
 * @param {ReplayInfo} match
 * @param {string} seat
 */
function nameIn({ game, seats }, seat) {
  return nameOf(game, { seats, seat: null, shared: true }, seat);
}

/**
 * @param {ReplayInfo} match
 * @param {string} seat
 * @param {number | undefined} grade
 */
function heading(match, seat, grade) {
  const isGraded = grade !== undefined;
  return h(
    "h2",
    { class: isGraded && "graded", "--share": `${grade ?? 0}%` },
    Object.keys(match.seats).length > 1 && h("span", { class: "whose" }, nameIn(match, seat)),
    isGraded && h("span", {}, say("review.grade", { grade: Math.floor(grade) })),
  );
}

/**
 * The remarks that name a seat stand under its grade, and the visitor's own seat comes first.
 * @param {Review} review
 * @param {ReplayInfo} match
 * @param {(step: number) => void} seek
 */
export function reviewOf(review, match, seek) {
  /** @param {string} [seat] */
  const remarksOf = (seat) => review.remarks.filter((remark) => remark.seat === seat);
  /** @param {Remark} remark */
  const link = ({ step, message }) => button(message, () => seek(step), { "data-step": step });
  const seats = Object.keys(match.seats)
    .filter((seat) => seat in review.grades || remarksOf(seat).length > 0)
    .sort((one, other) => Number(other === match.own_seat) - Number(one === match.own_seat));
  return [
    ...(review.curve.length > 0 ? [chart(review, seek), legend(match)] : []),
    h("p", { class: "summary" }, review.summary),
    ...seats.flatMap((seat) => [
      heading(match, seat, review.grades[seat]),
      ...remarksOf(seat).map(link),
    ]),
    ...remarksOf().map(link),
  ];
}
