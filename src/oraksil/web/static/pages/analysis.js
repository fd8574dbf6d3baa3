/** Waits for the coach to analyse a match. The findings are drawn by the game's own `analysis.js`. */

import { loadGame } from "../arcade.js";
import { h, stack } from "../dom.js";
import { download } from "../downloads.js";
import { remember } from "../preferences.js";
import { ask, request } from "../server.js";
import { loadPage, nameOf } from "../table/table.js";
import { showSheet } from "../widgets.js";
import { say } from "../words.js";

/**
 * @typedef {object} Desk What a game's analysis can ask for.
 * @property {import("../arcade.js").Game} game
 * @property {AbortSignal} signal
 * @property {string | null} ownSeat Where this visitor sat.
 * @property {(seat: string) => string} nameOf
 * @property {(question: object) => Promise<any>} explore
 * @property {(seat: string) => Promise<void>} retry
 * @property {(suffix: string, lines: object[]) => Promise<void>} save With the questions explored.
 */

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const path = /** @type {const} */ (`/api/replays/${visit.name}`);
  const match = await ask("GET", path);
  const game = await loadGame(match.game);
  const title = say("common.review");
  const bar = h("progress", { value: 0, "aria-label": title });
  const status = h("p", { role: "status" }, say("web.reviewing"));
  showSheet(visit, title, stack(status, bar));
  let found = await ask("GET", `${path}/analysis`);
  while ("progress" in found) {
    if (visit.signal.aborted) return;
    bar.value = found.progress;
    const words = say(found.place ? "server.queue" : "web.reviewing", { place: found.place });
    if (status.textContent !== words) status.textContent = words;
    found = await ask("GET", `${path}/analysis`);
  }
  /** @type {Desk} */
  const desk = {
    game,
    signal: visit.signal,
    ownSeat: match.own_seat ?? null,
    nameOf: (seat) => nameOf(game.name, { seats: match.seats, seat: null, shared: true }, seat),
    explore: (question) => ask("POST", `${path}/explore`, question),
    async retry(seat) {
      remember("review", `/replay/${visit.name}?review`);
      await visit.enter(`${path}/retry`, { seat });
    },
    async save(suffix, lines) {
      const file = await (await request("POST", `${path}/annotated`, { lines })).blob();
      download(file, `${game.name}-review${suffix}`);
    },
  };
  const [module] = await Promise.all([import(`/games/${game.name}/analysis.js`), loadPage(game)]);
  visit.show(title, new module.default(desk, found).element);
}
