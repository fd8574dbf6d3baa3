/** Your table in one round of a party. It is an ordinary room, shown inside the party's page. */

import { byId, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { wantsMotion } from "../preferences.js";
import { Refusal } from "../server.js";
import { Session } from "../table/session.js";
import { howItEnded, minutesAndSeconds } from "../table/status.js";
import { button } from "../widgets.js";
import { say } from "../words.js";
import { memberColour } from "./live-picture.js";
import { overallPlace } from "./members.js";
import { openMenu } from "./party-menu.js";

/** @import { Round } from "../protocol.d.ts" */
/** @import { Phone } from "./phone.js" */

/** How long the last move stays on the screen. */
const LAST_LOOK_MILLISECONDS = 1800;
const LITTLE_SECONDS = 10;

export class RoundTable {
  /** @type {HTMLElement | null} Null until the room has answered, and once it is closed. */
  element = null;
  isDone = false;
  /** How a game of `pairs` ended. */
  verdict = "";
  /** Why the table could not be shown. */
  trouble = "";
  #time = h("b", { role: "timer" });
  #place = h("span", { class: "overall" });
  #closing = new AbortController();
  #isEnding = false;
  #phone;
  #round;

  /**
   * @param {Phone} phone
   * @param {Round} round
   * @param {string} code Of the room.
   */
  constructor(phone, round, code) {
    this.#phone = phone;
    this.#round = round;
    this.code = code;
    const { signal } = this.#closing;
    phone.signal.addEventListener("abort", () => this.close(), { signal });
    this.#open().catch((error) => this.#fail(error));
  }

  async #open() {
    const phone = this.#phone;
    const { game, Page } = await phone.load(this.#round.game);
    const { signal } = this.#closing;
    if (signal.aborted) return;
    /** @type {import("../router.js").Visit["show"]} */
    const show = (_title, element) => {
      this.element = /** @type {HTMLElement} */ (element);
      this.#colourSeats(this.element, session.state.seats);
      phone.draw();
    };
    const corner = button(
      [icon("menu"), h("span", {}, this.#time, this.#place)],
      () => openMenu(phone),
      { class: "party-corner", title: say("party.menu") },
    );
    const party = {
      corner,
      react: phone.react,
      ended: (/** @type {boolean} */ isNews) => {
        if (this.#round.form === "pairs") this.verdict = howItEnded(session).join(" ");
        this.end(isNews);
      },
    };
    const room = { code: this.code, link: phone.party.link, sit: false, game, Page, party };
    const visit = { ...phone.visit, signal, show };
    const session = new Session(visit, room, (error) => this.#fail(error));
  }

  /**
   * Lets a game's page paint a seat in its member's colour, which is `--seat-N`.
   * @param {HTMLElement} element
   * @param {Session["state"]["seats"]} seats
   */
  #colourSeats(element, seats) {
    const { members } = this.#phone.state();
    for (const [seat, sitter] of Object.entries(seats)) {
      const member = members.find(({ name }) => name === sitter?.name);
      if (member) element.style.setProperty(`--seat-${seat}`, memberColour(member.number));
    }
  }

  /** @param {Round} round A phone that has slept may still hold the table of an earlier one. */
  verdictIn({ number }) {
    return number === this.#round.number ? this.verdict : "";
  }

  /** @param {unknown} error */
  #fail(error) {
    if (!(error instanceof Refusal)) console.warn(error);
    this.trouble = error instanceof Refusal ? error.message : say("web.unreachable.short");
    this.close();
    this.#phone.draw();
  }

  /** The time left and your place. `pairs` and a real-time game show clocks of their own. */
  drawCorner() {
    const state = this.#phone.state();
    const seconds = this.#phone.secondsLeft;
    const hasClock =
      this.#round.form === "pairs" || this.#phone.partsOf(this.#round)?.game.real_time;
    const counts = !hasClock && state.phase === "round";
    if (counts) fill(this.#time, minutesAndSeconds(seconds));
    this.#time.classList.toggle("little", counts && seconds <= LITTLE_SECONDS);
    fill(this.#place, overallPlace(state));
  }

  /** @param {boolean} isNews Whether it has only just ended, and so is worth a last look. */
  end(isNews) {
    if (this.#isEnding) return;
    this.#isEnding = true;
    const lingers = isNews && this.element && wantsMotion() && !document.hidden;
    const finish = () => {
      this.isDone = true;
      this.close();
      this.#phone.draw();
    };
    setTimeout(finish, lingers ? LAST_LOOK_MILLISECONDS : 0);
  }

  close() {
    if (this.element) byId("toast").replaceChildren(); // Its news would cover the next screen.
    this.element = null;
    this.#closing.abort();
  }
}
