/** Parties as other pages list them. */

import { h } from "../dom.js";
import { player } from "../player.js";
import { ask, request } from "../server.js";
import { confirm, iconButton } from "../widgets.js";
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

/**
 * Only the owner may.
 * @param {PartyListing} party
 * @returns {Promise<boolean>} Whether it is deleted.
 */
export async function askToDeleteParty(party) {
  const question = say("party.delete-question", { code: party.code, about: aboutParty(party) });
  if (!(await confirm(question, say("files.delete")))) return false;
  await request("DELETE", `/api/parties/${party.code}`);
  return true;
}

/**
 * @param {PartyListing} party
 * @param {(party: PartyListing) => unknown} [remove]
 */
function podiumLink(party, remove) {
  const { code, place, points } = party;
  const own = place && dotted(ordinal(place), say("party.points", { points }));
  const title = own || say("party.title");
  const words = h("span", {}, h("b", {}, title), h("small", {}, aboutParty(party)));
  return h(
    "li",
    {},
    h("a", { class: "button planned", href: `/p/${code}` }, partyPicture(), words),
    remove && iconButton("bin", say("party.delete", { code }), () => remove(party)),
  );
}

/**
 * Links to the podiums of those that are over, if there are any.
 * @param {PartyListing[]} parties
 * @param {(party: PartyListing) => unknown} [remove] With it, each has a button to delete it.
 */
export function finishedParties(parties, remove) {
  const links = parties.filter(({ over }) => over).map((party) => podiumLink(party, remove));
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
