/** The player's own marks: for each digit, and for each digit in each place. */

import { fill, h, quiet } from "/static/dom.js";
import { button, choices } from "/static/widgets.js";
import { say } from "/static/words.js";
import { jot, jottingsOf } from "./jottings.js";
import { DIGITS } from "./keypad.js";

/** @type {Record<string, string>} */
const NEXT = { none: "out", out: "in", in: "none" };
/** @type {Record<string, string>} */
const SIGNS = { out: "×", in: "○", none: "·" };

export class Notepad {
  element = h("div", {
    class: "notepad",
    role: "group",
    "aria-label": say("baseball.web.notepad"),
  });
  /** @type {Record<string, string>} By a digit, or by a digit and its place, as in `7@2`. */
  marks = {};
  #seat = "";
  #places = 3;
  /** The one that a tap marks, from 1; or 0 for a digit wherever it is. */
  #place = 0;

  /**
   * @param {string} room
   * @param {() => void} onChange
   */
  constructor(room, onChange) {
    this.room = room;
    this.onChange = onChange;
  }

  /**
   * Each seat has a page of its own.
   * @param {string | null} seat
   * @param {number} places
   */
  open(seat, places) {
    this.#seat = seat ?? "";
    this.#places = places;
    this.marks = jottingsOf(this.room).marks?.[this.#seat] ?? {};
    this.#draw();
  }

  /** Wipes every seat's page. */
  clear() {
    if (jottingsOf(this.room).marks) jot(this.room, { marks: undefined });
    this.#place = 0;
  }

  /** @param {string} digit */
  #cycle(digit) {
    const spot = this.#place ? `${digit}@${this.#place}` : digit;
    this.marks[spot] = NEXT[this.marks[spot] ?? "none"];
    jot(this.room, { marks: { ...jottingsOf(this.room).marks, [this.#seat]: this.marks } });
    this.#draw();
    this.onChange();
  }

  /**
   * A digit that is out is out of every place.
   * @param {string} digit
   * @param {number} place
   */
  #markOf(digit, place) {
    const whole = this.marks[digit] ?? "none";
    return !place || whole === "out" ? whole : (this.marks[`${digit}@${place}`] ?? "none");
  }

  /**
   * Under the digit stand its marks for all the places, so the whole notepad is always in view.
   * @param {string} digit
   */
  #key(digit) {
    const place = this.#place;
    const mark = this.#markOf(digit, place);
    const where = say(place ? "baseball.web.digit-at" : "baseball.web.digit", { digit, place });
    const signs = Array.from({ length: this.#places }, (_, index) =>
      h("i", { class: index + 1 === place && "here" }, SIGNS[this.#markOf(digit, index + 1)]),
    );
    return button([h("b", {}, digit), h("span", {}, signs)], () => this.#cycle(digit), {
      class: mark,
      "aria-label": `${where}: ${say(`baseball.web.mark.${mark}`)}`,
      "data-key": digit,
    });
  }

  #draw() {
    const places = Array.from({ length: this.#places + 1 }, (_, place) => ({
      value: `${place}`,
      label: say(place ? "baseball.web.place" : "baseball.web.any-place", { place }),
    }));
    const picker = choices(say("baseball.web.which-place"), places, `${this.#place}`, (place) => {
      this.#place = Number(place);
      this.#draw();
    });
    picker.classList.add("tabs");
    const keys = DIGITS.map((digit) => this.#key(digit));
    fill(this.element, quiet(say("baseball.web.how-to-mark")), picker, keys);
  }
}
