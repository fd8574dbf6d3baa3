/** In a duel: answering the computer's guess, or correcting an earlier answer. */

import { h, row } from "/static/dom.js";
import { button, choices } from "/static/widgets.js";
import { say } from "/static/words.js";
import { callOf } from "./scoreboard.js";

/** @import { Clue, Count } from "./scoreboard.js" */

export class AnswerPad {
  count = { strikes: 0, balls: 0 };
  #inning = 1;
  /** @type {keyof Count} The one that a typed digit sets. */
  #typing = "strikes";
  #send = () => {};

  /**
   * @param {() => void} redraw
   * @param {(action: string) => boolean} act
   */
  constructor(redraw, act) {
    this.redraw = redraw;
    this.act = act;
  }

  /**
   * @param {{phase: string, answers: Clue[]}} duel
   * @param {number} digits
   * @param {Count[]} possible
   */
  draw({ phase, answers }, digits, possible) {
    if (this.#inning > answers.length) this.#inning = 1; // After an undo or a rematch.
    const { strikes, balls } = this.count;
    const isPossible = possible.some((each) => each.strikes === strikes && each.balls === balls);
    const numbers = Array.from({ length: digits + 1 }, (_, n) => ({
      value: `${n}`,
      label: `${n}`,
    }));
    /** @param {keyof Count} part */
    const picker = (part) =>
      choices(say(`baseball.duel.${part}`), numbers, `${this.count[part]}`, (n) =>
        this.#set(part, Number(n)),
      );
    const innings = answers.map((clue, index) =>
      h(
        "option",
        { value: index + 1, selected: index + 1 === this.#inning },
        `${index + 1}. ${clue.guess}: ${callOf(clue)}`,
      ),
    );
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => {
      this.#inning = Number(target.value);
    };
    this.#send = () => {
      const correction = phase === "correct" ? `fix ${this.#inning} ` : "";
      if (isPossible && this.act(`${correction}${strikes}s${balls}b`)) {
        this.count = { strikes: 0, balls: 0 };
        this.#typing = "strikes";
      }
    };
    const label = say("baseball.duel.send", { call: callOf(this.count) });
    return h(
      "div",
      { class: "answer-pad" },
      picker("strikes"),
      picker("balls"),
      row(
        phase === "correct" &&
          h("select", { "aria-label": say("baseball.duel.inning"), onchange }, innings),
        button(label, isPossible ? () => this.#send() : null, {
          class: "primary",
          "data-key": "answer",
        }),
      ),
    );
  }

  /**
   * @param {keyof Count} part
   * @param {number} number
   */
  #set(part, number) {
    this.count = { ...this.count, [part]: number };
    this.redraw();
  }

  /** @param {KeyboardEvent} event */
  press({ key, target }) {
    const isOnControl = target instanceof HTMLElement && target.matches("a, button, select");
    if (/^[0-5]$/.test(key)) {
      this.#set(this.#typing, Number(key));
      this.#typing = this.#typing === "strikes" ? "balls" : "strikes";
    } else if (key === "Enter" && !isOnControl) {
      this.#send();
    } else return false;
    return true;
  }
}
