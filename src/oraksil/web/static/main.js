/** Starts the arcade: who is here, in which language, and which page the address names. */

import { loadArcade } from "./arcade.js";
import { admitOwner, admitPass, player, recallPlayer, wasSignedOut } from "./player.js";
import { applyPreferences } from "./preferences.js";
import { startRouter } from "./router.js";
import { pause, Unreachable } from "./server.js";
import { attempt, confirm, toast } from "./widgets.js";
import { say } from "./words.js";

/** Takes the owner's key and a guest's pass out of the address, so that they do not stay on show. */
function takeKeys() {
  const hash = new URLSearchParams(location.hash.slice(1));
  if (hash.has("key") || hash.has("pass")) {
    history.replaceState(null, "", location.pathname + (hash.has("invite") ? "?invite" : ""));
  }
  return [hash.get("key"), hash.get("pass")];
}

/** @param {string} pass From a guest's other device. */
async function carryName(pass) {
  const question = say("players.carry-question", { name: player?.name });
  if (player && !(await confirm(question, say("players.carry-accept")))) return;
  await admitPass(pass);
  toast(say("players.carried", { name: player?.name }));
}

/** @param {string} key From the owner's link. */
async function becomeOwner(key) {
  const question = say("players.owner-question", { name: player?.name });
  if (player && !player.owner && !(await confirm(question, say("players.owner-accept")))) return;
  await admitOwner(key);
}

async function start() {
  const [key, pass] = takeKeys();
  const notice = document.getElementById("unreachable");
  applyPreferences();
  for (;;) {
    try {
      await Promise.all([loadArcade(), recallPlayer()]);
      break;
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      notice?.removeAttribute("hidden");
      await pause(2000);
    }
  }
  notice?.remove();
  if (key) await attempt(() => becomeOwner(key));
  if (pass) await attempt(() => carryName(pass));
  if (wasSignedOut && !player) toast(say("server.refused.token"));
  startRouter();
}

addEventListener("hashchange", () => /key=|pass=/.test(location.hash) && location.reload());
start();
