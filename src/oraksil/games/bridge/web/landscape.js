/** The track, its pieces, and the paths that are on offer. */

import { fill, svg } from "/static/dom.js";
import { say } from "/static/words.js";
import { Camera, CELL } from "./camera.js";
import { drawGround, lineThrough } from "./ground.js";

/** @import { Scene, Walk } from "./page.js" */

/** Where each of several pieces stands on one cell. */
const CORNERS = [
  [-2, -2],
  [2, 2],
  [2, -2],
  [-2, 2],
];
/** A tap this near to a marked cell is meant for it: cells can be smaller than a finger. */
const REACH = 1.3 * CELL;

export class Landscape {
  #ground = svg("g");
  #offers = svg("g", { class: "offers" });
  #pieces = svg("g");
  #drawing = svg(
    "svg",
    { class: "landscape", role: "img", "aria-label": say("bridge.web.board") },
    this.#ground,
    this.#offers,
    this.#pieces,
  );
  /** @type {number[][]} The middle of each cell. */
  #points = [];
  /** @type {number[]} */
  #marked = [];
  /** @type {Map<number, SVGElement>} */
  #tools = new Map();

  /**
   * @param {HTMLElement} board
   * @param {(cell: number) => void} hover
   * @param {(cell: number) => void} tap
   */
  constructor(board, hover, tap) {
    this.camera = new Camera(this.#drawing, {
      hover: (x, y) => hover(this.#markedNear(x, y, CELL * 0.7)),
      tap: (x, y) => tap(this.#markedNear(x, y, REACH)),
    });
    board.append(this.#drawing);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} reach
   */
  #markedNear(x, y, reach) {
    /** @param {number} cell */
    const distance = (cell) => Math.hypot(this.#points[cell][0] - x, this.#points[cell][1] - y);
    return (
      this.#marked
        .filter((cell) => distance(cell) < reach)
        .sort((a, b) => distance(a) - distance(b))[0] ?? -1
    );
  }

  /**
   * @param {Scene} scene
   * @param {number} players
   * @param {Record<string, number>} points Of each tool.
   */
  build(scene, players, points) {
    const { middles, tiles, shapes } = drawGround(scene, points);
    this.#points = middles;
    this.#tools = new Map([...tiles.entries()].filter(([cell]) => scene.cells[cell][0] in points));
    this.#ground.replaceChildren(...shapes);
    const pieces = Array.from({ length: players }, (_, index) =>
      svg(
        "g",
        { class: `piece seat-${index + 1}` },
        svg("circle", { r: 3.7 }),
        svg("text", { y: 1.6 }, index + 1),
      ),
    );
    this.#pieces.replaceChildren(...pieces);
    this.camera.survey(this.#points);
  }

  /** The middle of each cell. */
  get middles() {
    return this.#points;
  }

  /** @param {SVGElement} layer It is drawn over everything else. */
  addLayer(layer) {
    this.#drawing.append(layer);
  }

  /**
   * @param {number} seat
   * @param {number} cell
   */
  step(seat, cell) {
    this.#stand(seat, cell, [0, 0], 1);
    this.camera.keepInView([this.#points[cell]]);
  }

  /**
   * @param {number} seat
   * @param {number} cell
   * @param {number[]} offset
   * @param {number} size
   */
  #stand(seat, cell, [right, down], size) {
    const [x, y] = this.#points[cell];
    const piece = /** @type {SVGElement} */ (this.#pieces.children[seat - 1]);
    piece.style.transform = `translate(${x + right}px, ${y + down}px) scale(${size})`;
  }

  /**
   * @param {number[]} cells Each seat's.
   * @param {number | null} turn
   */
  place(cells, turn) {
    for (const [index, cell] of cells.entries()) {
      const sharers = [...cells.keys()].filter((each) => cells[each] === cell);
      const isAlone = sharers.length === 1;
      if (isAlone) this.#stand(index + 1, cell, [0, 0], 1);
      else this.#stand(index + 1, cell, CORNERS[sharers.indexOf(index)], 0.75);
      this.#pieces.children[index].classList.toggle("to-play", index + 1 === turn);
    }
    if (turn) this.camera.keepInView([this.#points[cells[turn - 1]]]);
  }

  /** @param {number[]} spent The tools that have nothing more for the player. */
  fade(spent) {
    for (const [cell, tile] of this.#tools) tile.classList.toggle("spent", spent.includes(cell));
  }

  /**
   * @param {Walk[]} walks
   * @param {Walk | null} chosen
   */
  offer(walks, chosen) {
    this.#marked = walks.map((walk) => walk.cells[walk.cells.length - 1]);
    const rings = this.#marked.map((cell) => {
      const [x, y] = this.#points[cell];
      const look = cell === chosen?.cells.at(-1) ? "ring chosen" : "ring";
      return svg("rect", { class: look, x: x - 4.9, y: y - 4.9, width: 9.8, height: 9.8, rx: 2.4 });
    });
    fill(
      this.#offers,
      chosen && svg("path", { class: "preview", d: lineThrough(this.#points, chosen.cells) }),
      rings,
    );
    if (chosen) this.camera.keepInView(chosen.cells.map((cell) => this.#points[cell]));
  }

  /**
   * @param {number} seat
   * @param {string} words
   */
  cheer(seat, words) {
    const label = svg(
      "text",
      { class: "cheer", y: -5, onanimationend: ({ target }) => target.remove() },
      words,
    );
    this.#pieces.children[seat - 1].append(label);
  }
}
