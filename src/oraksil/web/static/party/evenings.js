/** How a ready evening is offered. */

import { cabinet } from "../arcade.js";
import { h } from "../dom.js";
import { say } from "../words.js";

/**
 * Its name, its length, and a stripe for each round in that game's colour.
 * @param {import("../protocol.d.ts").Evening} evening
 */
export function eveningLabel({ name, minutes, playlist }) {
  const stripes = playlist.map(({ game }) => h("i", cabinet(game)));
  return [
    h("b", {}, say(`party.evening.${name}`)),
    h("small", {}, say("party.evening.length", { minutes, rounds: playlist.length })),
    h("span", { class: "stripes" }, stripes),
  ];
}
