/** The large 3-2-1 before a round, whether the host starts it or it follows by itself. */

import { fill, h } from "../dom.js";
import { play } from "../sound.js";
import { say } from "../words.js";
import { GET_READY } from "./sounds.js";
import { titleOf } from "./words.js";

/** @import { PartyState, Upcoming } from "../protocol.d.ts" */

const FIRST_NUMBER = 3;
/** A late message may put the time back by this much, and no number is to come twice. */
const MILLISECONDS_OF_JITTER = 400;
/** If the round has not begun by then, the connection is lost. */
const SECONDS_OF_PATIENCE = 2;

export class StartCountdown {
  element = h("div", { class: "stage-start", hidden: true });
  /** @type {Upcoming | undefined} */
  #round;
  #endsAt = Infinity;
  #number = 0;

  /** @param {PartyState} state */
  set({ next_in, upcoming }) {
    const endsAt = performance.now() + 1000 * (next_in ?? Infinity);
    if (Math.abs(endsAt - this.#endsAt) > MILLISECONDS_OF_JITTER) this.#endsAt = endsAt;
    this.#round = upcoming[0];
  }

  get isCounting() {
    return this.#number > 0;
  }

  show() {
    const [round, seconds] = [this.#round, (this.#endsAt - performance.now()) / 1000];
    const isDue = seconds <= FIRST_NUMBER && seconds > -SECONDS_OF_PATIENCE;
    const number = round && isDue ? Math.max(1, Math.ceil(seconds)) : 0;
    if (number === this.#number) return;
    this.#number = number;
    this.element.hidden = !number;
    if (!(round && number)) return;
    fill(
      this.element,
      h("p", {}, say("web.stage.round", { number: round.number })),
      h("h2", {}, titleOf(round)),
      h("b", { role: "timer" }, number),
    );
    play(GET_READY);
  }
}
