/** Who is at this browser. A token is all the account that they have. */

import { recall, remember } from "./preferences.js";
import { ask, Refusal } from "./server.js";
import { say } from "./words.js";

/** @type {{name: string, owner: boolean} | null} */
export let player = null;

export async function recallPlayer() {
  try {
    player = recall("token", "") ? await ask("GET", "/api/players/me") : null;
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "token")) throw error;
    player = null;
    remember("token", null);
  }
}

/** Their name; or one to offer, so that nobody has to type before they play. */
export function nickname() {
  const names = say("web.nicknames").split(", ");
  const number = 10 + Math.floor(Math.random() * 90);
  return player?.name ?? `${names[Math.floor(Math.random() * names.length)]} ${number}`;
}

/** @param {{name: string, owner: boolean, token: string}} admitted */
function become({ name, owner, token }) {
  player = { name, owner };
  remember("token", token);
}

/** @param {string} key */
export async function admitOwner(key) {
  if (!player?.owner) become(await ask("POST", "/api/owner", { key, name: nickname() }));
}

/** Makes a guest of a newcomer, or renames whoever is here. */
export async function signIn(name = nickname()) {
  if (!player) become(await ask("POST", "/api/players", { name }));
  else if (player.name !== name) player = await ask("PATCH", "/api/players/me", { name });
}
