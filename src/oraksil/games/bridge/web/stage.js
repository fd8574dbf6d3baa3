/** The race on a party's stage: every pawn on one board, the die, and the scores. */

import { fill, h, svg } from "/static/dom.js";
import { LivePicture } from "/static/party/live-picture.js";
import { wantsMotion } from "/static/preferences.js";
import { play, TAP } from "/static/sound.js";
import { say } from "/static/words.js";
import { cellPicture, die } from "./art.js";
import { boundsOf } from "./camera.js";
import { drawGround, lineThrough } from "./ground.js";
import { initialOf, Pawns } from "./pawns.js";

/** @import { Live } from "/static/protocol.d.ts" */
/** @import { Ground } from "./page.js" */

/**
 * @typedef {object} Picture Its lists are in the order of the seats.
 * @property {Ground} ground
 * @property {number} roll
 * @property {number} number
 * @property {number} last_roll
 * @property {number} moves
 * @property {number[]} waiting Seats, from 1.
 * @property {number[]} resigned Likewise.
 * @property {number[]} cells
 * @property {number[]} scores
 * @property {(number | null)[]} places
 * @property {number[][]} trails
 * @property {number[]} gained
 */

// The board and its pawns look as they do on a player's page.
const PAGE_STYLES = "/games/bridge/page.css";
if (!document.querySelector(`link[href="${PAGE_STYLES}"]`))
  document.head.append(h("link", { rel: "stylesheet", href: PAGE_STYLES }));

const [FEWEST_ROWS, MOST_ROWS] = [9, 20];
/** With so few still to choose, the stage calls them by name. */
const MOST_CALLED = 2;

/** @type {Ground} A corner of a board, on which a roll of 3 reaches a tool or crosses a bridge. */
const EXAMPLE = {
  cells: [
    ["start", 0, 0],
    ["B", 1, 0],
    ["C", 1, 1],
    ["S", 2, 1],
    ["C", 3, 1],
    ["b", 3, 0],
    ["C", 4, 0],
    ["E", 5, 0],
  ],
  bridges: [[1, 5]],
};
const EXAMPLE_WALKS = [
  [0, 1, 2, 3],
  [0, 1, 5, 6],
];

/**
 * @param {number[][]} middles
 * @param {number} margin Beyond the usual one.
 */
function boardAround(middles, margin = 0) {
  const { left, top, right, bottom } = boundsOf(middles);
  const box = [left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin];
  return svg("svg", { class: "landscape", viewBox: box.join(" "), "aria-hidden": true });
}

export default class RacePicture extends LivePicture {
  #board = h("div", { class: "board" });
  #die = h("div", { class: "race-die" });
  #heading = h("p", { class: "race-heading" });
  #waiting = h("p", { class: "race-waiting" });
  #scores = h("ol", { class: "race-scores" });
  /** @type {HTMLElement[]} By seat, from 0. */
  #rows = [];
  /** @type {Pawns | undefined} */
  #pawns;
  /** @type {Live | undefined} */
  #latest;
  #moves = 0;
  #isMoving = false;

  /** @param {{points: Record<string, number>, race: {places: number[]}}} supplies */
  static howToPlay(supplies) {
    const { middles, shapes } = drawGround(EXAMPLE, supplies.points);
    const pawns = new Pawns(middles);
    pawns.dress([{ label: "★", colour: "#ffd23f" }]);
    pawns.place([0]);
    const offers = EXAMPLE_WALKS.flatMap((cells) => {
      const [x, y] = middles[cells[3]];
      return [
        svg("path", { class: "preview", d: lineThrough(middles, cells) }),
        svg("rect", { class: "ring", x: x - 4.9, y: y - 4.9, width: 9.8, height: 9.8, rx: 2.4 }),
      ];
    });
    const rolled = die(3);
    for (const [name, value] of Object.entries({ x: -4, y: 6.5, width: 8, height: 8 }))
      rolled.setAttribute(name, `${value}`);
    const prize = svg("text", { class: "prize", x: 50, y: 10.5 }, `+${supplies.race.places[0]}`);
    const drawing = boardAround(middles);
    drawing.append(...shapes, ...offers, pawns.element, svg("g", { class: "die" }, rolled), prize);
    return h("div", { class: "race-example", "data-game": "bridge" }, drawing);
  }

