/** The cards of a party's screens: how to play, a round's result, the podium and its keepsakes. */

import { cabinet, picture } from "../arcade.js";
import { h, quiet, stack } from "../dom.js";
import { saveFile } from "../downloads.js";
import { icon } from "../icons.js";
import { request } from "../server.js";
import { minutesAndSeconds } from "../table/status.js";
import { button } from "../widgets.js";
import { dotted, say } from "../words.js";
import { formWords, gameTitle } from "./games.js";
import { memberOf, ordinal } from "./members.js";

/** @import { PartyState, Round, Upcoming } from "../protocol.d.ts" */
/** @import { GameParts } from "./games.js" */

const STEPS = 3;

/**
 * @param {Round | Upcoming} round
 * @param {GameParts | undefined} parts
 */
export function howToPlay(round, parts) {
  const drawing =
    round.form === "pairs"
      ? h("img", { src: "/static/party/pairs.svg", alt: "" })
      : parts?.Picture?.howToPlay(parts.game.supplies);
  return h(
    "div",
    { class: "how-to-play" },
    drawing && h("div", { class: "drawing" }, drawing),
    h("p", {}, formWords(round, "how")),
  );
}

/**
 * @param {Upcoming} round
 * @param {GameParts | undefined} parts
 * @param {boolean} explains
 */
export function upNext(round, parts, explains) {
  const { number, form, seconds, is_double } = round;
  const time = form !== "race" && minutesAndSeconds(seconds);
  const titles = h(
    "div",
    {},
    h("small", {}, say("party.up-next", { round: say("party.round", { number }) })),
    h("h2", {}, formWords(round, "title") || gameTitle(round)),
    h("small", {}, dotted(gameTitle(round), time)),
  );
  return h(
    "section",
    { class: "card up-next", ...cabinet(round.game) },
    h("header", {}, picture(round.game), titles),
    is_double && h("p", { class: "standing" }, say("party.double")),
    explains && howToPlay(round, parts),
  );
}

/**
 * The answer, and what the round has brought you.
 * @param {PartyState} state
 * @param {Round} round One that is over.
 * @param {GameParts | undefined} parts
 * @param {string} [verdict] How your own game of `pairs` ended.
 */
export function roundResult({ you }, { game, form, results, answer, replay }, parts, verdict) {
  const own = results?.find(({ id }) => id === you);
  const place = own?.played && form !== "pairs" && ordinal(own.place);
  const drawing = answer && parts?.Picture?.answer(answer, parts.game.supplies);
  const replayLink =
    replay &&
    h("a", { class: "button tool", href: `/replay/${replay}` }, icon("play"), say("web.replay"));
  const gain =
    own &&
    h(
      "div",
      { class: "gain" },
      h("b", {}, `+${own.points}`),
      h("p", {}, h("small", {}, dotted(say("party.this-round"), place ?? null)), say(own.words)),
      replayLink,
    );
  return (
    (gain || answer) &&
    h(
      "section",
      { class: "card round-result", ...cabinet(game) },
      gain,
      verdict && h("p", { class: "answer" }, verdict),
      drawing && h("div", { class: "drawing" }, drawing),
      answer && h("p", { class: "answer" }, say(answer.words)),
    )
  );
}

/** @param {PartyState} state */
export function podium({ members, you }) {
  const winners = members.filter(({ place }) => place === 1);
  const isOwnWin = winners.length === 1 && winners[0].id === you;
  const names = winners.map(({ name }) => name);
  const steps = members
    .slice(0, STEPS)
    .map(({ name, place, points }) =>
      h(
        "li",
        { "data-place": place },
        place === 1 && icon("cup"),
        h("bdi", {}, name),
        h("div", {}, h("b", {}, ordinal(place)), say("party.points", { points })),
      ),
    );
  const headline = h("h2", {}, say(isOwnWin ? "party.you-won" : "party.won-by", { names }));
  return h("section", { class: "party-podium" }, headline, h("ol", {}, steps));
}

/** @param {PartyState} state */
export function awards(state) {
  const items = state.awards.map(({ ids, title, words }) =>
    h(
      "li",
      { class: "card" },
      h("small", {}, say(title)),
      h("b", {}, ids.map((id) => memberOf(state, id)?.name).join(", ")),
      quiet(say(words)),
    ),
  );
  return items.length > 0 && h("ul", { class: "party-awards" }, items);
}

/**
 * Buttons that save the result. Only the server knows whether the tournament had games that PGN
 * can hold, so that button appears once it has given the file.
 * @param {() => PartyState} state
 * @param {{code: string, link: string}} party
 */
export function keepsakes(state, { code, link }) {
  const fetchFile = (/** @type {string} */ name) => request("GET", `/api/parties/${code}/${name}`);
  /** @param {string} name */
  const fileButton = (name) =>
    button([icon("download"), say(`party.keep.${name.replace(".", "-")}`)], async () =>
      saveFile(await fetchFile(name), `party-${code}-${name}`),
    );
  async function savePicture() {
    const { saveResultPicture } = await import("../stage/result-picture.js");
    await saveResultPicture(state(), link);
  }
  const isSwiss = state().swiss.length > 0;
  const keys = h(
    "div",
    { class: "row wrap" },
    button([icon("download"), say("party.keep.picture")], savePicture),
    fileButton("results.csv"),
    isSwiss && fileButton("swiss.csv"),
  );
  if (isSwiss) {
    fetchFile("swiss.pgn")
      .then((file) => file.text())
      .then((games) => games && keys.append(fileButton("swiss.pgn")))
      .catch(() => null);
  }
  return stack(h("h2", {}, say("party.keep.title")), keys);
}
