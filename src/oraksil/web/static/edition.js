/** What is particular to pages that a server sends. The pocket edition has its own of this file. */

/** @type {boolean} */
export const HAS_SERVER = true;

/** @type {import("./router.js").Route[]} They go before the usual ones. */
export const OWN_ROUTES = [];

/** @type {(url?: Location | HTMLAnchorElement) => {pathname: string, search: string}} */
export const addressOf = (url = location) => url;

/** @param {string} path Of a page, or only its query. */
export const hrefOf = (path) => path;

/** @param {URL} url */
export const openSocket = (url) => new WebSocket(url.href.replace("http", "ws"));

/** @type {() => HTMLElement | null} */
export const noteForHome = () => null;
