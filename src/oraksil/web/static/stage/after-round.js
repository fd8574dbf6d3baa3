/** What follows a round, as slides that take turns. Choosing one holds it on the screen. */

import { fill, h } from "../dom.js";
import { play } from "../sound.js";
import { button } from "../widgets.js";
import { say } from "../words.js";
import { keyOf } from "./games.js";
import { howToPlay } from "./how-to-play.js";
import { Podium, podiumShowsEveryone } from "./podium.js";
import { Scene } from "./scene.js";
import { FANFARE } from "./sounds.js";
import { Results, Standings, SwissTable } from "./tables.js";

class HowToPlay extends Scene {
  #drawn = "";

  show() {
    const [next] = this.state.upcoming;
    if (keyOf(next) !== this.#drawn)
      this.element.replaceChildren(howToPlay(next, this.setting.games));
    this.#drawn = keyOf(next);
  }
}

const SLIDES = {
  results: Results,
  podium: Podium,
  standings: Standings,
  swiss: SwissTable,
  how: HowToPlay,
};

/** @typedef {keyof typeof SLIDES} SlideName */

/**
 * When rounds follow each other by themselves, the server leaves 15 seconds for the results and
 * the tables, and 10 more for how to play.
 */
const SECONDS = { results: 6, podium: 16, standings: 9, swiss: 9, how: 12 };

export class AfterRound extends Scene {
  tabs = h("nav", { class: "stage-tabs" });
  /** @type {{name: SlideName, scene: Scene, ending: AbortController} | undefined} */
  #slide;
  /** @type {Set<SlideName>} */
  #seen = new Set();
  #timer = 0;

  /** @param {import("./scene.js").Setting} setting */
  constructor(setting) {
    super(setting);
    setting.signal.addEventListener("abort", () => this.#close());
  }

  /** @returns {SlideName[]} */
  get #names() {
    const { phase, swiss, upcoming } = this.state;
    /** @type {(SlideName | false)[]} */
    const names = [
      "results",
      phase === "podium" && "podium",
      "standings",
      swiss.length > 0 && "swiss",
      Boolean(upcoming[0]?.is_new_form) && "how",
    ];
    return names.filter((name) => name !== false);
  }

  show() {
    if (!this.#slide) return this.#open("results");
    if (!this.#names.includes(this.#slide.name)) return this.#open("standings");
    this.#slide.scene.show();
    const tabs = this.#names.map((name) =>
      button(say(`web.stage.slide.${name}`), () => this.#open(name, true), {
        "aria-current": name === this.#slide?.name,
        "data-key": name,
      }),
    );
    fill(this.tabs, tabs);
  }

  /** @param {SlideName} name */
  #open(name, isHeld = false) {
    this.#close();
    const ending = new AbortController();
    const scene = new SLIDES[name]({ ...this.setting, signal: ending.signal });
    const isFirstTime = !this.#seen.has(name);
    if (isFirstTime && scene instanceof Standings && this.state.phase !== "podium") {
      scene.startFromBefore();
    }
    if (isFirstTime && name === "podium") play(FANFARE);
    this.#seen.add(name);
    this.#slide = { name, scene, ending };
    this.element.replaceChildren(scene.element);
    this.show();
    if (isHeld) return;
    const sharesItsTime = isFirstTime && name === "standings" && this.#names.includes("swiss");
    this.#timer = setTimeout(
      () => this.#turn(name),
      1000 * SECONDS[name] * (sharesItsTime ? 0.5 : 1),
    );
  }

  /** @param {SlideName} shown The results are shown once, and the others again and again. */
  #turn(shown) {
    const { phase, members } = this.state;
    const needsStandings = phase !== "podium" || !podiumShowsEveryone(members);
    const turning = this.#names.filter(
      (n) => n !== "results" && (n !== "standings" || needsStandings),
    );
    const next = turning[(turning.indexOf(shown) + 1) % turning.length];
    if (next !== shown) this.#open(next);
    else this.#timer = setTimeout(() => this.#turn(shown), 1000 * SECONDS[shown]);
  }

  #close() {
    clearTimeout(this.#timer);
    this.#slide?.ending.abort();
  }
}
