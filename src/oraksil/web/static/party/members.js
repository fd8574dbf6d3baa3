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
 * Your place in the standings, labelled so that it is not taken for your place in the round.
 * Before anyone has points, everyone would be first, so there is none.
 * @param {PartyState} state
 */
export function overallPlace(state) {
  const own = memberOf(state, state.you);
  if (!own || !state.members.some(({ points }) => points > 0)) return [];
  return [h("small", {}, say("party.overall")), " ", h("b", {}, ordinal(own.place))];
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
