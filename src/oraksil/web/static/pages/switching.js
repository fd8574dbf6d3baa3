/** Says who is playing at a shared browser, and lets someone else take over. */

import { h, stack } from "../dom.js";
import { icon } from "../icons.js";
import { askName, askNewName } from "../name-dialogs.js";
import { addPlayer, nickname, ownName, playersHere, rename } from "../player.js";
import { button, openDialog } from "../widgets.js";
import { say } from "../words.js";

/** @import { Choice } from "../player.js" */

const MOST_IN_BAR = 3;

/**
 * @param {Choice} choice
 * @param {() => unknown} switched
 */
function nameKey({ name, isPlaying, choose }, switched) {
  async function switchPlayer() {
    await choose();
    // A page that began to load meanwhile would show a mix of the two players. So it starts again.
    const isLeft = key.closest("[aria-busy]");
    return isLeft ? dispatchEvent(new PopStateEvent("popstate")) : switched();
  }
  const label = [isPlaying && icon("solo"), h("bdi", {}, name || say("players.nobody"))];
  const key = button(label, switchPlayer, { class: "name", "aria-pressed": isPlaying });
  return key;
}

/** @param {() => unknown} added */
export function askNewPlayer(added) {
  askName(say("players.new"), ownName() ? "" : nickname(), (name) => addPlayer(name).then(added));
}

/** @param {() => unknown} renamed */
export function askToRename(renamed) {
  askNewName(ownName(), (name) => rename(name).then(renamed));
}

/** @param {() => unknown} switched Draws the page again. */
async function showPlayers(switched) {
  function done() {
    dialog.close();
    return switched();
  }
  function add() {
    dialog.close();
    askNewPlayer(switched);
  }
  const keys = (await playersHere()).map((each) => nameKey(each, done));
  const dialog = openDialog(say("players.switch"), [
    stack(keys, button([icon("plus"), say("players.new")], add)),
  ]);
}

/**
 * A row of names, in which one tap switches player. A newcomer has none.
 * @param {() => unknown} switched Draws the page again.
 */
export async function playerBar(switched) {
  const named = (await playersHere()).filter((each) => each.name || each.isPlaying);
  if (!named.length) return null;
  const others = named.filter((each) => !each.isPlaying).slice(0, MOST_IN_BAR - 1);
  const shown = named.filter((each) => each.isPlaying || others.includes(each));
  const label = say("players.switch");
  const more = button(others.length ? icon("shared") : label, () => showPlayers(switched), {
    "aria-label": label,
    title: label,
  });
  return h(
    "div",
    { class: "player-bar", role: "group", "aria-label": say("players.playing-as") },
    shown.map((each) => nameKey(each, switched)),
    more,
  );
}
