/** The page of a game that has none of its own: its view as it is, and its legal actions. */

import { fill, h } from "../dom.js";
import { GamePage } from "../game-page.js";
import { button, form } from "../widgets.js";
import { say } from "../words.js";
import { Log } from "./log.js";

/** @param {unknown} value */
function written(value) {
  if (Array.isArray(value) && value.every((each) => typeof each !== "object"))
    return value.join(" ");
  return typeof value === "object" && value ? JSON.stringify(value) : String(value ?? "–");
}

export default class PlainPage extends GamePage {
  #facts = h("dl", { class: "facts" });
  #actions = h("div", { class: "row wrap" });
  #input = h("input", { "aria-label": say("web.action"), placeholder: say("web.action") });
  #log = new Log();

  async show() {
    const { view, legal, log, can_act } = this.moment;
    if (!this.board.firstChild) this.#build();
    const facts = Object.entries(view).flatMap(([name, value]) => [
      h("dt", {}, name),
      h("dd", {}, written(value)),
    ]);
    fill(this.#facts, facts);
    /** @param {string} action */
    const key = (action) => button(action, () => this.host.act(action), { "data-key": action });
    fill(this.#actions, (can_act && legal ? legal : []).map(key));
    this.#log.show(log);
  }

  #build() {
    const send = () => {
      if (this.host.act(this.#input.value)) this.#input.value = "";
    };
    const entry = form("with-button", send, this.#input, h("button", {}, say("web.send")));
    entry.hidden = this.host.isReplay;
    this.board.append(h("div", { class: "plain card", tabindex: 0 }, this.#facts, this.#actions));
    this.panel.append(entry, this.#log.element);
  }

  /** @param {string} action */
  suggest(action) {
    this.#input.value = action;
  }
}
