/** The board is a grid of buttons, so that a finger, a mouse and a screen reader can all use it. */

import { fill, h } from "/static/dom.js";
import { GamePage } from "/static/game-page.js";
import { play, TAP } from "/static/sound.js";
import { button } from "/static/widgets.js";
import { say } from "/static/words.js";

/** @typedef {{size: number, stones: string[]}} View */
/** @typedef {{points: string[]}} Scene */

/** @extends {GamePage<View, Scene>} */
export default class OmokPage extends GamePage {
  async show() {
    const { view, scene, events } = this.moment;
    const points = scene.points.map((point) => this.#point(point));
    fill(this.board, h("div", { class: "grid", "--size": view.size }, points));
    if (events.length) play(TAP);
  }

  /** @param {string} point */
  #point(point) {
    const { stones } = this.moment.view;
    const order = stones.indexOf(point);
    const seat = order < 0 ? null : 1 + (order % 2);
    return button(null, () => this.moment.can_act && this.host.act(point), {
      class: seat ? `cell stone-${seat}` : "cell",
      "aria-label": seat ? `${point}, ${say(`omok.side.${seat}`)}` : point,
      "aria-current": point === stones.at(-1),
      "data-key": point,
    });
  }

  /** @param {string} seat */
  describe(seat) {
    return { token: h("span", { class: `token stone-${seat}` }) };
  }
}
