/** Rooms and parties share their codes, so either's page can lead to the other's. */

import { hrefOf } from "../edition.js";
import { ask, Refusal } from "../server.js";

/**
 * Goes to another page, which takes this one's place in the browser's history.
 * @param {import("../router.js").Visit} visit
 * @param {string} path
 */
export function redirect(visit, path) {
  if (visit.signal.aborted) return;
  history.replaceState(null, "", hrefOf(path));
  visit.go(path);
}

/**
 * Goes to the right page if the code in the address is of the other kind.
 * @param {import("../router.js").Visit} visit
 * @param {"room" | "party"} kind
 */
export async function leadsElsewhere(visit, kind) {
  const found = await ask("GET", `/api/codes/${visit.name}`).catch((error) => {
    // After too many wrong codes from this address, a room or a party still lets its own people in.
    if (error instanceof Refusal && error.code === "limit") return null;
    throw error;
  });
  if (!found || found.kind === kind) return false;
  redirect(visit, `/${found.kind === "party" ? "p" : "r"}/${found.code}`);
  return true;
}
