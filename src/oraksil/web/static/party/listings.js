/** Parties as other pages list them. */

import { h } from "../dom.js";
import { player } from "../player.js";
import { ask } from "../server.js";
import { dotted, say } from "../words.js";
import { ordinal } from "./members.js";

/** @import { PartyListing } from "../protocol.d.ts" */

const MOST_SHOWN_AT_FIRST = 3;

export function partyPicture() {
  return h("img", { class: "picture", src: "/static/party/party.svg", alt: "" });
}

/** @returns {Promise<PartyListing[]>} The latest first. */
export async function ownParties() {
  return player ? ask("GET", "/api/parties") : [];
}

/** @param {PartyListing} party */
export function aboutParty({ date, members, winners }) {
  const won = winners.length > 0 && say("party.won-by", { names: winners });
  return dotted(date, say("party.people", { count: members }), won);
}

/** @param {PartyListing} party */
function podiumLink(party) {
  const { code, place, points } = party;
  const own = place && dotted(ordinal(place), say("party.points", { points }));
  const title = own || say("party.title");
  const words = h("span", {}, h("b", {}, title), h("small", {}, aboutParty(party)));
  return h(
    "li",
    {},
    h("a", { class: "button planned", href: `/p/${code}` }, partyPicture(), words),
  );
}

/**
 * Links to the podiums of those that are over, if there are any.
 * @param {PartyListing[]} parties
 */
export function finishedParties(parties) {
  const links = parties.filter(({ over }) => over).map(podiumLink);
  const older = links.splice(MOST_SHOWN_AT_FIRST);
  return (
    links.length > 0 &&
    h(
      "section",
      { class: "stack past-parties" },
      h("h2", {}, say("party.parties")),
      h("ul", {}, links),
      older.length > 0 &&
        h("details", {}, h("summary", {}, say("files.older")), h("ul", {}, older)),
    )
  );
}