  /** @param {Live} live */
  show(live) {
    if (!live.picture) return;
    this.#latest = live;
    if (this.#isMoving) return;
    const /** @type {Picture} */ picture = live.picture;
    const hasMoved = this.#pawns && picture.moves === this.#moves + 1;
    const pawns = this.#pawns ?? this.#build(picture);
    this.#moves = picture.moves;
    if (hasMoved && wantsMotion()) {
      this.#move(pawns, picture);
      return;
    }
    const people = live.featured.map((id) => this.stage.whoIs(id));
    pawns.dress(people.map(({ name, colour }) => ({ label: initialOf(name), colour })));
    pawns.place(picture.cells);
    this.#showRoll(picture, people);
    this.#showScores(picture, people);
  }

  /** @param {Picture} picture */
  #build({ ground, cells }) {
    const { middles, shapes } = drawGround(ground, this.stage.supplies.points);
    const drawing = boardAround(middles, 2);
    this.#pawns = new Pawns(middles);
    drawing.append(...shapes, this.#pawns.element);
    this.#board.append(drawing);
    this.#rows = cells.map(() => this.#scores.appendChild(h("li")));
    const columns = Math.ceil(cells.length / MOST_ROWS);
    const rows = Math.max(FEWEST_ROWS, Math.ceil(cells.length / columns));
    const words = h("div", {}, this.#heading, this.#waiting);
    this.element.append(
      h(
        "div",
        { class: "race-stage", "data-game": "bridge", "--columns": columns, "--rows": rows },
        h("header", {}, this.#die, words),
        this.#board,
        this.#scores,
      ),
    );
    return this.#pawns;
  }

  /**
   * The new scores and the next die wait until the pawns have stopped.
   * @param {Pawns} pawns
   * @param {Picture} picture
   */
  async #move(pawns, { trails, gained, cells }) {
    this.#isMoving = true;
    await pawns.walk(trails, () => this.stage.signal.aborted || play(TAP));
    const paying = cells.flatMap((cell, index) => (gained[index] ? [[cell, gained[index]]] : []));
    for (const [cell, points] of new Map(/** @type {[number, number][]} */ (paying)))
      pawns.cheer(cell, points);
    this.#isMoving = false;
    if (this.#latest) this.show(this.#latest);
  }

  /**
   * @param {Picture} picture
   * @param {{name: string}[]} people
   */
  #showRoll({ roll, number, last_roll: last, waiting, places }, people) {
    // A new element for each roll starts the die's tumble again, even if its face is the same.
    fill(this.#die, h("div", { class: "die", "data-roll": number }, die(roll)));
    const taken = Math.max(...places.map(Number));
    const points = this.stage.supplies.race.places[taken];
    const prize = say(taken ? "bridge.race.next-prize" : "bridge.race.first-prize", { points });
    fill(
      this.#heading,
      h("b", {}, say("bridge.race.roll", { number, last })),
      waiting.length > 0 && h("span", { class: taken ? "is-ending" : "" }, prize),
    );
    const names = waiting.map((seat) => people[seat - 1].name);
    const key = names.length > MOST_CALLED ? "waiting" : "waiting-by-name";
    fill(
      this.#waiting,
      names.length > 0 && say(`bridge.race.${key}`, { count: names.length, names }),
    );
  }

  /**
   * Each keeps their row, which slides to their place.
   * @param {Picture} picture
   * @param {{name: string, colour: string}[]} people
   */
  #showScores({ scores, places, waiting, resigned, gained }, people) {
    const worth = scores.map((score, index) => (resigned.includes(index + 1) ? -1 : score));
    const order = [...scores.keys()].sort((a, b) => worth[b] - worth[a]);
    const perColumn = Math.ceil(order.length / Math.ceil(order.length / MOST_ROWS));
    for (const [position, index] of order.entries()) {
      const [row, { name, colour }, place] = [this.#rows[index], people[index], places[index]];
      row.style.setProperty("--column", `${Math.floor(position / perColumn)}`);
      row.style.setProperty("--row", `${position % perColumn}`);
      row.style.setProperty("--piece", colour);
      row.classList.toggle("is-choosing", waiting.includes(index + 1));
      fill(
        row,
        h("i", { "aria-hidden": true }, waiting.includes(index + 1) ? "?" : initialOf(name)),
        h("bdi", {}, name),
        place && cellPicture("E", say(`bridge.place.${place}`)),
        h("b", { class: gained[index] ? "has-gained" : "" }, worth[index] < 0 ? "–" : worth[index]),
      );
    }
  }
}
