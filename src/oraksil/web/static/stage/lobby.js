/** Before the first round: who is here, and how the first round is played. */

import { h } from "../dom.js";
import { fittedName, NameGrid } from "../party/name-grid.js";
import { say } from "../words.js";
import { keyOf } from "./games.js";
import { howToPlay } from "./how-to-play.js";
import { Scene } from "./scene.js";

export class Lobby extends Scene {
  element = h("div", { class: "scene stage-lobby" });
  #names = new NameGrid(10.5, this.setting.signal);
  #nobody = h("p", { class: "nobody" });
  #first = "";

  show() {
    const { members, upcoming, locked } = this.state;
    if (keyOf(upcoming[0]) !== this.#first) {
      this.#first = keyOf(upcoming[0]);
      const how = howToPlay(upcoming[0], this.setting.games);
      this.element.replaceChildren(this.#nobody, this.#names.element, how);
    }
    const here = members.filter(({ left }) => !left).toSorted((a, b) => a.number - b.number);
    this.#nobody.textContent = say(locked ? "web.stage.locked" : "web.stage.nobody");
    this.#nobody.hidden = here.length > 0;
    this.#names.element.hidden = here.length === 0;
    this.#names.show(
      here.map(({ id, name, present }) => ({
        key: id,
        colour: this.whoIs(id).colour,
        look: present ? "" : "away",
        content: [fittedName(name)],
      })),
    );
  }
}
