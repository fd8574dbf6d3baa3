/** The part of set-up in which the owner says who is in each seat. */

import { h } from "../dom.js";
import { settleName } from "../name-dialogs.js";
import { field } from "../widgets.js";
import { say } from "../words.js";

export class SeatNames {
  element = h("div", { class: "names" });

  /** @param {import("../protocol.d.ts").SetUpForm} form */
  show({ seats = [], household = [] }) {
    const typed = this.#typed();
    const fields = seats.map(({ label, name }, place) => {
      const attributes = {
        value: typed[place] ?? name,
        list: "household",
        placeholder: say("players.nobody"),
        autocomplete: "off",
      };
      return field(seats.length > 1 ? label : say("players.name"), h("input", attributes));
    });
    const suggestions = household.map((value) => h("option", { value }));
    this.element.replaceChildren(...fields, h("datalist", { id: "household" }, suggestions));
    this.element.hidden = !seats.length;
  }

  /** @returns {Promise<string[] | null>} Null if the player would rather change them. */
  async take() {
    for (const input of this.element.querySelectorAll("input")) {
      const name = input.value.trim() && (await settleName(input.value));
      if (name === null) {
        input.select();
        return null;
      }
      input.value = name;
    }
    return this.#typed();
  }

  #typed() {
    return [...this.element.querySelectorAll("input")].map((input) => input.value);
  }
}
