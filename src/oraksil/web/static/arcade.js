/** The games of this server. */

import { h } from "./dom.js";
import { ask } from "./server.js";
import { learn } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { GameInfo, Listing, TrainingLink } from "./protocol.d.ts" */
/** @typedef {Listing & GameInfo} Game */

const CABINET_COLOURS = 6;

/** @type {Listing[]} */
export let games = [];
/** @type {TrainingLink[]} */
export let trainings = [];
/** Where friends reach this server. */
export let guestsLink = "";

export async function loadArcade() {
  const arcade = await ask("GET", "/api/arcade");
  document.documentElement.lang = arcade.language;
  learn(arcade.words);
  ({ games, trainings } = arcade);
  // A message may name any game, also one whose own words this page has not loaded.
  learn(Object.fromEntries(games.map(({ name, title }) => [`${name}.title`, title])));
  guestsLink = arcade.link;
}

/** Only once the owner has agreed, knowing that it is not encrypted. */
export async function openToNetwork() {
  guestsLink = (await ask("POST", "/api/network", { unencrypted: true })).link;
}

/** @param {string} name */
export function listingOf(name) {
  return games.find((game) => game.name === name);
}

/**
 * @param {string} name
 * @returns {Promise<Game>}
 */
export async function loadGame(name) {
  const game = await ask("GET", `/api/games/${name}`);
  learn(game.words);
  return { .../** @type {Listing} */ (listingOf(name)), ...game };
}

/**
 * The attribute that paints an element in a game's colour.
 * @param {string} name
 */
export function cabinet(name) {
  const place = games.findIndex((game) => game.name === name);
  return { "--accent": `var(--cabinet-${Math.max(0, place) % CABINET_COLOURS})` };
}

/** @param {string} name */
export function picture(name) {
  const src = listingOf(name)?.has_page ? `/games/${name}/card.svg` : "/static/icon.svg";
  return h("img", { class: "picture", src, alt: "" });
}

/**
 * A card headed by a game's picture and title.
 * @param {string} name
 * @param {string} subtitle
 * @param {...(Child | Child[])} content
 */
export function gameCard(name, subtitle, ...content) {
  const titles = h("div", {}, h("h2", {}, listingOf(name)?.title), h("p", {}, subtitle));
  const header = h("header", {}, picture(name), titles);
  return h("section", { class: "card chapter stack", ...cabinet(name) }, header, ...content);
}

/**
 * A game's poster, with the controls that start the game beside it.
 * @param {string} name
 * @param {Child[]} caption
 * @param {Child} controls
 */
export function withPoster(name, caption, controls) {
  const poster = h("div", { class: "poster" }, picture(name), caption);
  return h("div", { class: "set-up", ...cabinet(name) }, poster, controls);
}
