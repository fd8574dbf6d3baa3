/** Any number of people in the room that there is, as large as they can be, without scrolling. */

import { h } from "../dom.js";

/** @import { Child } from "../dom.js" */
/** @import { PlayerProgress } from "../protocol.d.ts" */
/** @import { WhoIs } from "./live-picture.js" */

/**
 * `share` is how much of the row a bar fills, from 0 to 1.
 * @typedef {{key: number, colour?: string, look?: string, share?: number, content: Child[]}} Row
 */

/** For a grid that shares the screen with a board: the least height of a row, in `em`. */
export const THIN_ROWS = 1.6;
const ruler = /** @type {CanvasRenderingContext2D} */ (h("canvas").getContext("2d"));

/**
 * A name that shrinks, and then takes two lines, where it would not fit.
 * @param {string} name
 */
export function fittedName(name) {
  ruler.font = `800 100px ${getComputedStyle(document.body).fontFamily}`;
  /** @param {string} words In `em`, with a little to spare. */
  const widthOf = (words) => ruler.measureText(words).width / 98 + 0.3;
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

/** The stage loads its styles, which are in name-grid.css. */
export class NameGrid {
  #list = h("ol");
  element = h("div", { class: "name-grid" }, this.#list);
  /** @type {Map<number, HTMLElement>} */
  #items = new Map();
  #size = { width: 16, height: 9 };

  /**
   * @param {number} rowWidth The least that a row needs, in `em`.
   * @param {AbortSignal} signal
   * @param {number} rowHeight Likewise, with its gap.
   */
  constructor(rowWidth, signal, rowHeight = 2.1) {
    this.rowWidth = rowWidth;
    this.rowHeight = rowHeight;
    this.element.style.setProperty("--row-height", String(rowHeight));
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
      updateParts(item, content);
      this.#items.set(key, item);
    }
    for (const [key, item] of before) if (!this.#items.has(key)) item.remove();
    this.#arrange();
  }

  /**
   * A row for each player of a round, the best first.
   * @param {PlayerProgress[]} players
   * @param {WhoIs} whoIs
   * @param {(player: PlayerProgress, name: HTMLElement) => Omit<Row, "key">} rowOf
   */
  showPlayers(players, whoIs, rowOf) {
    const rows = players
      .toSorted((a, b) => a.place - b.place)
      .map((player) => {
        const { name, colour } = whoIs(player.id);
        return { key: player.id, colour, ...rowOf(player, fittedName(name)) };
      });
    this.show(rows);
  }

  #arrange() {
    const [count, { width, height }] = [Math.max(1, this.#items.size), this.#size];
    /** @param {number} columns */
    const typeSize = (columns) =>
      Math.min(
        width / columns / this.rowWidth,
        height / Math.ceil(count / columns) / this.rowHeight,
      );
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

/**
 * Only the parts that differ are replaced, so that the others do not play their animations again.
 * @param {HTMLElement} item
 * @param {Child[]} content
 */
function updateParts(item, content) {
  const [old, fresh] = [item, h("li", {}, content)].map((each) => [...each.childNodes]);
  if (old.length !== fresh.length) return item.replaceChildren(...fresh);
  for (const [index, part] of fresh.entries())
    if (!part.isEqualNode(old[index])) old[index].replaceWith(part);
}

/** @param {number | null} place Null leaves its room empty. */
export function placeBadge(place) {
  return h("b", { class: "place", "data-place": place }, place);
}

/**
 * As many of a player's latest tries as the row has room for.
 * @param {Child[]} tries The oldest first.
 * @param {string} label What they come to, for a screen reader.
 */
export function recentTries(tries, label) {
  return h("span", { class: "recent-tries", role: "img", "aria-label": label }, tries.toReversed());
}
