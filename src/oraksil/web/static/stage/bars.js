/** The bars above and below the scene: where the party is, and what comes next. */

import { cabinet, listingOf, picture } from "../arcade.js";
import { h } from "../dom.js";
import { saveFile } from "../downloads.js";
import { icon } from "../icons.js";
import { formWords } from "../party/games.js";
import { request } from "../server.js";
import { button } from "../widgets.js";
import { dotted, say } from "../words.js";
import { SHOWN_ONCE } from "./after-round.js";
import { saveResultPicture } from "./result-picture.js";
import { whoIs } from "./scene.js";
import { titleOf } from "./words.js";

/** @import { PartyState } from "../protocol.d.ts" */

const MOST_COMING = 7;

/** @param {{is_double: boolean}} round */
function doubleBadge({ is_double }) {
  return is_double && h("b", { class: "stage-double" }, say("web.stage.double"));
}

/**
 * The round that the screen is about. The lobby and the final results have none.
 * @param {PartyState} state
 * @param {string} slide The one on the screen, after a round.
 */
export function roundOnShow({ phase, round, upcoming }, slide = "") {
  if (slide === "how") return upcoming[0];
  return phase === "podium" && !SHOWN_ONCE.includes(slide) ? null : round;
}

/**
 * @param {PartyState} state
 * @param {string} [slide]
 */
export function heading(state, slide) {
  const { phase, rounds, members } = state;
  const round = roundOnShow(state, slide);
  /** @type {(kicker: string, title: string, badge?: Node | false) => Node} */
  const titles = (kicker, title, badge) =>
    h("div", {}, h("p", {}, h("span", {}, kicker), badge), h("h1", {}, title));
  if (phase === "lobby") {
    const count = members.filter(({ left }) => !left).length;
    const kicker = dotted(say("web.stage.rounds", { rounds }), say("web.stage.here", { count }));
    return [titles(kicker, say("web.stage.welcome"))];
  }
  if (!round) return [titles(say("web.stage.rounds", { rounds }), say("web.stage.over"))];
  const number = say("web.stage.round-of", { number: round.number, rounds });
  // The slide about how to play has the round's title on it.
  const title = slide === "how" ? say("web.stage.up-next") : titleOf(round);
  const game = round.form !== "pairs" && (listingOf(round.game)?.title ?? null);
  return [picture(round.game), titles(dotted(number, game), title, doubleBadge(round))];
}

/**
 * @param {PartyState} state
 * @param {{code: string, link: string}} party
 * @param {boolean} hasGames Whether there are games of chess to export.
 */
export function footnote(state, party, hasGames) {
  const { phase, round, upcoming } = state;
  if (phase === "podium") return keepsakes(state, party, hasGames);
  if (phase === "round" && round) return [h("p", { class: "stage-rule" }, formWords(round, "how"))];
  const [next] = upcoming;
  const later = upcoming.length - MOST_COMING;
  const coming = upcoming
    .slice(0, MOST_COMING)
    .map((each) => h("li", { title: titleOf(each), ...cabinet(each.game) }, picture(each.game)));
  if (!round) {
    const more = later > 0 && h("li", {}, `+${later}`);
    return [h("b", {}, say("web.stage.coming")), h("ol", { class: "stage-coming" }, coming, more)];
  }
  const words = say("web.stage.next", { title: titleOf(next) });
  return [
    h("ol", { class: "stage-coming" }, coming[0]),
    h("p", { class: "stage-next" }, h("span", {}, words), doubleBadge(next)),
  ];
}

/**
 * @param {PartyState} state
 * @param {{code: string, link: string}} party
 * @param {boolean} hasGames Whether there are games of chess to export.
 */
function keepsakes(state, { code, link }, hasGames) {
  /** @type {(file: string, label: string) => Node} */
  const download = (file, label) =>
    button(say(label), async () =>
      saveFile(await request("GET", `/api/parties/${code}/${file}`), `${code}-${file}`),
    );
  const isSwiss = state.swiss.length > 0;
  return [
    button(
      [icon("download"), say("web.stage.save.picture")],
      () => saveResultPicture(state, link),
      {
        class: "primary",
        "data-key": `picture-${state.revision}`,
      },
    ),
    download("results.csv", "web.stage.save.results"),
    isSwiss && download("swiss.csv", "web.stage.save.swiss"),
    isSwiss && hasGames && download("swiss.pgn", "web.stage.save.games"),
  ];
}

/**
 * Whom the party is waiting for, on a screen that cannot start the round.
 * @param {PartyState} state
 */
export function waitingNote(state) {
  if (state.next_in !== null || !["lobby", "standings"].includes(state.phase)) return null;
  if (!state.host_is_here) return h("p", { class: "waiting away" }, say("web.stage.host-away"));
  const name = state.host !== null && whoIs(state, state.host).name;
  const words = say(name ? "web.stage.waiting-for" : "web.stage.waiting-for-host", { name });
  return h("p", { class: "waiting" }, words);
}
