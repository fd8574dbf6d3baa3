/** A crowd on the stage: a few pawns along the top of each cell, and how many stand there. */

import { fill, svg } from "/static/dom.js";
import { Pawns } from "./pawns.js";

const SPOTS_ON_A_CELL = 3;

export class CountedPawns extends Pawns {
  #counts = svg("g");

  /** @param {number[]} cells Each pawn's. */
  place(cells) {
    super.place(cells);
    const counts = [];
    for (const cell of new Set(cells)) {
      const crowd = [...cells.keys()].filter((index) => cells[index] === cell);
      const [x, y] = this.middles[cell];
      /** @param {number} turn Those who have no spot stand under the count, on the last one. */
      const spot = (turn) => [x - 3.3 + 3.3 * Math.min(turn, SPOTS_ON_A_CELL - 1), y - 3.8];
      for (const [turn, index] of crowd.entries()) {
        const pawn = /** @type {SVGElement} */ (this.element.children[index]);
        pawn.style.transform = `translate(${spot(turn).join("px, ")}px) scale(0.62)`;
      }
      if (crowd.length <= SPOTS_ON_A_CELL) continue;
      const transform = `translate(${spot(crowd.length)}) scale(0.75)`;
      const disc = [svg("circle", { r: 3.3 }), svg("text", { y: 1.4 }, crowd.length)];
      counts.push(svg("g", { class: "piece pawn-count", transform }, disc));
    }
    fill(this.#counts, counts);
    this.element.append(this.#counts);
  }
}
