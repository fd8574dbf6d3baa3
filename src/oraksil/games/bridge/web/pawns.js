/** Up to 40 pawns on one board, for a player's page and for the stage. They move together. */

import { fill, svg } from "/static/dom.js";
import { pause } from "/static/server.js";

const STEP_MILLISECONDS = 140;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const [RADIUS, SMALLEST_RADIUS] = [3.3, 1.55];
/** Nearer than this to the middle of its cell, a pawn would be hidden under one's own. */
const BESIDE_OWN = 4.4;

/** @param {string} name */
export function initialOf(name) {
  return (name.match(/[\p{L}\p{N}]/u)?.[0] ?? [...name][0] ?? "").toUpperCase();
}

/**
 * Those who share a cell stand like the seeds of a sunflower, which suits any number of them.
 * @param {number} index
 * @param {number} count
 */
function spotInCrowd(index, count) {
  const radius = Math.max(SMALLEST_RADIUS, RADIUS / count ** 0.3);
  if (count === 1) return { right: 0, down: 0, radius };
  const isRing = count < 6;
  const angle = isRing ? (index / count + 0.625) * 2 * Math.PI : index * GOLDEN_ANGLE;
  const distance = isRing ? 2 + count / 6 : 0.85 * radius * Math.sqrt(index + 0.5);
  return { right: distance * Math.cos(angle), down: distance * Math.sin(angle), radius };
}

export class Pawns {
  element = svg("g", { class: "pawns" });
  /** @type {SVGElement[]} By seat, from 0. */
  #pawns = [];
  /** @type {number[]} */
  #cells = [];
  #own = -1;

  /** @param {number[][]} middles Of all the cells. */
  constructor(middles) {
    this.middles = middles;
  }

  /**
   * @param {{label: string, colour: string}[]} looks
   * @param {number} own The index of the pawn that must stand out, or -1.
   */
  dress(looks, own = -1) {
    for (const [index, { label, colour }] of looks.entries()) {
      this.#pawns[index] ??= this.element.appendChild(
        svg("g", { class: "piece" }, svg("circle", { r: RADIUS }), svg("text", { y: 1.4 })),
      );
      const pawn = this.#pawns[index];
      pawn.style.setProperty("--piece", colour);
      pawn.classList.toggle("own", index === own);
      fill(pawn.children[1], label);
    }
    if (own >= 0 && own !== this.#own) this.element.append(this.#pawns[own]);
    this.#own = own;
  }

  /** @param {number[]} cells Each pawn's. */
  place(cells) {
    this.#cells = cells;
    for (const [index, cell] of cells.entries()) {
      const crowd = [...cells.keys()].filter((each) => cells[each] === cell);
      // One's own pawn keeps its size, in the middle of the others.
      const spot = spotInCrowd(crowd.indexOf(index), crowd.length);
      const { right, down, radius } = index === this.#own ? spotInCrowd(0, 1) : spot;
      const isBesideOwn = index !== this.#own && crowd.includes(this.#own);
      const spread = isBesideOwn ? Math.max(1, BESIDE_OWN / Math.hypot(right, down)) : 1;
      const [x, y] = this.middles[cell];
      const at = `${x + right * spread}px, ${y + down * spread}px`;
      this.#pawns[index].style.transform = `translate(${at}) scale(${radius / RADIUS})`;
    }
  }

  /**
   * @param {number[][]} trails The cells that each pawn steps on.
   * @param {() => void} onStep
   */
  async walk(trails, onStep) {
    const longest = Math.max(...trails.map((trail) => trail.length));
    for (let step = 0; step < longest; step++) {
      this.place(this.#cells.map((cell, index) => trails[index][step] ?? cell));
      onStep();
      await pause(STEP_MILLISECONDS);
    }
  }

  /**
   * Points rise from a cell.
   * @param {number} cell
   * @param {number} points
   */
  cheer(cell, points) {
    const [x, y] = this.middles[cell];
    const label = svg("text", { class: "cheer", y: -4 }, `+${points}`);
    const holder = svg("g", { class: "piece", transform: `translate(${x} ${y})` }, label);
    holder.addEventListener("animationend", () => holder.remove());
    this.element.append(holder);
  }
}
