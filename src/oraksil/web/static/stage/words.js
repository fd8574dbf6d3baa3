/** What a round is called. Call `loadGame` first, which brings the game's words. */

import { listingOf } from "../arcade.js";
import { knows, say } from "../words.js";

/** @typedef {{game: string, form: string}} Form */

/** @param {Form} round */
export function titleOf({ game, form }) {
  const [key, title] = [`${game}.party.${form}.title`, listingOf(game)?.title ?? game];
  if (knows(key)) return say(key);
  return form === "pairs" ? say("web.stage.pairs.title", { game: title }) : title;
}

/** @param {Form} round */
export function howOf({ game, form }) {
  const key = `${game}.party.${form}.how`;
  if (knows(key)) return say(key);
  return form === "pairs" ? say("web.stage.pairs.how") : (listingOf(game)?.summary ?? "");
}

/** @param {number} score Of a Swiss tournament, in which a draw gives a half. */
export function withHalves(score) {
  return String(score).replace(/^0?\.5$|\.5$/, "½");
}
