/** Starts the pocket edition. Home is drawn at once, and all else when Python has loaded. */

import { loadArcade } from "/static/arcade.js";
import { byId, h } from "/static/dom.js";
import { cabinets, marquee, section } from "/static/pages/home.js";
import { nickname, recallPlayer } from "/static/player.js";
import { applyPreferences, recall, remember, rememberInTab } from "/static/preferences.js";
import { startRouter } from "/static/router.js";
import { loadStylesOfOtherPages } from "/static/styles.js";
import { isReturnVisit, startPython, stopPython } from "./connection.js";
import { addressOf, setNoteForHome } from "./edition.js";
import * as notices from "./notices.js";
import { becomeOnlyTab } from "./one-tab.js";
import { fileUrl } from "./origin.js";
import { keepForOffline } from "./releases.js";

/** Of the progress bar. The rest stands for starting Python. */
const SHARE_OF_DOWNLOAD = 0.9;

function showLoading() {
  const games = addressOf().pathname === "/" && section("common.home.play", "wide", cabinets());
  byId("page").replaceChildren(
    marquee(),
    h("main", { class: "home" }, notices.loadingCard(), games),
  );
}

function giveWay() {
  stopPython();
  addEventListener("popstate", () => location.reload());
  notices.showObstacle("other-tab", () => {
    rememberInTab("takes-over", true);
    location.reload();
  });
}

/** @returns {Promise<void>} */
function loadPython() {
  if (!recall("token", "")) remember("token", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  const link = `${new URL(".", location.href)}#`;
  return new Promise((resolve) => {
    startPython({ link, token: recall("token", ""), name: nickname() }, ({ type, share = 0 }) => {
      if (type === "progress") notices.progressBar.value = share * SHARE_OF_DOWNLOAD;
      if (type === "ready") resolve();
      if (type === "failed") notices.showObstacle("failed", () => location.reload());
      if (type === "replaced") giveWay();
      if (type.endsWith("kept")) notices.showWhetherKept(type === "kept");
    });
  });
}

/** The page has nothing else to do while Python starts. A failure shows when they are needed. */
function loadPagesAhead() {
  const game = addressOf().pathname.match(/^\/play\/([a-z]+)$/)?.[1];
  const pages = ["/static/pages/set-up.js", "/static/pages/room.js"];
  for (const path of game ? [...pages, `/games/${game}/page.js`] : pages) {
    import(fileUrl(path)).catch(() => {});
  }
  loadStylesOfOtherPages();
}

/** Some browsers ask the player, so it waits until there is a match to lose. */
function askToKeepStorage() {
  if (!addressOf().pathname.startsWith("/r/")) return;
  removeEventListener("click", askToKeepStorage);
  navigator.storage?.persist?.().catch(() => {});
}

async function start() {
  applyPreferences();
  await loadArcade();
  if (!("DecompressionStream" in window && "Segmenter" in Intl)) {
    return notices.showObstacle("too-old");
  }
  showLoading();
  const hasAsked = recall("takes-over", false);
  rememberInTab("takes-over", null);
  await becomeOnlyTab(
    (takeOver) => (hasAsked ? takeOver() : notices.showObstacle("other-tab", takeOver)),
    giveWay,
  );
  showLoading();
  addEventListener("popstate", showLoading);
  if (isReturnVisit()) loadPagesAhead();
  await loadPython();
  await recallPlayer();
  removeEventListener("popstate", showLoading);
  setNoteForHome(notices.noteForHome);
  startRouter();
  addEventListener("click", askToKeepStorage);
  keepForOffline(notices.showRelease);
}

start();
