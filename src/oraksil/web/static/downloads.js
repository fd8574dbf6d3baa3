/** Hands a file to the browser to save. */

import { h } from "./dom.js";

const DOUBLE_TAP_MS = 700;
let latest = { name: "", at: 0 };

/**
 * A double tap saves it once.
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  const at = performance.now();
  if (name === latest.name && at - latest.at < DOUBLE_TAP_MS) return;
  latest = { name, at };
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {Response} response
 * @param {string} name
 */
export async function saveFile(response, name) {
  download(await response.blob(), name);
}
