/** When a page cannot be shown: what is wrong, and what to do. */

import { h } from "../dom.js";
import { addressOf, HAS_SERVER } from "../edition.js";
import { Refusal, request } from "../server.js";
import { button, linkButton } from "../widgets.js";
import { say } from "../words.js";
import { joinForm } from "./join-form.js";

/** A browser never fetches a script again once that has failed, so the page is loaded anew. */
export async function reloadIfUp() {
  await request("GET", "/api/health");
  location.reload();
}

/**
 * @param {import("../router.js").Visit} visit
 * @param {string} title
 * @param {string} cause
 * @param {...import("../dom.js").Child} remedies They come before the link to Home.
 */
export function showBadNews(visit, title, cause, ...remedies) {
  const news = [h("img", { src: "/static/icon.svg", alt: "" }), h("h1", {}, title)];
  const home = linkButton(say("web.home"), "/");
  visit.show(title, h("main", { class: "trouble" }, news, h("p", {}, cause), remedies, home));
}

/**
 * @param {import("../router.js").Visit} visit
 * @param {unknown} error
 */
export function showTrouble(visit, error) {
  const refusal = error instanceof Refusal ? error : null;
  const isWrongCode = refusal?.code === "code" && /^\/(r|p|stage)\//i.test(addressOf().pathname);
  const wouldSpoil = refusal?.message === say("daily.no-spoilers");
  const kind = isWrongCode ? "code" : refusal?.code === "removed" ? "removed" : "other";
  const usual = refusal ? `web.trouble.${kind}` : "web.unreachable.title";
  const title = say(wouldSpoil ? "daily.yours-first" : usual);
  const mayPass = !refusal || !["code", "route", "game", "removed"].includes(refusal.code);
  showBadNews(
    visit,
    title,
    refusal?.message ?? say("web.unreachable.advice"),
    isWrongCode && HAS_SERVER && joinForm(visit),
    wouldSpoil && h("a", { class: "button primary", href: "/daily" }, say("daily.play-todays")),
    mayPass && button(say("window.retry"), reloadIfUp, { class: wouldSpoil ? "" : "primary" }),
  );

  if (refusal) return;
  console.warn(error);
  // If the server is down, the page reloads by itself once the server is back.
  let wasDown = false;
  const watch = async () => {
    const isUp = await request("GET", "/api/health").then(Boolean, () => false);
    if (visit.signal.aborted) return;
    if (isUp && wasDown) location.reload();
    wasDown = !isUp;
    if (!isUp) setTimeout(watch, 2000);
  };
  watch();
}
