/** Any number of people in the room that there is, as large as they can be, without scrolling. */

import { fill, h } from "../dom.js";

/** @import { Child } from "../dom.js" */

/**
 * `share` is how much of the row a bar fills, from 0 to 1.
 * @typedef {{key: number, colour?: string, look?: string, share?: number, content: Child[]}} Row
 */

/** The height of a row with its gap, in `em`. name-grid.css has it too. */
const ROW_HEIGHT = 2.1;
const ruler = /** @type {CanvasRenderingContext2D} */ (h("canvas").getContext("2d"));

/**
 * A name that shrinks, and then takes two lines, where it would not fit.
 * @param {string} name
 */
export function fittedName(name) {
  ruler.font = `800 100px ${getComputedStyle(document.body).fontFamily}`;
  /** @param {string} words In `em`, with a little to spare. */
  const widthOf = (words) => ruler.measureText(words).width / 100 + 0.3;
  const whole = widthOf(name);
  const atSpace = Math.min(
    ...[...name.matchAll(/ /g)].map(({ index }) =>
      Math.max(widthOf(name.slice(0, index)), widthOf(name.slice(index + 1))),
    ),
  );
  const splitsWell = atSpace < 0.7 * whole;
  const attributes = {
    class: splitsWell ? "" : "splits-anywhere",
    "--one-line": whole.toFixed(2),
    "--two-lines": (splitsWell ? atSpace : whole / 2 + 0.6).toFixed(2),
  };
  return h("span", { class: "fitted-name" }, h("bdi", attributes, name));
}

export class NameGrid {
  #list = h("ol");
  element = h("div", { class: "name-grid" }, this.#list);
  /** @type {Map<number, HTMLElement>} */
  #items = new Map();
  #size = { width: 16, height: 9 };

  /**
   * @param {number} rowWidth The least that a row needs, in `em`.
   * @param {AbortSignal} signal
   */
  constructor(rowWidth, signal) {
    this.rowWidth = rowWidth;
    this.element.style.setProperty("--row-width", String(rowWidth));
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width) return;
      this.#size = contentRect;
      this.#arrange();
      // Until now its columns were a guess, and the rows are not to slide from there.
      requestAnimationFrame(() => this.element.classList.add("measured"));
    });
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /**
   * A row keeps its element for as long as its key is there, so that it slides to a new place.
   * @param {Row[]} rows
   */
  show(rows) {
    const before = this.#items;
    this.#items = new Map();
    for (const { key, colour, look = "", share = 0, content } of rows) {
      const item = before.get(key) ?? this.#list.appendChild(h("li"));
      item.className = look;
      item.style.setProperty("--colour", colour ?? null);
      item.style.setProperty("--share", String(share));
      fill(item, content);
      this.#items.set(key, item);
    }
    for (const [key, item] of before) if (!this.#items.has(key)) item.remove();
    this.#arrange();
  }

  #arrange() {
    const [count, { width, height }] = [Math.max(1, this.#items.size), this.#size];
    /** @param {number} columns */
    const typeSize = (columns) =>
      Math.min(width / columns / this.rowWidth, height / Math.ceil(count / columns) / ROW_HEIGHT);
    const columns = [1, 2, 3, 4, 5].reduce((best, each) =>
      typeSize(each) > 1.15 * typeSize(best) ? each : best,
    );
    const rows = Math.ceil(count / columns);
    this.element.style.setProperty("--columns", String(columns));
    this.element.style.setProperty("--rows", String(rows));
    for (const [index, { style }] of [...this.#items.values()].entries()) {
      style.setProperty("--column", String(Math.floor(index / rows)));
      style.setProperty("--row", String(index % rows));
    }
  }
}

/** @param {number} place */
export function placeBadge(place) {
  return h("b", { class: "place", "data-place": place }, place);
}
