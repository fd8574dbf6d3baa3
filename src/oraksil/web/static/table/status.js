/** The line above a match. It says what is being waited for, and for whom. */

import { say } from "../words.js";

/** @import { Session } from "./session.js" */

/** Someone who is thinking is not hurried until their last minute. */
const WARNING_SECONDS = 60;

/** @param {number} seconds */
export function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * Both the player who is late and those who wait see the same countdown.
 * @param {Session} session
 */
function countdown(session) {
  const { awaited, state } = session;
  if (!awaited || state.payoffs) return null;
  const isAway = !state.seats[awaited.seat]?.present && !state.slow;
  if (awaited.seconds > WARNING_SECONDS && !isAway) return null;
  const details = { name: session.nameOf(awaited.seat), time: minutesAndSeconds(awaited.seconds) };
  const isFirstMove = (state.clock || state.party) && state.never_acted.includes(awaited.seat);
  if (awaited.seat === state.seat) {
    if (state.party) return say("party.move-or-lose", details);
    if (isFirstMove) return say("web.table.late.own-first-move", details);
    return say(awaited.seconds ? "web.table.late.own" : "web.table.late.own-overdue", details);
  }
  if (!awaited.seconds) return null;
  return say(
    `web.table.late.${isFirstMove ? "first-move" : isAway ? "away" : "thinking"}`,
    details,
  );
}

/**
 * How the match ended. The rules know a forfeit only as a resignation, so the table words that.
 * @param {Session} session
 * @returns {string[]}
 */
export function howItEnded(session) {
  const { forfeited, seats, scene } = session.state;
  const everyone = Object.keys(seats);
  const quitters = everyone.filter((seat) => forfeited.includes(seat) || seats[seat]?.left);
  const told = quitters.map((seat) =>
    say(forfeited.includes(seat) ? "web.table.forfeited" : "web.table.left", {
      name: session.nameOf(seat),
    }),
  );
  const isDecidedByForfeit = forfeited.length > 0 && everyone.length === 2;
  return scene.verdict && !isDecidedByForfeit ? [say(scene.verdict), ...told] : told;
}

/** @param {Session} session */
export function statusOf(session) {
  const { state } = session;
  const empty = Object.values(state.seats).filter((sitter) => !sitter).length;
  if (session.isOffline) return say("web.offline");
  if (empty) return say("web.table.waiting-for", { count: empty });
  if (state.payoffs && state.forfeited.length) return howItEnded(session)[0];
  const urgent = countdown(session) ?? (state.queue && say("server.queue", { place: state.queue }));
  const words = urgent || session.table.page.status();
  if (words) return words;
  if (state.payoffs) return say(state.scene.verdict ?? "web.end.alone.over");
  if (state.can_act && !state.shared) return say("web.your-turn");
  return say("web.turn-of", { name: session.nameOf(state.to_act[0]) });
}
