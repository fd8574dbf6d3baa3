/** The large 3-2-1 before a round. */

import { cabinet } from "../arcade.js";
import { fill, h } from "../dom.js";
import { play } from "../sound.js";
import { TICK } from "../stage/sounds.js";
import { closeDialogs } from "../widgets.js";
import { formWords, gameTitle } from "./games.js";

export const COUNTDOWN_SECONDS = 3;

export class Countdown {
  element = h("div", { class: "party-countdown", role: "timer", hidden: true });
  /** @type {number | null} */
  #shown = null;

  /** @param {import("./phone.js").Phone} phone */
  draw(phone) {
    const { next_in, upcoming } = phone.state();
    const [round] = upcoming;
    const counts = next_in !== null && !phone.isOffline && phone.secondsLeft <= COUNTDOWN_SECONDS;
    this.element.hidden = !(counts && round);
    if (this.element.hidden) {
      this.#shown = null;
      return;
    }
    // A late message may put the time back a little, and the same second must not tick twice.
    const number = Math.min(Math.max(1, phone.secondsLeft), this.#shown ?? Infinity);
    if (this.#shown === null) closeDialogs();
    if (number !== this.#shown) play(TICK);
    this.#shown = number;
    fill(
      this.element,
      h("h2", {}, formWords(round, "title") || gameTitle(round)),
      h("b", cabinet(round.game), number),
      phone.isNewToMe(round) && h("p", {}, formWords(round, "how")),
    );
  }
}
