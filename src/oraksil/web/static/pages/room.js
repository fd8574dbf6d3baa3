/** A room's link. Someone new is asked for a name before they take a seat. */

import { loadGame, withPoster } from "../arcade.js";
import { h } from "../dom.js";
import { hrefOf } from "../edition.js";
import { nickname, player, signIn } from "../player.js";
import { ask } from "../server.js";
import { Session } from "../table/session.js";
import { loadPage } from "../table/table.js";
import { button, field, form, nameInput, showSheet } from "../widgets.js";
import { say } from "../words.js";
import { leadsElsewhere, redirect } from "./codes.js";
import { showTrouble } from "./trouble.js";

/** @import { Visit } from "../router.js" */

/**
 * @param {Visit} visit
 * @param {import("../arcade.js").Game} game
 * @param {Omit<import("../protocol.d.ts").RoomInfo, "party">} room
 * @returns {Promise<boolean>} Whether they want a seat.
 */
async function askAtTheDoor(visit, game, { code, caption, seats }) {
  // Someone who has lost their seat here is told why.
  const told = player && (await ask("GET", `/api/rooms/${code}/news`));
  const names = Object.values(seats).flatMap((sitter) => sitter?.name ?? []);
  const name = nameInput(nickname());
  const isFull = !Object.values(seats).includes(null);
  return new Promise((resolve) => {
    /** @param {boolean} sits */
    const enter = (sits) => signIn(name.value).then(() => resolve(sits));
    const door = form(
      "stack",
      () => enter(true),
      told?.news && h("p", { class: "standing" }, told.news),
      h(
        "h2",
        {},
        say(
          isFull ? "web.table.playing" : names.length ? "web.invited-by" : "web.table.nobody-yet",
          { names },
        ),
      ),
      field(say("web.your-name"), name),
      h("button", { class: "primary start" }, say(isFull ? "web.table.come-in" : "web.take-seat")),
      !isFull && button(say("web.only-watch"), () => enter(false)),
    );
    const about = h("p", {}, caption ?? game.summary);
    showSheet(visit, game.title, withPoster(game.name, [about], door));
  });
}

/** @param {Visit} visit */
export async function open(visit) {
  if (await leadsElsewhere(visit, "room")) return;
  const { party, ...room } = await ask("GET", `/api/rooms/${visit.name}`);
  if (party) return redirect(visit, `/p/${party}`);
  history.replaceState(null, "", hrefOf(`/r/${room.code}`));
  const game = await loadGame(room.game);
  const hasFreeSeat = !room.yours && Object.values(room.seats).includes(null);
  const [Page, sit] = await Promise.all([
    loadPage(game),
    hasFreeSeat || !player ? askAtTheDoor(visit, game, room) : signIn().then(() => !room.yours), // They are then told that it is full.
  ]);
  if (visit.signal.aborted) return;
  new Session(visit, { ...room, game, Page, sit }, (error) => showTrouble(visit, error));
}
