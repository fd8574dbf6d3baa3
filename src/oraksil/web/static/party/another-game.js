/** At the end of a match, taking everyone at its table on to a party. */

import { h } from "../dom.js";
import { ask } from "../server.js";
import { button, openDialog } from "../widgets.js";
import { say } from "../words.js";
import { eveningLabel } from "./evenings.js";
import { formButtons, loadMenu } from "./playlist-editor.js";

/**
 * The table then tells all its pages of the party, this one too, and they go there.
 * @param {string} room
 */
export async function askForAnotherGame(room) {
  const menu = await loadMenu();
  /** @param {import("../protocol.d.ts").PlannedRound[]} playlist */
  async function start(playlist) {
    await ask("POST", "/api/parties", { room, playlist });
    dialog.close();
  }
  const evenings = menu.evenings.map((each) =>
    button(eveningLabel(each), () => start(each.playlist)),
  );
  const dialog = openDialog(say("party.another.title"), [
    h("p", {}, say("party.another.about")),
    h(
      "div",
      { class: "pairs forms" },
      formButtons(menu, (round) => start([round])),
    ),
    h("h3", {}, say("party.another.evening")),
    h("div", { class: "pairs evenings" }, evenings),
  ]);
}
