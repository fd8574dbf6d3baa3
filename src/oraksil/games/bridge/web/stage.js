/** The race on a party's stage: every pawn on one board, the die, and the scores. */

import { fill, h, svg } from "/static/dom.js";
import { LivePicture } from "/static/party/live-picture.js";
import { fittedName, NameGrid, THIN_ROWS } from "/static/party/name-grid.js";
import { wantsMotion } from "/static/preferences.js";
import { play, TAP } from "/static/sound.js";
import { say } from "/static/words.js";
import { cellPicture, die } from "./art.js";
import { boundsOf, CELL } from "./camera.js";
import { CountedPawns } from "./counted-pawns.js";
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
 * @property {number[]} cells
 * @property {(number | null)[]} places
 * @property {number[][]} trails
 * @property {number[]} gained
 */

/** More pawns than this would hide the cells that they share. */
const MOST_PILED = 6;
const MOST_IN_ONE_COLUMN = 16;
/** With so few still to choose, the stage calls them by name. */
const MOST_CALLED = 2;
const URGENT_SECONDS = 3;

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

/** @param {number[][]} middles */
function boardAround(middles) {
  const { left, top, right, bottom } = boundsOf(middles);
  const viewBox = [left, top, right - left, bottom - top].join(" ");
  return svg("svg", { class: "landscape", viewBox, "aria-hidden": true });
}

/**
 * Moves the cells apart, across or down, until the board has the shape of its panel.
 * @param {Ground} ground
 * @param {HTMLElement} panel
 * @returns {Ground}
 */
function spreadOver(ground, { clientWidth, clientHeight }) {
  const { left, top, right, bottom } = boundsOf(
    ground.cells.map(([, x, y]) => [x * CELL, y * CELL]),
  );
  const wider = clientWidth / clientHeight / ((right - left) / (bottom - top)) || 1;
  const [across, down] = [Math.max(1, wider), Math.max(1, 1 / wider)];
  return { ...ground, cells: ground.cells.map(([kind, x, y]) => [kind, x * across, y * down]) };
}

/** @param {string[]} names Each has a line of its own, so that no line ends inside one. */
function waitingFor(names) {
  if (names.length > MOST_CALLED) return [say("bridge.race.waiting", { count: names.length })];
  const [before, after] = say("bridge.race.waiting-by-name", { names: "\n" }).split("\n");
  return [before, h("span", { class: "race-names" }, names.map(fittedName)), after];
}

export default class RacePicture extends LivePicture {
  #board = h("div", { class: "board" });
  #die = h("div", { class: "race-die" });
  #heading = h("p", { class: "race-heading" });
  #waiting = h("p", { class: "race-waiting" });
  #seconds = h("b");
  #time = h("p", { class: "race-time", role: "timer" }, h("span"), this.#seconds);
  /** @type {number | null} */
  #deadline = null;
  /** The most that a roll has had, which is a full bar. */
  #fullSeconds = 1;
  #scores = new NameGrid(13, this.stage.signal, THIN_ROWS);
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
    if (live !== this.#latest) {
      const seconds = live.seconds_to_choose;
      this.#deadline = seconds === null ? null : performance.now() + 1000 * seconds;
    }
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
    this.#showScores(live);
  }

  /** @param {Picture} picture */
  #build({ ground, cells }) {
    const look = cells.length > MOST_IN_ONE_COLUMN ? "race-stage is-crowded" : "race-stage";
    const header = h("header", {}, this.#die, h("div", {}, this.#heading, this.#waiting));
    const parts = [header, this.#time, this.#board, this.#scores.element];
    this.element.append(h("div", { class: look, "data-game": "bridge" }, parts));
    const spread = spreadOver(ground, this.#board);
    const { middles, shapes } = drawGround(spread, this.stage.supplies.points);
    const drawing = boardAround(middles);
    this.#pawns = new (cells.length > MOST_PILED ? CountedPawns : Pawns)(middles);
    drawing.append(...shapes, this.#pawns.element);
    this.#board.append(drawing);
    const ticks = setInterval(() => this.#showTime(), 100);
    this.stage.signal.addEventListener("abort", () => clearInterval(ticks));
    return this.#pawns;
  }

  /** The time for this roll. It runs on between the server's messages. */
  #showTime() {
    const seconds = Math.max(0, ((this.#deadline ?? 0) - performance.now()) / 1000);
    this.#fullSeconds = Math.max(this.#fullSeconds, seconds);
    this.#time.style.setProperty("--share", String(seconds / this.#fullSeconds));
    this.#time.classList.toggle("is-ending", seconds <= URGENT_SECONDS);
    fill(this.#seconds, this.#deadline !== null && Math.ceil(seconds));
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
    fill(this.#waiting, names.length > 0 && waitingFor(names));
  }

  /** @param {Live} live */
  #showScores({ players, featured, picture }) {
    const { places, waiting, gained } = /** @type {Picture} */ (picture);
    this.#scores.showPlayers(players, this.stage.whoIs, ({ id, score }, name) => {
      const index = featured.indexOf(id);
      const [place, isChoosing] = [places[index], waiting.includes(index + 1)];
      const label = isChoosing ? "?" : initialOf(this.stage.whoIs(id).name);
      return {
        look: isChoosing || score === null ? "" : "done",
        content: [
          h("i", { class: "race-pawn", "aria-hidden": true }, label),
          name,
          place && cellPicture("E", say(`bridge.place.${place}`)),
          h("b", { class: gained[index] ? "points has-gained" : "points" }, score ?? "–"),
        ],
      };
    });
  }
}
