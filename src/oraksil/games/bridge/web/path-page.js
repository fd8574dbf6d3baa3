/** What the pages of both modes share: the board, the die, and picking a path. */

import { fill, h, row } from "/static/dom.js";
import { GamePage } from "/static/game-page.js";
import { DOUBLE_TAP_MILLISECONDS } from "/static/taps.js";
import { button, iconButton } from "/static/widgets.js";
import { say } from "/static/words.js";
import { Landscape } from "./landscape.js";

/** @import { Child } from "/static/dom.js" */
/** @import { Message } from "/static/protocol.d.ts" */
/** @import { Scene, View } from "./page.js" */

/** @param {Message[]} effects */
export function inWords(effects) {
  return effects.map(({ key, details }) => say(key.replace("example.cards", "web.cards"), details));
}

/**
 * @template {View} OwnView
 * @template {Scene} OwnScene
 * @extends {GamePage<OwnView, OwnScene>}
 */
export class PathPage extends GamePage {
  landscape = new Landscape(
    this.board,
    (cell) => this.#point(cell),
    (cell) => this.#tap(cell),
  );
  die = h("div", { class: "die" });
  controls = row();
  /** Which of the walks is shown. */
  chosen = 0;
  /** Whether the player has picked the walk, so that another tap on its cell goes there. */
  isPicked = false;
  #settling = 0;

  get walks() {
    return this.moment.can_act ? this.moment.scene.walks : [];
  }

  /** @param {number} index */
  choose(index, isPicked = true) {
    const { walks } = this;
    this.chosen = (index + walks.length) % (walks.length || 1);
    this.isPicked = isPicked;
    this.landscape.offer(walks, walks[this.chosen] ?? null);
    fill(this.controls, this.buttons());
  }

  /** @returns {Child[]} Those that pick a walk and take it, if there are any walks. */
  buttons() {
    const { walks } = this;
    if (!walks.length) return [];
    const effects = inWords(walks[this.chosen].effects).join(", ");
    /** @type {(step: number) => (() => void) | null} */
    const turn = (step) => (walks.length > 1 ? () => this.choose(this.chosen + step) : null);
    return [
      button([h("b", {}, say("bridge.web.go")), h("small", {}, effects)], () => this.go(), {
        class: "primary go",
        "data-key": "go",
        "aria-live": "polite",
      }),
      iconButton("left", say("bridge.web.shorter"), turn(1)),
      iconButton("right", say("bridge.web.further"), turn(-1)),
    ];
  }

  go() {
    this.act(this.walks[this.chosen].path);
  }

  /**
   * Taps go nowhere for a moment, since the second of a double tap would press whatever comes next.
   * @param {string} action
   * @returns {boolean} Whether it was sent.
   */
  act(action) {
    if (!this.host.act(action)) return false;
    /** @param {boolean} isSettling */
    const settle = (isSettling) => {
      for (const part of [this.board, this.panel]) part.classList.toggle("settling", isSettling);
    };
    settle(true);
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => settle(false), DOUBLE_TAP_MILLISECONDS);
    return true;
  }

  /** @param {number} cell */
  #point(cell) {
    const index = this.walks.findIndex((walk) => walk.cells.at(-1) === cell);
    const isChosen = this.walks[this.chosen]?.cells.at(-1) === cell;
    if (index >= 0) this.choose(isChosen ? this.chosen : index);
  }

  /**
   * A finger cannot hover, so its first tap shows the path and its second goes.
   * @param {number} cell
   */
  #tap(cell) {
    if (this.isPicked && this.walks[this.chosen]?.cells.at(-1) === cell) this.go();
    else this.#point(cell);
  }

  /** @param {string} action */
  suggest(action) {
    const index = this.walks.findIndex((walk) => walk.path === action);
    if (index >= 0) this.choose(index);
  }

  /** @param {KeyboardEvent} event */
  press({ key, target }) {
    const step = { ArrowLeft: 1, ArrowDown: 1, ArrowRight: -1, ArrowUp: -1 }[key];
    const isOnControl = target instanceof HTMLElement && target.matches("a, button");
    if (!this.moment.can_act) return false;
    if (step && this.walks.length) this.choose(this.chosen + step);
    else if ((key === "Enter" || key === " ") && !isOnControl)
      this.controls.querySelector("button")?.click();
    else return false;
    return true;
  }
}
