/** What the pocket edition tells of itself: its loading, its storage and its releases. */

import { byId, fill, h, quiet, row, stack } from "/static/dom.js";
import { button, iconButton, linkButton } from "/static/widgets.js";
import { say } from "/static/words.js";
import { isReturnVisit } from "./connection.js";
import { releases, takeNextRelease } from "./releases.js";

export const progressBar = h("progress", { max: 1 });
const offer = stack();

export function loadingCard() {
  progressBar.setAttribute("aria-label", say("pocket.starting"));
  const words = h(
    "p",
    { role: "status" },
    say(isReturnVisit() ? "pocket.starting" : "pocket.loading"),
  );
  return h("div", { class: "card stack pocket-note" }, words, progressBar);
}

/**
 * In place of whatever the page shows.
 * @param {string} kind
 * @param {() => unknown} [press]
 */
export function showObstacle(kind, press) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  const words = (/** @type {string} */ part) => say(`pocket.${kind}.${part}`);
  const main = h(
    "main",
    { class: "trouble" },
    h("img", { src: "/static/icon.svg", alt: "" }),
    h("h1", {}, words("title")),
    h("p", {}, words("advice")),
    press && button(words("button"), press, { class: "primary" }),
  );
  byId("page").replaceChildren(main);
}

/** @param {boolean} isKept */
export function showWhetherKept(isKept) {
  document.querySelector(".not-kept")?.remove();
  if (isKept) return;
  const close = iconButton("close", say("web.close"), () => banner.remove());
  const banner = h("div", { class: "not-kept", role: "alert" }, say("pocket.not-kept"), close);
  document.body.append(banner);
}

/** Only Home shows this, so a new release is never offered in mid-match. */
export function showRelease() {
  const update =
    releases.next && button(say("pocket.update"), takeNextRelease, { class: "primary" });
  fill(offer, quiet(say(releases.worksOffline ? "pocket.offline" : "pocket.in-browser")), update);
}

export function noteForHome() {
  showRelease();
  const links = row(
    linkButton(say("pocket.hosting.short"), "/party"),
    linkButton(say("pocket.about.short"), "/about"),
  );
  return h("div", { class: "stack" }, links, offer);
}
