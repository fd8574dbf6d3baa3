/** Typing a number, by touch or by keys. */

import { h } from "/static/dom.js";
import { icon } from "/static/icons.js";
import { play, TAP } from "/static/sound.js";
import { button } from "/static/widgets.js";
import { say } from "/static/words.js";

export const DIGITS = [..."1234567890"];

export class Keypad {
  digits = 3;
  typed = "";
  /** It stays on the board until the server has answered. */
  isSent = false;

  /**
   * @param {() => void} redraw
   * @param {() => void} submit
   */
  constructor(redraw, submit) {
    this.redraw = redraw;
    this.submit = submit;
  }

  clear() {
    this.typed = "";
    this.isSent = false;
  }

  /** @param {string} digit */
  #fits(digit) {
    const { typed } = this;
    return typed.length < this.digits && !typed.includes(digit) && typed + digit !== "0";
  }

  /** @param {string} typed */
  #change(typed) {
    if (this.isSent) return;
    this.typed = typed;
    play(TAP);
    this.redraw();
  }

  /** @param {string} digit */
  #type(digit) {
    if (this.#fits(digit)) this.#change(this.typed + digit);
  }

  #erase() {
    this.#change(this.typed.slice(0, -1));
  }

  /**
   * @param {string} label
   * @param {boolean} canSubmit
   * @param {Record<string, string>} marks The notepad's, by digit.
   */
  draw(label, canSubmit, marks) {
    const keys = DIGITS.map((digit) =>
      button(digit, () => this.#type(digit), {
        class: marks[digit],
        "aria-disabled": !this.#fits(digit),
        "data-key": digit,
      }),
    );
    const isReady = canSubmit && this.typed.length === this.digits;
    return h(
      "div",
      { class: "keypad" },
      keys,
      button(icon("erase"), () => this.#erase(), {
        class: "erase",
        "aria-label": say("baseball.window.erase"),
        "data-key": "erase",
      }),
      button(label, () => isReady && this.submit(), {
        class: "pitch primary",
        "aria-disabled": !isReady,
        "data-key": "pitch",
      }),
    );
  }

  /** @param {KeyboardEvent} event */
  press({ key, code, target }) {
    const digit = /^\d$/.test(key) ? key : code.match(/^Digit(\d)/)?.[1];
    if (digit) this.#type(digit);
    else if (key === "Backspace") this.#erase();
    else if (key === "Enter" && this.typed.length === this.digits) {
      // On any other button, Enter is that button's.
      if (target instanceof HTMLElement && target.matches("a, button:not(.keypad *)")) return false;
      this.submit();
      return true;
    } else return false;
    if (target instanceof HTMLElement && !target.closest(".keypad")) target.blur();
    return true;
  }
}
