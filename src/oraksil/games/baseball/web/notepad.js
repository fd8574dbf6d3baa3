/** The player's own marks: for each digit, and for each digit in each place. */

import { fill, h, quiet } from "/static/dom.js";
import { button } from "/static/widgets.js";
import { say } from "/static/words.js";
import { DIGITS } from "./keypad.js";

/** @type {Record<string, string>} */
const NEXT = { none: "out", out: "in", in: "none" };
/** @type {Record<string, string>} */
const SIGNS = { out: "×", in: "○" };

export class Notepad {
  element = h("div", {
    class: "notepad",
    role: "group",
    "aria-label": say("baseball.web.notepad"),
  });
  /** @type {Record<string, string>} By a digit, or by a digit and its place, as in `7@2`. */
  marks = {};
  #page = "";
  #places = 3;

  /**
   * @param {string} room
   * @param {() => void} onChange
   */
  constructor(room, onChange) {
    this.room = room;
    this.onChange = onChange;
  }

  /**
   * Each seat has a page of its own, which outlasts a reload but not the round.
   * @param {string | null} seat
   * @param {number} places
   * @param {boolean} isOver
   */
  open(seat, places, isOver) {
    if (isOver) for (const each of "12") sessionStorage.removeItem(`notes ${this.room} ${each}`);
    this.#page = `notes ${this.room} ${seat}`;
    this.#places = places;
    this.marks = JSON.parse(sessionStorage.getItem(this.#page) ?? "{}");
    this.#draw();
  }

  /** @param {string} spot */
  #cycle(spot) {
    this.marks[spot] = NEXT[this.marks[spot] ?? "none"];
    sessionStorage.setItem(this.#page, JSON.stringify(this.marks));
    this.#draw();
    this.onChange();
  }

  /**
   * @param {string} digit
   * @param {number} place From 1; or 0 for the digit wherever it is.
   */
  #cell(digit, place) {
    const spot = place ? `${digit}@${place}` : digit;
    const mark = this.marks[digit] === "out" ? "out" : (this.marks[spot] ?? "none");
    const where = say(place ? "baseball.web.digit-at" : "baseball.web.digit", { digit, place });
    return button(place ? (SIGNS[mark] ?? "") : digit, () => this.#cycle(spot), {
      class: `cell ${mark}`,
      "aria-label": `${where}: ${say(`baseball.web.mark.${mark}`)}`,
      "data-key": spot,
    });
  }

  #draw() {
    const rows = Array.from({ length: this.#places + 1 }, (_, place) => [
      h("span", { "aria-hidden": true }, place ? say("baseball.web.place", { place }) : ""),
      ...DIGITS.map((digit) => this.#cell(digit, place)),
    ]);
    fill(this.element, quiet(say("baseball.web.how-to-mark")), ...rows);
  }
}
