/** What a round is called. Call `loadGame` first, which brings the game's words. */

import { formWords, gameTitle } from "../party/games.js";
import { say } from "../words.js";

/** @typedef {import("../party/games.js").GameAndForm} Form */

/** @param {Form} round */
export function titleOf(round) {
  const game = gameTitle(round);
  if (round.form === "pairs") return say("web.stage.pairs.title", { game });
  return formWords(round, "title") || game;
}
