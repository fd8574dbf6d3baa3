/** The socket to a party. It comes back by itself, as a room's does. */

import { Socket } from "../table/socket.js";

/** @import { PartyNews, PartyRequest, React, Refused } from "../protocol.d.ts" */
/** @import { Refusal } from "../server.js" */

/** @typedef {PartyNews | Refused | {type: "offline"} | {type: "gone", refusal: Refusal}} News */

/**
 * @param {{code: string, play: boolean, signal: AbortSignal}} party Without `play`, it only looks.
 * @param {(news: News) => void} hear
 * @returns {(request: PartyRequest | React) => boolean} It sends one, or is false while offline.
 */
export function connectToParty({ code, play, signal }, hear) {
  const room = { code, party: { play }, sit: false, pingEvery: 3000, signal };
  const socket = new Socket(room, /** @type {any} */ (hear));
  return (request) => socket.request(/** @type {any} */ (request));
}
