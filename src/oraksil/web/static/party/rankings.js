/** A party's lists on a phone: who is here, how the round is going, and the standings. */

import { h, quiet } from "../dom.js";
import { icon } from "../icons.js";
import { dotted, say } from "../words.js";
import { memberOf, nameTag } from "./members.js";

/** @import { Child } from "../dom.js" */
/** @import { Live, PartyState } from "../protocol.d.ts" */

/** @typedef {{id: number, place: Child, note?: Child, cells: Child[]}} Line */

/**
 * @param {string} title
 * @param {PartyState} state
 * @param {Line[]} lines
 */
function ranking(title, state, lines) {
  const items = lines.map(({ id, place, note, cells }) => {
    const member = memberOf(state, id);
    const who = member && h("div", {}, nameTag(member), note && h("small", {}, note));
    const attributes = { "aria-current": id === state.you };
    return who && h("li", attributes, h("b", { class: "rank" }, place), who, cells);
  });
  return h("section", {}, h("h2", {}, title), h("ol", { class: "ranking" }, items));
}

/** @param {PartyState} state */
export function whoIsHere({ members, you, host }) {
  const items = members.map((member) =>
    h(
      "li",
      { "aria-current": member.id === you },
      nameTag(member),
      member.id === host && h("small", {}, say("party.host.mark")),
    ),
  );
  const title = h("h2", {}, say("party.door.here", { count: members.length }));
  return h("section", {}, title, h("ul", { class: "people" }, items));
}

/**
 * @param {PartyState} state
 * @param {Live} live
 */
export function progressList(state, { players }) {
  const pairings = state.round?.pairings ?? [];
  const boardOf = (/** @type {number} */ id) =>
    pairings.findIndex(({ first, second }) => id === first || id === second) + 1;
  const lines = players
    .map(({ id, place, words, is_done }) => ({
      id,
      place: boardOf(id) || place,
      cells: [h("span", { class: is_done ? "done" : "" }, say(words), is_done && icon("tick"))],
    }))
    .sort((a, b) => a.place - b.place);
  return ranking(say(pairings.length ? "party.boards" : "party.so-far"), state, lines);
}

/** @param {number} places How many someone has risen. */
function movement(places) {
  const label = say(places > 0 ? "party.rose" : "party.fell", { places: Math.abs(places) });
  const attributes = { class: places > 0 ? "rose" : "fell", role: "img", "aria-label": label };
  return places !== 0 && h("small", attributes, places > 0 ? "▲" : "▼", Math.abs(places));
}

/**
 * What the latest round has brought everyone.
 * @param {PartyState} state
 */
export function roundPoints(state) {
  const lines = (state.round?.results ?? [])
    .map(({ id, place, points, words, played }) => ({
      id,
      points,
      place: played ? place : "–",
      note: say(words),
      cells: [h("b", {}, `+${points}`)],
    }))
    .sort((a, b) => b.points - a.points);
  return ranking(say("party.this-round"), state, lines);
}

/** @param {PartyState} state */
export function standings(state) {
  const { members, round } = state;
  const lines = members.map(({ id, place, place_before, points }) => {
    const result = round?.results?.find((each) => each.id === id);
    const hasMoved = Boolean(result) && round?.number !== 1;
    return {
      id,
      place,
      note: result && dotted(`+${result.points}`, say(result.words)),
      cells: [hasMoved && movement(place_before - place), h("b", {}, points)],
    };
  });
  return ranking(say("party.standings"), state, lines);
}

/** @param {number} score Of a Swiss tournament, in which a draw gives a half. */
export function withHalves(score) {
  return String(score).replace(/^0\.5$|\.5$/, "½");
}

/**
 * Null until a game of the tournament has been scored.
 * @param {PartyState} state
 */
export function swissTable(state) {
  if (!state.swiss.some(({ score }) => score > 0)) return null;
  const lines = state.swiss.map(({ id, place, score, buchholz }) => ({
    id,
    place,
    cells: [h("small", {}, `(${withHalves(buchholz)})`), h("b", {}, withHalves(score))],
  }));
  const table = ranking(say("party.swiss.title"), state, lines);
  table.append(quiet(say("party.swiss.about")));
  return table;
}
