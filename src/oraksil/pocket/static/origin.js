/** In the pocket edition, this takes the place of `web/static/origin.js`. */

import { askPython } from "./connection.js";

/** Nothing is ever sent there. */
export const ORIGIN = "https://pocket.invalid";

/** This release's folder. Each release has its own, so that old and new files never mix. */
const RELEASE = new URL("../../", import.meta.url);

/** @param {string} path Under `/static/` or `/games/`. */
export function fileUrl(path) {
  return new URL(path.slice(1), RELEASE).href;
}

/** @param {URL} url */
export function withLanguage(url) {
  const wishes = [url.searchParams.get("lang") ?? "", ...navigator.languages];
  const known = wishes.map((wish) => wish.slice(0, 2)).find((each) => ["ko", "en"].includes(each));
  url.searchParams.set("lang", known ?? "en");
  return url;
}

/**
 * @param {URL} url
 * @param {{method: string, headers: Record<string, string>, body?: Blob | string}} request
 * @returns {Promise<Response>}
 */
export function fetchAnswer(url, request) {
  const language = withLanguage(url).searchParams.get("lang");
  // The build has answered this one, so that Home is drawn while Python loads.
  if (url.pathname === "/api/arcade") return fetch(fileUrl(`/arcade-${language}.json`));
  return askPython(url, request);
}
