/** News of your table while you are on another page, such as the review or Home. */

import { fill, h } from "../dom.js";
import { addressOf } from "../edition.js";
import { ask, Refusal } from "../server.js";
import { CHIME, play } from "../sound.js";
import { iconButton } from "../widgets.js";
import { say } from "../words.js";

const ASK_EVERY_MILLISECONDS = 4000;
/** After half an hour elsewhere, nobody is waiting for you any more. */
const MOST_ASKS = 450;

const banner = h("div", { class: "room-news", role: "alert" });
let following = new AbortController();

export function stopFollowing() {
  following.abort();
  banner.remove();
}

/**
 * @param {string} news
 * @param {string} [code] Of the room, if it is still there.
 */
function show(news, code) {
  // Home lists the room as it was, so it is drawn again, unless someone is typing there.
  const isTyping = document.activeElement instanceof HTMLInputElement;
  if (addressOf().pathname === "/" && !isTyping) dispatchEvent(new PopStateEvent("popstate"));
  const back =
    code && h("a", { class: "button primary", href: `/r/${code}` }, say("web.table.to-table"));
  const dismiss = iconButton("close", say("web.close"), () => banner.remove());
  fill(banner, h("p", {}, news), back, dismiss);
  document.body.append(banner);
  play(CHIME);
}

/** @param {string} code Of the room that has just been left for another page. */
export function followRoom(code) {
  stopFollowing();
  following = new AbortController();
  const { signal } = following;
  let asks = 0;
  /** @type {string | null} */
  let latest = null;

  async function check() {
    if (++asks > MOST_ASKS) return stopFollowing();
    if (document.hidden) return; // The table then takes you to be gone, which you are.
    try {
      const { news, is_seated } = await ask("GET", `/api/rooms/${code}/news`);
      if (signal.aborted) return;
      if (!news) banner.remove();
      else if (news !== latest) show(news, code);
      latest = news;
      if (!is_seated) following.abort();
    } catch (error) {
      if (!(error instanceof Refusal) || signal.aborted) return;
      stopFollowing();
      if (error.code === "code") show(say("web.table.was-closed"));
    }
  }

  const timer = setInterval(check, ASK_EVERY_MILLISECONDS);
  signal.addEventListener("abort", () => clearInterval(timer));
}
