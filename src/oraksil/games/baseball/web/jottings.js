/** What this browser keeps of a round, since no view tells it: marks, and one's secret in a duel. */

import { recall, remember } from "/static/preferences.js";

const KEY = "baseball jottings";
/** Only those of the latest rooms are kept, so that abandoned rounds do not pile up. */
const MOST_ROOMS = 20;

/** @typedef {{room: string, marks?: Record<string, Record<string, string>>, secret?: string}} Jottings */

function everyRoom() {
  return recall(KEY, /** @type {Jottings[]} */ ([]));
}

/**
 * @param {string} room
 * @returns {Jottings} Its marks are by seat.
 */
export function jottingsOf(room) {
  return everyRoom().find((each) => each.room === room) ?? { room };
}

/**
 * @param {string} room
 * @param {Partial<Jottings>} changes
 */
export function jot(room, changes) {
  const others = everyRoom().filter((each) => each.room !== room);
  remember(KEY, [{ ...jottingsOf(room), ...changes }, ...others].slice(0, MOST_ROOMS));
}
