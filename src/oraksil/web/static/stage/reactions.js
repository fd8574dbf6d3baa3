/** Reactions float up over the stage, with their sender's name. */

import { h } from "../dom.js";
import { say } from "../words.js";

/** A lane is taken until its reaction has floated clear. With none free, a reaction is dropped. */
const LANES = [2, 4, 0, 3, 1];
const MILLISECONDS = 3000;

export class Reactions {
  element = h("div", { class: "stage-reactions" });
  #free = [...LANES];

  /**
   * @param {{name: string, colour: string}} sender
   * @param {string} reaction
   */
  show({ name, colour }, reaction) {
    const lane = this.#free.shift();
    if (lane === undefined) return;
    const bubble = h(
      "p",
      { "--colour": colour, "--lane": lane },
      h("b", {}, say(`server.reaction.${reaction}`)),
      h("bdi", {}, name),
    );
    this.element.append(bubble);
    setTimeout(() => this.#free.push(lane), MILLISECONDS / 3);
    setTimeout(() => bubble.remove(), MILLISECONDS);
  }
}
