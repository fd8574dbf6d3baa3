/** Requests to the server. docs/protocol.md describes them. */

import { fetchAnswer, ORIGIN } from "./origin.js";
import { recall, remember } from "./preferences.js";

export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message In the player's language.
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

export class Unreachable extends Error {}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function randomKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

let visitsKey = randomKey();

/** Within one visit to a page, the server makes a room only once, however often it is asked. */
export function beginVisit() {
  visitsKey = randomKey();
}

/** Likewise, it makes one guest for a browser, whichever of its tabs asks. */
function signUpKey() {
  if (!recall("sign-up", "")) remember("sign-up", randomKey());
  return recall("sign-up", "");
}

/** @param {string} path */
export function urlOf(path) {
  const url = new URL(path, ORIGIN);
  url.searchParams.set("lang", recall("language", ""));
  return url;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body] JSON, or a file.
 */
export async function request(method, path, body) {
  const token = recall("token", "");
  const response = await fetchAnswer(urlOf(path), {
    method,
    headers: {
      ...(token ? { Authorization: `Bearer ${token}` } : {}),
      "Idempotency-Key": path === "/api/players" ? signUpKey() : visitsKey,
    },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
  }).catch(() => null);
  if (response?.ok) return response;
  const refused = await response?.json().catch(() => null);
  // A proxy answers in its own way while the server is down.
  throw refused?.error ? new Refusal(refused.error, refused.message) : new Unreachable();
}

/** A request whose answer is JSON. tsc checks its path, its body and each use of its answer. */
export const ask = /** @type {import("./protocol.d.ts").Ask} */ (
  async (/** @type {Parameters<typeof request>} */ ...asked) =>
    (await request(...asked)).json().catch(() => Promise.reject(new Unreachable()))
);
