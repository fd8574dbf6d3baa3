/** What follows a round, as slides that take turns. Choosing one holds it on the screen. */

import { fill, h } from "../dom.js";
import { play } from "../sound.js";
import { button } from "../widgets.js";
import { say } from "../words.js";
import { keyOf } from "./games.js";
import { howToPlay } from "./how-to-play.js";
import { Podium, podiumShowsEveryone } from "./podium.js";
import { Scene } from "./scene.js";
import { Answer, Results, Standings, SwissTable } from "./slides.js";
import { FANFARE } from "./sounds.js";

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
  answer: Answer,
  results: Results,
  podium: Podium,
  standings: Standings,
  swiss: SwissTable,
  how: HowToPlay,
};

/** @typedef {keyof typeof SLIDES} SlideName */

/** The others take turns for as long as the party stays where it is. */
export const SHOWN_ONCE = ["answer", "results"];
/** What the server leaves between rounds that follow by themselves, apart from how to play. */
const SECONDS_FOR_FIRST_PASS = 15;
/** The phones keep the winner back for ten seconds, and the stage must name them first. */
const SECONDS_BEFORE_THE_PODIUM = 8;
const [SECONDS_FOR_A_SLIDE, SECONDS_FOR_THE_PODIUM] = [11, 18];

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
      Boolean(this.round.answer) && "answer",
      "results",
      phase === "podium" && "podium",
      "standings",
      swiss.length > 0 && "swiss",
      Boolean(upcoming[0]?.is_new_form) && "how",
    ];
    return names.filter((name) => name !== false);
  }

  get slideName() {
    return this.#slide?.name;
  }

  show() {
    const isRoundOld = this.state.phase === "podium" && !this.setting.followsPlay;
    if (!this.#slide) return this.#open(isRoundOld ? "podium" : this.#names[0]);
    if (!this.#names.includes(this.#slide.name)) return this.#open("standings");
    this.#slide.scene.show();
    const tabs = this.#names.map((name) => {
      const [label, isShown] = [say(`web.stage.slide.${name}`), name === this.#slide?.name];
      const attributes = {
        "aria-label": label,
        title: label,
        "aria-current": isShown,
        "data-key": name,
      };
      return button(isShown ? label : "●", () => this.#open(name, true), attributes);
    });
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
    this.setting.onSlide();
    if (!isHeld) this.#turnLater(name, isFirstTime);
  }

  /**
   * @param {SlideName} shown
   * @param {boolean} isFirstTime
   */
  #turnLater(shown, isFirstTime) {
    const isHurried =
      isFirstTime &&
      shown !== "how" &&
      (this.state.phase !== "podium" || SHOWN_ONCE.includes(shown));
    const share =
      this.state.phase === "podium"
        ? SECONDS_BEFORE_THE_PODIUM / this.#names.indexOf("podium")
        : SECONDS_FOR_FIRST_PASS / this.#names.filter((name) => name !== "how").length;
    const usual = shown === "podium" ? SECONDS_FOR_THE_PODIUM : SECONDS_FOR_A_SLIDE;
    const turn = () => {
      const next = this.#after(shown);
      if (next === shown) this.#turnLater(shown, false);
      else this.#open(next);
    };
    this.#timer = setTimeout(turn, 1000 * (isHurried ? share : usual));
  }

  /** @param {SlideName} shown */
  #after(shown) {
    const { phase, members } = this.state;
    const needsStandings = phase !== "podium" || !podiumShowsEveryone(members);
    const names = this.#names.filter((name) => name !== "standings" || needsStandings);
    const again = names.filter((name) => !SHOWN_ONCE.includes(name));
    return names[names.indexOf(shown) + 1] ?? again[0];
  }

  #close() {
    clearTimeout(this.#timer);
    this.#slide?.ending.abort();
  }
}
