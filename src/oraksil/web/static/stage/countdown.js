/** The time left in a round, or until the next. It counts down between the server's messages. */

import { fill, h } from "../dom.js";
import { play } from "../sound.js";
import { TICK } from "./sounds.js";

const [URGENT_SECONDS, TICKING_SECONDS] = [10, 5];

export class Countdown {
  element = h("p", { class: "stage-time", role: "timer", hidden: true });
  /** @type {number | null} */
  #endsAt = null;
  #label = "";
  #isTicking = false;
  #lastTick = 0;

  /**
   * @param {number | null} seconds Null hides it.
   * @param {string} label
   * @param {boolean} isTicking Whether its last seconds are heard.
   */
  set(seconds, label, isTicking = true) {
    this.#isTicking = isTicking;
    this.#endsAt = seconds === null ? null : performance.now() + 1000 * seconds;
    this.#label = label;
    this.show();
  }

  show() {
    this.element.hidden = this.#endsAt === null;
    if (this.#endsAt === null) return;
    const seconds = Math.max(0, Math.ceil((this.#endsAt - performance.now()) / 1000));
    const reading = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    fill(this.element, h("small", {}, this.#label), h("b", {}, reading));
    this.element.classList.toggle("urgent", seconds <= URGENT_SECONDS);
    // A late message may put the time back a little, and the same second must not tick twice.
    if (seconds > TICKING_SECONDS + 1) this.#lastTick = TICKING_SECONDS + 1;
    else if (seconds > 0 && seconds < this.#lastTick) {
      this.#lastTick = seconds;
      if (this.#isTicking) play(TICK);
    }
  }
}
