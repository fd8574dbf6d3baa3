/** The parties, rooms and matches that a player can go on with. */

import { cabinet, listingOf, picture } from "../arcade.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { aboutParty, ownParties, partyPicture } from "../party/listings.js";
import { player } from "../player.js";
import { ask } from "../server.js";
import { button } from "../widgets.js";
import { dotted, say } from "../words.js";

const MOST_TO_CONTINUE = 6;

/**
 * @param {string | null} game Null for a party.
 * @param {string} title
 * @param {string} detail
 * @param {() => unknown} resume
 */
function unfinished(game, title, detail, resume) {
  const words = h("span", {}, h("b", {}, title), h("small", {}, detail));
  const label = [game ? picture(game) : partyPicture(), words, icon("right")];
  return h("li", {}, button(label, resume, game ? cabinet(game) : {}));
}

/** @param {import("../router.js").Visit} visit */
export async function toContinue(visit) {
  const [parties, rooms, matches] = await Promise.all([
    ownParties(),
    player ? ask("GET", "/api/rooms") : [],
    player?.owner ? ask("GET", "/api/matches/unfinished") : [],
  ]);
  const ofParties = parties
    .filter(({ over }) => !over)
    .slice(0, MOST_TO_CONTINUE)
    .map((party) =>
      unfinished(null, `${say("party.title")} ${party.code}`, aboutParty(party), () =>
        visit.go(`/p/${party.code}`),
      ),
    );
  // Today's practice has its own way back in.
  const others = rooms.filter(({ practice }) => !practice);
  const ofRooms = others.slice(0, MOST_TO_CONTINUE).map(({ code, game, caption, seats }) => {
    const title = listingOf(game)?.title ?? game;
    const names = Object.values(seats).map((who) => (who ? who.name : say("web.empty-seat")));
    const detail = dotted(caption, names.filter(Boolean).join(", "));
    return unfinished(game, title, detail, () => visit.go(`/r/${code}`));
  });
  const ofLibrary = matches.map(({ id, game, title, date, players, result }) =>
    unfinished(game, title, dotted(players, date, result), () =>
      visit.enter(`/api/matches/${id}/room`),
    ),
  );
  return [...ofParties, ...ofRooms, ...ofLibrary];
}
