/** What this browser remembers. start-up.js has made sure that its storage is not blocked. */

/**
 * What found no room in any storage. It lasts until the page is loaded again.
 * @type {Map<string, string>}
 */
const unstored = new Map();

/**
 * @template Value
 * @param {string} name
 * @param {Value} otherwise
 * @returns {Value}
 */
export function recall(name, otherwise) {
  const json = unstored.get(name) ?? sessionStorage.getItem(name) ?? localStorage.getItem(name);
  return JSON.parse(json ?? "null") ?? otherwise;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {Storage[]} storages The first that has room gets it.
 */
function store(name, value, storages) {
  unstored.delete(name);
  sessionStorage.removeItem(name);
  if (value === null) return localStorage.removeItem(name);
  const json = JSON.stringify(value);
  for (const storage of storages) {
    try {
      return storage.setItem(name, json);
    } catch {
      // It is full.
    }
  }
  unstored.set(name, json);
}

/**
 * If the browser's storage is full, it is remembered for this tab alone.
 * @param {string} name
 * @param {unknown} value Null forgets it.
 */
export function remember(name, value) {
  store(name, value, [localStorage, sessionStorage]);
  applyPreferences();
}

/**
 * It outlasts a reload, but other tabs do not see it.
 * @param {string} name
 * @param {unknown} value Null forgets it.
 */
export function rememberInTab(name, value) {
  store(name, value, [sessionStorage]);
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
  dispatchEvent(new CustomEvent("theme-chosen", { detail: recall("theme", "auto") }));
  document.documentElement.dataset.motion = wantsMotion() ? "full" : "reduced";
}
