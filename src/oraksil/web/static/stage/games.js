/** The games of a party, each fetched once, with the pictures that they draw for the stage. */

import { loadGame } from "../arcade.js";
import { loadLivePicture, loadStageStyles } from "../party/live-picture.js";
import { loadPage } from "../table/table.js";

/** @import { Game } from "../arcade.js" */
/** @import { GamePage } from "../game-page.js" */
/** @import { LivePicture } from "../party/live-picture.js" */
/** @import { Form } from "./words.js" */

/** @typedef {{game: Game, Picture?: typeof LivePicture | null, Page?: typeof GamePage}} Loaded */

export class Games {
  /** @type {Map<string, Loaded>} */
  #loaded = new Map();

  /** @param {Form[]} rounds */
  async load(rounds) {
    const missing = new Map(rounds.map((round) => [keyOf(round), round]));
    for (const key of this.#loaded.keys()) missing.delete(key);
    await Promise.all(
      [...missing].map(async ([key, round]) => this.#loaded.set(key, await fetchForm(round))),
    );
  }

  /** @param {Form} round One that has been loaded. */
  of(round) {
    return /** @type {Loaded} */ (this.#loaded.get(keyOf(round)));
  }
}

/** @param {Form} round */
export function keyOf({ game, form }) {
  return `${game} ${form}`;
}

/**
 * @param {Form} round
 * @returns {Promise<Loaded>}
 */
async function fetchForm(round) {
  const game = await loadGame(round.game);
  if (round.form !== "pairs") return { game, Picture: await loadLivePicture(game.name) };
  const [Page] = await Promise.all([loadPage(game), loadStageStyles(game.name)]);
  return { game, Page };
}
