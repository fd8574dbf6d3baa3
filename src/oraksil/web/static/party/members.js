/** How a party's members and their places are shown. */

import { h } from "../dom.js";
import { say } from "../words.js";
import { memberColour } from "./live-picture.js";

/** @import { Member, PartyState } from "../protocol.d.ts" */

/**
 * @param {PartyState} state
 * @param {number | null} id
 */
export function memberOf({ members }, id) {
  return members.find((member) => member.id === id);
}

/** @param {number} place */
export function ordinal(place) {
  const rules = new Intl.PluralRules(document.documentElement.lang, { type: "ordinal" });
  return say(`party.place.${rules.select(place)}`, { place });
}

/**
 * A name, beside a dot of the colour that this member has on the stage.
 * @param {Member} member
 */
export function nameTag({ name, number, present, left }) {
  const isAway = left || !present;
  return h(
    "span",
    { class: isAway ? "name-tag away" : "name-tag", "--member": memberColour(number) },
    h("bdi", {}, name),
    isAway && h("small", {}, say(left ? "web.table.gone" : "web.away")),
  );
}
