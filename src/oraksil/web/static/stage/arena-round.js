/** A tournament between bots on the stage: the standings beside a game, and then the podium. */

import { cabinet, listingOf, loadGame, picture } from "../arcade.js";
import { fill, h } from "../dom.js";
import { memberColour } from "../party/live-picture.js";
import { fittedName, NameGrid, placeBadge } from "../party/name-grid.js";
import { ask, pause, Unreachable } from "../server.js";
import { play } from "../sound.js";
import { loadPage } from "../table/table.js";
import { dotted, say } from "../words.js";
import { FeaturedGame } from "./featured-game.js";
import { Podium, podiumShowsEveryone } from "./podium.js";
import { prepareScreen } from "./screen.js";
import { fullScreenButton, muteButton } from "./sidebar.js";
import { FANFARE } from "./sounds.js";

/** @import { ArenaRound } from "../protocol.d.ts" */

const MILLISECONDS_BETWEEN_NEWS = 1000;
const MILLISECONDS_FOR_A_SLIDE = 15000;

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const { signal } = visit;
  let round = await ask("GET", "/api/round");
  const game = await loadGame(round.game);
  const [Page] = await Promise.all([loadPage(game), prepareScreen(signal)]);
  const standings = new NameGrid(13, signal);
  const featured = new FeaturedGame(game, Page, () => round.featured, signal);
  const playing = h("div", { class: "scene stage-pairs" }, featured.element, standings.element);
  const [kicker, main, tools] = [h("span"), h("div", { class: "stage-main" }, playing), h("div")];
  const progress = h("progress", { "aria-label": round.title });
  const titles = h("div", {}, h("p", {}, kicker), h("h1", {}, round.title));
  const header = h(
    "header",
    {},
    h("div", { class: "stage-heading" }, picture(game.name), titles),
    tools,
  );
  const stage = h("main", { class: "stage arena", ...cabinet(game.name) }, header, main, progress);
  const showTools = () => fill(tools, muteButton(), fullScreenButton());
  tools.addEventListener("click", showTools);
  showTools();
  visit.show(round.title, stage);

  /** @param {string} note */
  const tell = (note) => fill(kicker, dotted(listingOf(game.name)?.title ?? "", note));
  for (;;) {
    tell(noteOn(round));
    standings.show(round.entrants.map(rowOf));
    // Until the tables begin, nobody knows how much is left, so only the note counts games.
    if (round.phase === "tables") progress.value = round.share_done;
    if (round.is_over) break;
    await pause(MILLISECONDS_BETWEEN_NEWS);
    if (signal.aborted) return;
    try {
      round = await ask("GET", "/api/round");
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      return tell(say("web.stage.arena.ended"));
    }
  }
  featured.stop();
  if (round.games) await showPodium(round, main, standings.element, signal);
}

/** @param {ArenaRound} round */
function noteOn({ phase, games, boss_games }) {
  if (phase === "check") return say("web.stage.arena.checking");
  if (phase === "bosses") return say("web.stage.arena.bosses", { count: boss_games });
  return say("web.stage.arena.games", { count: games });
}

/** @param {ArenaRound["entrants"][number]} entrant */
function rowOf({ id, name, place, points, games }) {
  return {
    key: id,
    colour: memberColour(id),
    share: points / 100,
    content: [
      placeBadge(games ? place : null),
      fittedName(name),
      h("b", { class: "points" }, games ? points : ""),
    ],
  };
}

/**
 * If it has no room for everyone, it takes turns with the standings.
 * @param {ArenaRound} round
 * @param {HTMLElement} main
 * @param {HTMLElement} standings
 * @param {AbortSignal} signal
 */
async function showPodium(round, main, standings, signal) {
  const members = /** @type {any[]} */ (
    round.entrants.map((each) => ({ ...each, number: each.id }))
  );
  const state = () => ({ members, awards: [], swiss: [] });
  const podium = new Podium(/** @type {any} */ ({ state, signal }));
  podium.show();
  play(FANFARE);
  for (let turn = 0; !signal.aborted; turn++) {
    main.replaceChildren(turn % 2 ? standings : podium.element);
    if (podiumShowsEveryone(members)) return;
    await pause(MILLISECONDS_FOR_A_SLIDE);
  }
}
