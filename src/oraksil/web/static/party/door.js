/** The way into a party, and the pages for those who are turned away. */

import { h, quiet } from "../dom.js";
import { showBadNews, showTrouble } from "../pages/trouble.js";
import { nickname, ownName, player, signIn } from "../player.js";
import { recall } from "../preferences.js";
import { Refusal } from "../server.js";
import { button, field, form, linkButton, nameInput, showSheet } from "../widgets.js";
import { say } from "../words.js";
import { partyPicture } from "./listings.js";

/** @import { Visit } from "../router.js" */

/**
 * Signs in whoever has come. Only someone who has never chosen a name is asked for one.
 * @param {Visit} visit
 * @param {import("../protocol.d.ts").PartyInfo} party
 * @returns {Promise<boolean>} Whether they play. Else they only look.
 */
export async function passDoor(visit, { code, phase, host, names, locked, is_member, is_host }) {
  if (is_member) return true;
  if (phase === "podium") return signIn().then(() => false);
  if (locked && !is_host) {
    if (player) return true; // Someone who has left may come back, and only the server knows who.
    throw new Refusal("locked", say("server.party.locked"));
  }
  const hasName = ownName() && ownName() !== recall("made-up-name", "");
  if (is_host ? visit.query.has("play") : hasName) return true;
  const name = nameInput(nickname());
  return new Promise((resolve) => {
    const door = form(
      "stack party-door",
      () => signIn(name.value).then(() => resolve(true)),
      partyPicture(),
      h("h2", {}, say(host ? "party.door.of" : "party.door.welcome", { name: host })),
      names.length > 0 && quiet(say("party.door.here", { count: names.length })),
      field(say("web.your-name"), name),
      h("button", { class: "primary start" }, say("party.door.join")),
      is_host && button(say("party.door.only-host"), () => resolve(false)),
      is_host && linkButton(say("party.open-stage"), `/stage/${code}`),
    );
    name.addEventListener("focus", () => name.select(), { once: true });
    showSheet(visit, say("party.title"), door);
  });
}

/**
 * @param {Visit} visit
 * @param {unknown} error
 */
export function showTurnedAway(visit, error) {
  const kinds = ["removed", "locked", "limit"];
  if (!(error instanceof Refusal && kinds.includes(error.code))) return showTrouble(visit, error);
  const title = say(`party.turned-away.${error.code}`);
  const retry = button(say("window.retry"), () => visit.go(location.pathname), {
    class: "primary",
  });
  showBadNews(visit, title, error.message, error.code !== "removed" && retry);
}
