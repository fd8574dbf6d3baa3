/** Who is at this browser. A token is all the account that they have. */

import { askWhich, settleName } from "./name-dialogs.js";
import { recall, remember } from "./preferences.js";
import { ask, Refusal } from "./server.js";
import { toast } from "./widgets.js";
import { say } from "./words.js";

/** @import { Account } from "./protocol.d.ts" */

/**
 * @typedef {object} Choice Someone who can play at this browser.
 * @property {string} name Empty for the owner who gives none.
 * @property {boolean} isPlaying
 * @property {() => Promise<unknown>} choose
 */

/** @typedef {{id: number, name: string, token: string}} KeptGuest */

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

/** Empty for a newcomer, and for the owner who has picked no player. */
export function ownName() {
  return player && !player.unnamed ? player.name : "";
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
 * @param {string} typed
 * @param {string} [name] What the server has made of it.
 */
function tellIfNumbered(typed, name) {
  if (!name || !/ \d+$/.test(name) || typed.trim().endsWith(name.slice(name.lastIndexOf(" ")))) {
    return;
  }
  // A page clears its toast as it is left, so this waits until the next one is there.
  const words = say("players.numbered", { typed: typed.trim(), name });
  const from = location.href;
  toast(words);
  setTimeout(() => location.href !== from && toast(words), 1000);
}

/** @returns {KeptGuest[]} Those who share this browser, and are not playing just now. */
function keptGuests() {
  return recall("other-guests", /** @type {KeptGuest[]} */ ([])).filter(
    ({ id }) => id !== player?.id,
  );
}

/** @returns {KeptGuest[]} The same, and the one who is playing. */
function allGuests() {
  const playing = player ? [{ id: player.id, name: player.name, token: recall("token", "") }] : [];
  return [...keptGuests(), ...playing];
}

/** @param {KeptGuest} guest */
async function switchGuest({ id, token }) {
  const [before, others] = [recall("token", ""), allGuests().filter((each) => each.id !== id)];
  remember("other-guests", allGuests());
  remember("token", token);
  await recallPlayer();
  remember("other-guests", others);
  if (player) return;
  remember("token", before || null);
  await recallPlayer();
  throw new Refusal("token", say("players.gone"));
}

/** @param {string} name */
async function addGuest(name) {
  const others = allGuests();
  become(await ask("POST", "/api/players", { name }));
  remember("other-guests", others);
}

/** @param {string} name One of the owner's players, or empty for nobody. */
async function switchOwner(name) {
  player = await (name
    ? ask("PATCH", "/api/players/me", { name })
    : ask("DELETE", "/api/household/current"));
}

/** @returns {Promise<Choice[]>} The owner's players, or the guests who share this browser. */
export async function playersHere() {
  if (!player?.owner) {
    const guests = allGuests().sort((a, b) => a.name.localeCompare(b.name));
    return guests.map((guest) => ({
      name: guest.name,
      isPlaying: guest.id === player?.id,
      choose: () => switchGuest(guest),
    }));
  }
  // The console, or another tab, may have switched player.
  const [{ names }] = await Promise.all([ask("GET", "/api/household"), recallPlayer()]);
  return [...names, ""].map((name) => ({
    name,
    isPlaying: name === ownName(),
    choose: () => switchOwner(name),
  }));
}

/** @param {string} typed Someone else, who plays from now on. Whoever was playing is kept. */
export async function addPlayer(typed) {
  const here = await playersHere();
  const known = here.find(({ name }) => name && name.toLowerCase() === typed.trim().toLowerCase());
  if (known) return known.choose();
  if (!player?.owner) return addGuest(typed).then(() => tellIfNumbered(typed, player?.name));
  // The very first name cannot be a slip for another.
  const name = here.some((each) => each.name) ? await settleName(typed) : typed;
  if (name === null) throw new Refusal("name", say("players.unchanged"));
  await switchOwner(name);
  tellIfNumbered(name, player?.name);
}

/**
 * Makes a guest of a newcomer.
 * @param {string} [name] One that they have typed. For the owner it switches player. A guest is
 *   asked whether it is their new name, or someone else's.
 */
export async function signIn(name) {
  if (!player) {
    await recallPlayer(); // Another tab may have signed in meanwhile.
    if (player) return;
    await addGuest(name ?? nickname());
    if (name) tellIfNumbered(name, ownName());
    remember("made-up-name", name ? null : ownName());
  } else if (name && name.trim() !== ownName()) {
    await (!player.owner && (await meansRename(name)) ? rename(name) : addPlayer(name));
  }
}

/** @param {string} other What a guest has typed in place of their name. */
async function meansRename(other) {
  if (recall("made-up-name", "") === ownName()) return true; // They have never chosen one.
  const question = say("players.rename-or-switch", { name: ownName(), other });
  const answer = await askWhich(say("players.who"), question, [
    [say("players.someone-else"), false],
    [say("players.rename"), true],
  ]);
  if (answer === null) throw new Refusal("name", say("players.unchanged"));
  return answer;
}

/** @param {string} name The new name. The player keeps their results. */
export async function rename(name) {
  player = await (player?.owner
    ? ask("PUT", "/api/household/current", { name })
    : ask("PATCH", "/api/players/me", { name }));
  toast(say("players.renamed", { name: ownName() }));
  tellIfNumbered(name, ownName());
}

/** @returns {Promise<string>} What to tell them. */
export async function eraseGuest() {
  const { message } = await ask("DELETE", "/api/players/me");
  player = null;
  remember("token", null);
  return message;
}
