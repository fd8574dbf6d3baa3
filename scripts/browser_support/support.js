/** Which browsers the pages are for, and what MDN's compatibility data says that they lack. */

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** start-up.js turns older ones away, and docs/browser.md names these. */
const OLDEST = { safari: 16.0, safari_ios: 16.0, chrome: 110, firefox: 121 };

/** What the pages may use all the same, and what happens in a browser that lacks it. */
const HAS_FALLBACK = {
  "api.Navigator.share": "The button is left out, and the link can be copied.",
  "api.Navigator.wakeLock": "The screen may sleep, and the page comes back when it wakes.",
  "api.WakeLock.request": "It is reached only through `navigator.wakeLock`.",
  "api.WakeLockSentinel.release": "It is reached only through `navigator.wakeLock`.",
  "css.properties.cursor": "A touch screen has no cursor.",
  "css.properties.justify-content.safe": "The content begins at the top instead of the middle.",
  "css.properties.resize": "Nothing can be resized there anyway.",
  "css.properties.text-wrap": "Lines break as usual.",
  "html.global_attributes.autocapitalize": "It is only for keyboards on the screen.",
  "html.global_attributes.autofocus": "The player taps the field.",
};

/**
 * @param {string} feature A path in the data, such as `api.AbortSignal.any_static`.
 * @returns {object | undefined}
 */
export function entryOf(feature) {
  return feature.split(".").reduce((entry, name) => entry?.[name], data)?.__compat;
}

/**
 * The browsers that lack a feature. One that the data does not list is taken to be everywhere.
 * @param {string} feature
 * @param {string[]} prefixes Those with which it is written as well, such as `-webkit-`.
 */
export function browsersWithout(feature, prefixes = []) {
  const support = entryOf(feature)?.support;
  const hasFallback = Object.keys(HAS_FALLBACK).some((each) =>
    `${feature}.`.startsWith(`${each}.`),
  );
  if (!support || hasFallback) return [];
  const numberOf = (version) => Number.parseFloat(String(version).replace("≤", ""));
  const covers = (range, version) =>
    numberOf(range.version_added) <= version &&
    !(numberOf(range.version_removed) <= version) &&
    !(range.flags || range.alternative_name) &&
    (!range.prefix || prefixes.includes(range.prefix));
  return Object.entries(OLDEST)
    .filter(([name, version]) => ![support[name]].flat().some((range) => covers(range, version)))
    .map(([name, version]) => `${name} ${version}`);
}
