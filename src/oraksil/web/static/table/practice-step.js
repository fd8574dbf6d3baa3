/** An item of today's practice at a table: where it stands in the day, and the way to the next. */

import { h } from "../dom.js";
import { ask } from "../server.js";

/** @param {import("../protocol.d.ts").PracticeStep} step */
export function stepBanner({ place, why }) {
  return h("p", { class: "practice-step" }, h("b", {}, place), h("span", {}, why));
}

/**
 * After the last item, it leads to the day's summary.
 * @param {import("../router.js").Visit} visit
 */
export async function goToNextItem(visit) {
  const { code } = await ask("POST", "/api/practice/next");
  if (!visit.signal.aborted) visit.go(code ? `/r/${code}` : "/practice");
}
