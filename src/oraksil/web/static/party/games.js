/** The games of a party's rounds: their names, and their code, which is fetched once and early. */

import { listingOf, loadGame } from "../arcade.js";
import { loadPage } from "../table/table.js";
import { knows, say } from "../words.js";
import { loadLivePicture } from "./live-picture.js";

/** @typedef {{game: string, form: string}} GameAndForm */

/**
 * A load that fails is tried again the next time that it is asked for.
 * @template Loaded
 * @param {(game: string) => Promise<Loaded>} load
 * @returns {(game: string) => Promise<Loaded>}
 */
function oncePerGame(load) {
  const loads = new Map();
  return (game) => {
    if (!loads.has(game)) {
      loads.set(game, load(game));
      loads.get(game).catch(() => loads.delete(game));
    }
    return loads.get(game);
  };
}

const gameWithWords = oncePerGame(loadGame);

/** All that a phone needs to explain a game, to play it and to show its answer. */
export const loadGameParts = oncePerGame(async (name) => {
  const game = await gameWithWords(name);
  const [Page, Picture] = await Promise.all([loadPage(game), loadLivePicture(name)]);
  return { game, Page, Picture };
});

/** @typedef {Awaited<ReturnType<typeof loadGameParts>>} GameParts */

/** @param {{game: string}[]} rounds */
export function loadWordsOf(rounds) {
  return Promise.all(rounds.map(({ game }) => gameWithWords(game)));
}

/** @param {GameAndForm} round */
export function gameTitle({ game }) {
  return listingOf(game)?.title ?? game;
}

/**
 * Empty until the game's words are loaded. A game need not have words of its own for `pairs`.
 * @param {GameAndForm} round
 * @param {"title" | "how"} part
 */
export function formWords({ game, form }, part) {
  const key = [`${game}.party.${form}.${part}`, `party.${form}.${part}`].find(knows);
  return key ? say(key) : "";
}
