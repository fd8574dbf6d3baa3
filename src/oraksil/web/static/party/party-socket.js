/** The socket to a party. It comes back by itself, as a room's does. */

import { Socket } from "../table/socket.js";

/** @import { PartyNews, PartyRequest, React, Refused } from "../protocol.d.ts" */
/** @import { Refusal } from "../server.js" */

/** @typedef {PartyNews | Refused | {type: "offline"} | {type: "gone", refusal: Refusal}} News */

/**
 * A dialog that waits for an answer can listen for `party-request-failed` on the document.
 * @param {{code: string, play: boolean, signal: AbortSignal}} party Without `play`, it only looks.
 * @param {(news: News) => void} hear
 * @returns {(request: PartyRequest | React) => boolean} It sends one, or is false while offline.
 */
export function connectToParty({ code, play, signal }, hear) {
  const room = { code, party: { play }, sit: false, pingEvery: 3000, signal };
  /** @param {News} news */
  function pass(news) {
    hear(news);
    if (news.type === "refused" || news.type === "offline")
      document.dispatchEvent(new CustomEvent("party-request-failed", { detail: news }));
  }
  const socket = new Socket(room, /** @type {any} */ (pass));
  return (request) => socket.request(/** @type {any} */ (request));
}
