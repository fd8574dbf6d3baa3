/** Style sheets that are fetched only when a page needs them. */

import { h } from "./dom.js";
import { fileUrl } from "./origin.js";

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/**
 * Settles once the sheet applies, or has failed: a plain page is better than none.
 * @param {Element} link
 * @param {string} href
 */
export function fetchInto(link, href) {
  const url = fileUrl(href);
  return new Promise((onload) => Object.assign(link, { onload, onerror: onload, href: url }));
}

/**
 * It stays for the rest of the visit. `index.html` may keep a place for it among the other sheets.
 * @param {string} href
 */
export function loadStyles(href) {
  if (!loading.has(href)) {
    const place = document.querySelector(`link[data-href="${href}"]`);
    const link = place ?? document.head.appendChild(h("link", { rel: "stylesheet" }));
    loading.set(href, fetchInto(link, href));
  }
  return loading.get(href);
}

/** Home does without these, so that it is drawn sooner. */
export function loadStylesOfOtherPages() {
  const places = [...document.querySelectorAll("link[data-href]")];
  return Promise.all(places.map((link) => loadStyles(link.getAttribute("data-href") ?? "")));
}
