/** The moves in two columns, scrolled to keep the one on the board in sight. */

import { fill, h } from "/static/dom.js";
import { button } from "/static/widgets.js";
import { say } from "/static/words.js";

/** @typedef {import("./page.js").Ply & {comment?: {kind: string | null}}} Listed */

/** @type {Record<string, string>} */
const SIGNS = { blunder: "??", mistake: "?", inaccuracy: "?!" };

export class MoveList {
  element = h("ol", { class: "moves", "aria-label": say("web.log") });

  /** @param {(index: number) => unknown} look */
  constructor(look) {
    this.look = look;
  }

  /**
   * @param {Listed[]} plies The first is the start.
   * @param {number} shown
   */
  show(plies, shown) {
    const { element } = this;
    const items = plies.slice(1).map((ply, index) => this.#listed(ply, index + 1, shown));
    fill(element, items);
    const current = element.children[shown - 1];
    if (current instanceof HTMLElement)
      element.scrollTo(0, current.offsetTop - (element.clientHeight - current.offsetHeight) / 2);
  }

  /**
   * @param {Listed} ply
   * @param {number} index
   * @param {number} shown
   */
  #listed({ san, turn, number, comment }, index, shown) {
    const isWhites = turn === "black";
    const label = [
      h(
        "small",
        { class: isWhites || index === 1 ? "" : "unseen" },
        isWhites ? `${number}.` : `${number - 1}…`,
      ),
      san + (SIGNS[comment?.kind ?? ""] ?? ""),
    ];
    const attributes = {
      "aria-current": index === shown,
      tabindex: index === shown ? 0 : -1,
      "data-key": index,
      "data-kind": comment?.kind,
    };
    return h(
      "li",
      { class: isWhites ? "white" : "black" },
      button(label, () => this.look(index), attributes),
    );
  }
}
