/** Makes a screen fit to be a stage: its styles, the night's colours, and no screen saver. */

import { h } from "../dom.js";
import { keepScreenOn } from "../party/wake-lock.js";
import { applyPreferences } from "../preferences.js";
import { fetchInto } from "../styles.js";

const STYLES = ["stage/frame", "party/name-grid", "stage/scenes"].map(
  (name) => `/static/${name}.css`,
);

/** @param {AbortSignal} signal When it is aborted, all is as it was. */
export async function prepareScreen(signal) {
  stayDark(signal);
  keepScreenOn(signal);
  const links = STYLES.map(() => document.head.appendChild(h("link", { rel: "stylesheet" })));
  await Promise.all(links.map((link, index) => fetchInto(link, STYLES[index])));
  // Other pages may use the same class names.
  const remove = () => links.map((link) => link.remove());
  if (signal.aborted) remove();
  signal.addEventListener("abort", remove);
}

/**
 * A TV full of white glares in a living room.
 * @param {AbortSignal} signal
 */
function stayDark(signal) {
  if (signal.aborted) return;
  const darken = () => dispatchEvent(new CustomEvent("theme-chosen", { detail: "dark" }));
  /** @param {Event} event */
  const insist = (event) => /** @type {CustomEvent} */ (event).detail === "dark" || darken();
  addEventListener("theme-chosen", insist);
  signal.addEventListener("abort", () => {
    removeEventListener("theme-chosen", insist);
    applyPreferences();
  });
  darken();
}
