/** Starts the arcade: who is here, in which language, and which page the address names. */

import { loadArcade } from "./arcade.js";
import { admitOwner, recallPlayer } from "./player.js";
import { applyPreferences } from "./preferences.js";
import { startRouter } from "./router.js";
import { pause, Unreachable } from "./server.js";
import { toast } from "./widgets.js";

/** The owner's key is taken out of the address before anything else can go wrong. */
function takeOwnersKey() {
  const hash = new URLSearchParams(location.hash.slice(1));
  if (hash.has("key")) {
    history.replaceState(null, "", location.pathname + (hash.has("invite") ? "?invite" : ""));
  }
  return hash.get("key");
}

async function start() {
  const key = takeOwnersKey();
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
  if (key) await admitOwner(key).catch((refusal) => toast(refusal.message));
  startRouter();
}

addEventListener("hashchange", () => location.hash.includes("key=") && location.reload());
start();
