/** At the end of a match, taking everyone at its table on to a party. */

import { h } from "../dom.js";
import { ask } from "../server.js";
import { button, openDialog } from "../widgets.js";
import { say } from "../words.js";
import { eveningLabel } from "./evenings.js";
import { formButtons, loadMenu } from "./playlist-editor.js";

/** @type {Promise<{code: string} | null> | null} The table may lead there before this resolves. */
let askedFor = null;

/**
 * Whether this page has just made that party from a table. It is true only once.
 * @param {string} code
 */
export async function takeAskedFor(code) {
  const party = await askedFor;
  askedFor = null;
  return party?.code === code;
}

/**
 * The table then tells all its pages of the party, this one too, and they go there.
 * @param {string} room
 */
export async function askForAnotherGame(room) {
  const menu = await loadMenu();
  /** @param {import("../protocol.d.ts").PlannedRound[]} playlist */
  async function start(playlist) {
    const making = ask("POST", "/api/parties", { room, playlist });
    askedFor = making.catch(() => null);
    await making;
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
