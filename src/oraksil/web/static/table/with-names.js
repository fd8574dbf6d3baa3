/** Rules know only seats. This puts the players' names into what they say. */

import { knows } from "../words.js";
import { nameOf } from "./table.js";

/** @import { Message } from "../protocol.d.ts" */

/**
 * For `GAME.KEY`, the game's `GAME.web.named.KEY` if it has one. There `{name}` is whoever has the
 * message's `seat`, and `{name1}`, `{name2}` and so on are the players in the order of their seats.
 * @param {string} game
 * @param {Parameters<typeof nameOf>[1]} moment
 * @param {Message} message
 * @returns {Message}
 */
export function withNames(game, moment, message) {
  const key = message.key.replace(".", ".web.named.");
  if (!knows(key)) return message;
  const details = { ...message.details };
  for (const [index, seat] of Object.keys(moment.seats).entries()) {
    details[`name${index + 1}`] = nameOf(game, moment, seat);
  }
  if (details.seat) details.name = nameOf(game, moment, String(details.seat));
  return { key, details };
}
