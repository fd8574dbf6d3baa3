/** Shows the page that the address names. A page's code is fetched when it is first needed. */

import { byId } from "./dom.js";
import { addressOf, hrefOf, OWN_ROUTES } from "./edition.js";
import { showTrouble } from "./pages/trouble.js";
import { signIn } from "./player.js";
import { beginVisit, Refusal, request } from "./server.js";
import { loadStylesOfOtherPages } from "./styles.js";
import { ignoreSecondTaps } from "./taps.js";
import { closeDialogs } from "./widgets.js";
import { dotted, say } from "./words.js";

/**
 * @typedef {object} Visit
 * @property {string} name What the address names: a room's code, a game or a replay.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the player goes to another page.
 * @property {(title: string, ...content: Node[]) => void} show
 * @property {(path: string) => void} go
 * @property {typeof enter} enter
 */

/** @typedef {[RegExp, () => Promise<{open: (visit: Visit) => Promise<void>}>]} Route */

/** @type {Route[]} */
const ROUTES = [
  ...OWN_ROUTES,
  [/^\/$/, () => import("./pages/home.js")],
  [/^\/play\/([^/]+)$/, () => import("./pages/set-up.js")],
  [/^\/r\/([^/]+)/i, () => import("./pages/room.js")],
  [/^\/party$/, () => import("./party/new-party.js")],
  [/^\/p\/([^/]+)/i, () => import("./party/phone.js")],
  [/^\/stage\/([^/]+)/i, () => import("./stage/stage.js")],
  [/^\/round$/, () => import("./stage/arena-round.js")],
  [/^\/replay\/([^/]+)$/, () => import("./pages/replay.js")],
  [/^\/analysis\/([^/]+)$/, () => import("./pages/analysis.js")],
  [/^\/lessons\/([^/]+)$/, () => import("./pages/lessons.js")],
  [/^\/puzzles\/([^/]+)$/, () => import("./pages/puzzle-themes.js")],
  [/^\/daily$/, () => import("./pages/daily.js")],
  [/^\/practice$/, () => import("./pages/practice.js")],
  [/^\/c\/([^/]+)$/, () => import("./pages/challenge.js")],
  [/^\/me$/, () => import("./pages/me.js")],
  [/^\/ladder$/, () => import("./pages/ladder.js")],
  [/^\/library$/, () => import("./pages/library.js")],
  [/^\/records$/, () => import("./pages/records.js")],
  [/^\/settings$/, () => import("./pages/settings.js")],
  [/^\/guests$/, () => import("./pages/guests.js")],
];

let leaving = new AbortController();

/** @param {string} path */
function go(path) {
  const { pathname, search } = addressOf();
  if (path !== pathname + search) history.pushState(null, "", hrefOf(path));
  route();
}

/**
 * Asks the server for a room, and goes there. A newcomer is signed in as a guest first.
 * @param {string} path
 * @param {object} [body]
 */
async function enter(path, body) {
  await signIn();
  go(`/r/${(await (await request("POST", path, body)).json()).code}`);
}

async function route() {
  leaving.abort();
  beginVisit();
  leaving = new AbortController();
  closeDialogs();
  // The old page stays on the screen until the next one has loaded.
  for (const part of byId("page").children) part.setAttribute("aria-busy", "true");
  const { signal } = leaving;
  signal.addEventListener("abort", () => byId("toast").replaceChildren());
  const { pathname, search } = addressOf();
  const [pattern, load] = ROUTES.find(([each]) => each.test(pathname)) ?? [];
  /** @type {Visit} */
  const visit = {
    name: pattern?.exec(pathname)?.[1] ?? "",
    query: new URLSearchParams(search),
    signal,
    go,
    enter,
    show(title, ...content) {
      if (signal.aborted) return;
      document.title = dotted(title, say("common.title"));
      byId("page").replaceChildren(...content);
      scrollTo(0, 0);
      const heading = document.querySelector("h1");
      heading?.setAttribute("tabindex", "-1");
      heading?.focus({ preventScroll: true });
    },
  };
  try {
    if (!load) throw new Refusal("route", say("server.refused.request.route"));
    const styled = pathname === "/" || loadStylesOfOtherPages();
    const [page] = await Promise.all([load(), styled]);
    await page.open(visit);
  } catch (error) {
    showTrouble(visit, error);
  }
}

export function startRouter() {
  ignoreSecondTaps();
  addEventListener("popstate", route);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const wantsTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (
      link?.origin === location.origin &&
      !link.download &&
      !link.target &&
      !wantsTab &&
      !event.defaultPrevented
    ) {
      event.preventDefault();
      go(addressOf(link).pathname + addressOf(link).search);
    }
  });
  route();
}
