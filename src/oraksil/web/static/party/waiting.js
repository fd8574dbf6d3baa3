/** Telling someone at a party why they are not playing, and what they are waiting for. */

import { cabinet } from "../arcade.js";
import { h, quiet } from "../dom.js";
import { reloadIfUp } from "../pages/trouble.js";
import { minutesAndSeconds } from "../table/status.js";
import { button } from "../widgets.js";
import { say } from "../words.js";
import { memberOf } from "./members.js";

/** @import { Phone } from "./phone.js" */

const MOST_NAMED = 2;

/** @param {Phone} phone */
function waitingInRound(phone) {
  const time = minutesAndSeconds(phone.secondsLeft);
  const going = phone.live?.players.filter(({ is_done }) => !is_done) ?? [];
  if (!going.length) return say("party.waiting.round", { time });
  if (going.length > MOST_NAMED) return say("party.waiting.many", { count: going.length, time });
  const names = going.map(({ id }) => memberOf(phone.state(), id)?.name);
  return say("party.waiting.few", { names, time });
}

/** @param {Phone} phone */
export function waitingFor(phone) {
  const state = phone.state();
  const { phase, is_host, next_in } = state;
  if (phone.isOffline) return say("web.offline");
  if (phase === "podium") return "";
  if (phase === "round") return waitingInRound(phone);
  if (next_in !== null) return say("party.waiting.auto", { seconds: phone.secondsLeft });
  if (is_host) return phase === "lobby" ? say("party.waiting.for-guests") : "";
  const host = memberOf(state, state.host);
  if (state.can_take_over && host?.present === false) return say("party.waiting.host-away");
  return say(host ? "party.waiting.for-named-host" : "party.waiting.for-host", host);
}

/**
 * A card for someone who is not at a table while a round is running.
 * @param {Phone} phone
 */
export function whyNotPlaying(phone) {
  const { round, you, upcoming } = phone.state();
  if (!round || !phone.plays) return null;
  const { table } = phone;
  /** @param {import("../dom.js").Child[]} content */
  const card = (...content) =>
    h("section", { class: "card not-playing", ...cabinet(round.game) }, content);
  if (table?.trouble) {
    return card(
      h("p", {}, table.trouble),
      button(say("window.retry"), reloadIfUp, { class: "primary" }),
    );
  }
  if (table && !table.isDone) return null;
  const hasBye = round.pairings.some(({ first, second }) => first === you && second === null);
  const why = table ? "done" : hasBye ? "bye" : upcoming.length ? "late" : "too-late";
  const own = phone.live?.players.find(({ id, is_done }) => id === you && is_done);
  return card(
    h("h2", {}, table && own ? say(own.words) : say(`party.sitting-out.${why}`)),
    quiet(table?.verdict || say(`party.sitting-out.${why}-about`)),
  );
}
