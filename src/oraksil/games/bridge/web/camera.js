/** Which part of the map is shown. It can be dragged, pinched and zoomed, and follows the play. */

import { DOUBLE_TAP_MILLISECONDS, DOUBLE_TAP_PIXELS } from "/static/taps.js";

/** A cell's width, in the drawing's units. */
export const CELL = 10;
/** In pixels. A map whose cells would be smaller opens zoomed in. */
const [SMALLEST_LEGIBLE_CELL, COMFORTABLE_CELL, LARGEST_CELL] = [15, 34, 90];
const DRAG_PIXELS = 8;

/** @param {number[][]} points The middle of each cell. */
export function boundsOf(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const margin = 0.8 * CELL;
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

export class Camera {
  #bounds = { left: 0, top: 0, right: CELL, bottom: CELL };
  #centre = [0, 0];
  /** @type {number[]} Where the play is. */
  #focus = [0, 0];
  /** @type {number | null} Pixels a unit, once the player has chosen. */
  #chosenScale = null;
  #scale = 1;
  /** @type {Map<number, PointerEvent>} */
  #fingers = new Map();
  #dragged = 0;
  /** @type {{event: PointerEvent, at: [number, number]} | undefined} */
  #lastTap;

  /**
   * @param {SVGSVGElement} drawing
   * @param {Record<"hover" | "tap", (x: number, y: number) => void>} on In the drawing's units.
   */
  constructor(drawing, on) {
    this.drawing = drawing;
    new ResizeObserver(() => this.#aim()).observe(drawing);
    drawing.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15);
    });
    drawing.addEventListener("pointerdown", (event) => {
      this.#dragged = this.#fingers.size ? Infinity : 0;
      this.#fingers.set(event.pointerId, event);
      drawing.setPointerCapture(event.pointerId);
    });
    drawing.addEventListener("pointermove", (event) => {
      if (this.#fingers.has(event.pointerId)) this.#drag(event);
      else on.hover(...this.#toMap(event));
    });
    drawing.addEventListener("pointerup", (event) => {
      if (this.#fingers.delete(event.pointerId) && this.#dragged < DRAG_PIXELS)
        on.tap(...this.#tapped(event));
    });
    drawing.addEventListener("pointercancel", (event) => this.#fingers.delete(event.pointerId));
  }

  /** @param {number[][]} points */
  survey(points) {
    this.#bounds = boundsOf(points);
    this.#chosenScale = null;
    this.#aim();
  }

  /** @param {number[][]} points The last matters most. */
  keepInView(points) {
    const { width, height } = this.drawing.getBoundingClientRect();
    for (const point of points) {
      this.#focus = point;
      this.#centre = [width, height].map((pixels, axis) => {
        const slack = Math.max(0, pixels / this.#scale / 2 - 2 * CELL);
        return Math.min(Math.max(this.#centre[axis], point[axis] - slack), point[axis] + slack);
      });
    }
    this.#aim();
  }

  /**
   * @param {PointerEvent} event
   * @returns {[number, number]}
   */
  #toMap({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.drawing.getScreenCTM()?.inverse(),
    );
    return [x, y];
  }

  /**
   * A first tap may move the map. The second of a double tap still means the same spot on it.
   * @param {PointerEvent} event
   */
  #tapped(event) {
    const last = this.#lastTap;
    const isDouble =
      last &&
      event.timeStamp - last.event.timeStamp < DOUBLE_TAP_MILLISECONDS &&
      Math.hypot(event.x - last.event.x, event.y - last.event.y) < DOUBLE_TAP_PIXELS;
    this.#lastTap = { event, at: isDouble ? last.at : this.#toMap(event) };
    return this.#lastTap.at;
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const before = this.#fingers.get(event.pointerId) ?? event;
    const other = [...this.#fingers.values()].find((each) => each.pointerId !== event.pointerId);
    const moved = [event.clientX - before.clientX, event.clientY - before.clientY];
    this.#fingers.set(event.pointerId, event);
    this.#dragged += Math.hypot(...moved);
    if (other) {
      /** @param {PointerEvent} finger */
      const spread = (finger) =>
        Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY) || 1;
      this.#chosenScale = (this.#scale * spread(event)) / spread(before);
    }
    this.#centre = this.#centre.map(
      (at, axis) => at - moved[axis] / this.#scale / this.#fingers.size,
    );
    this.#aim();
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#chosenScale = this.#scale * factor;
    this.#aim();
    this.keepInView([this.#focus]);
  }

  #aim() {
    const { width, height } = this.drawing.getBoundingClientRect();
    if (!width || !height) return;
    const { left, top, right, bottom } = this.#bounds;
    const whole = Math.min(width / (right - left), height / (bottom - top), LARGEST_CELL / CELL);
    const usual = whole * CELL < SMALLEST_LEGIBLE_CELL ? COMFORTABLE_CELL / CELL : whole;
    this.#scale = Math.min(Math.max(this.#chosenScale ?? usual, whole), LARGEST_CELL / CELL);
    const size = [width / this.#scale, height / this.#scale];
    this.#centre = [
      [left, right],
      [top, bottom],
    ].map(([low, high], axis) => {
      const slack = Math.max(0, (high - low - size[axis]) / 2);
      const middle = (low + high) / 2;
      return Math.min(Math.max(this.#centre[axis], middle - slack), middle + slack);
    });
    const corner = this.#centre.map((at, axis) => at - size[axis] / 2);
    this.drawing.setAttribute("viewBox", [...corner, ...size].join(" "));
  }
}
