/**
 * In the pocket edition, this takes the place of `web/static/edition.js`. A file host knows only
 * the site's first page, so the path of every other page follows a `#`.
 */

import { PythonSocket } from "./connection.js";
import { ORIGIN, withLanguage } from "./origin.js";

export const HAS_SERVER = false;

/** @type {import("/static/router.js").Route[]} */
export const OWN_ROUTES = [
  [/^\/(party|round)$|^\/(p|stage)\//i, () => import("./hosting.js")],
  [/^\/about$/, () => import("./about.js")],
];

/** @param {{hash: string}} url */
export function addressOf(url = location) {
  return new URL(`${ORIGIN}/${url.hash.replace(/^#\/*/, "")}`);
}

/** @param {string} path Of a page, or only its query. */
export function hrefOf(path) {
  return `#${path.startsWith("?") ? addressOf().pathname : ""}${path}`;
}

/** @param {URL} url */
export function openSocket(url) {
  return new PythonSocket(withLanguage(url));
}

/** @type {() => HTMLElement | null} */
export let noteForHome = () => null;

/**
 * It is set from outside, since the modules that draw it import this one.
 * @param {typeof noteForHome} draw
 */
export function setNoteForHome(draw) {
  noteForHome = draw;
}
