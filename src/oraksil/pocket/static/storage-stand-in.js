/**
 * Where a browser blocks its storage, the pocket edition still plays, and keeps nothing. This is a
 * classic script, so that it runs before `start-up.js`.
 */

for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
  try {
    window[name].getItem("");
  } catch {
    const items = new Map();
    const value = {
      length: 0,
      getItem: (/** @type {string} */ key) => items.get(key) ?? null,
      setItem: items.set.bind(items),
      removeItem: items.delete.bind(items),
    };
    Object.defineProperty(window, name, { value });
  }
}
