/** What this browser remembers. */

const PREFERS_DARK = matchMedia("(prefers-color-scheme: dark)");
PREFERS_DARK.addEventListener("change", applyPreferences);

/**
 * @template Value
 * @param {string} name
 * @param {Value} otherwise
 * @returns {Value}
 */
export function recall(name, otherwise) {
  return JSON.parse(localStorage.getItem(name) ?? "null") ?? otherwise;
}

/**
 * @param {string} name
 * @param {unknown} value Null forgets it.
 */
export function remember(name, value) {
  if (value === null) localStorage.removeItem(name);
  else localStorage.setItem(name, JSON.stringify(value));
  applyPreferences();
}

/** @param {string} language The page is loaded again in it. */
export function changeLanguage(language) {
  remember("language", language);
  location.reload();
}

export function wantsMotion() {
  const motion = recall("motion", "auto");
  const isReduced = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return motion === "auto" ? !isReduced : motion === "full";
}

export function applyPreferences() {
  const { dataset } = document.documentElement;
  const theme = recall("theme", "auto");
  dataset.theme = theme === "auto" ? (PREFERS_DARK.matches ? "dark" : "light") : theme;
  dataset.motion = wantsMotion() ? "full" : "reduced";
}
