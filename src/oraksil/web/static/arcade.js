/** The games of this server. */

import { h } from "./dom.js";
import { ask } from "./server.js";
import { learn } from "./words.js";

/** @import { GameInfo, Listing } from "./protocol.d.ts" */
/** @typedef {Listing & GameInfo} Game */

const CABINET_COLOURS = 6;

/** @type {Listing[]} */
export let games = [];
export let isForThisMachineOnly = false;

export async function loadArcade() {
  const arcade = await ask("GET", "/api/arcade");
  document.documentElement.lang = arcade.language;
  learn(arcade.words);
  games = arcade.games;
  isForThisMachineOnly = ["127.0.0.1", "localhost", "[::1]"].includes(
    new URL(arcade.link).hostname,
  );
}

/**
 * @param {string} name
 * @returns {Promise<Game>}
 */
export async function loadGame(name) {
  const game = await ask("GET", `/api/games/${name}`);
  learn(game.words);
  return { .../** @type {Listing} */ (games.find((each) => each.name === name)), ...game };
}

/**
 * The attribute that paints an element in a game's colour.
 * @param {string} name
 */
export function cabinet(name) {
  const place = Math.max(
    0,
    games.findIndex((game) => game.name === name),
  );
  return { "--accent": `var(--cabinet-${place % CABINET_COLOURS})` };
}

/** @param {string} name */
export function picture(name) {
  const hasPage = games.find((game) => game.name === name)?.has_page;
  const src = hasPage ? `/games/${name}/card.svg` : "/static/icon.svg";
  return h("img", { class: "picture", src, alt: "" });
}
