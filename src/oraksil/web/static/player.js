/** Who is at this browser. A token is all the account that they have. */

import { recall, remember } from "./preferences.js";
import { ask, Refusal } from "./server.js";
import { say } from "./words.js";

/** @import { Account } from "./protocol.d.ts" */

/** @type {Account | null} */
export let player = null;

/** Whether this browser had a token that the server no longer takes. */
export let wasSignedOut = false;

export async function recallPlayer() {
  try {
    player = recall("token", "") ? await ask("GET", "/api/players/me") : null;
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "token")) throw error;
    player = null;
    wasSignedOut = true;
    remember("token", null);
  }
}

/** The player's name, or a random one for a newcomer, so that nobody has to type to play. */
export function nickname() {
  const names = say("web.nicknames").split(", ");
  const number = 10 + Math.floor(Math.random() * 90);
  return player?.name ?? `${names[Math.floor(Math.random() * names.length)]} ${number}`;
}

/** @param {Account} admitted */
function become({ token, ...admitted }) {
  player = admitted;
  remember("token", token);
  remember("sign-up", null);
}

/** @param {string} key */
export async function admitOwner(key) {
  if (!player?.owner) become(await ask("POST", "/api/owner", { key, name: nickname() }));
}

/** @param {string} key */
export async function admitPass(key) {
  become(await ask("POST", "/api/pass", { key }));
}

/**
 * Makes a guest of a newcomer.
 * @param {string} [name] One that they have chosen. The owner then plays as that player.
 */
export async function signIn(name) {
  if (!player) await recallPlayer(); // Another tab may have signed in meanwhile.
  if (!player) become(await ask("POST", "/api/players", { name: name ?? nickname() }));
  else if (name && (name !== player.name || player.unnamed)) {
    player = await ask("PATCH", "/api/players/me", { name });
  }
}

/** @param {string} name The new name. The player keeps their results. */
export async function rename(name) {
  if (!player?.owner || player.unnamed) return signIn(name);
  await ask("PUT", "/api/household/current", { name });
  await recallPlayer();
}
