/** The dares that a player has sent, and how their friends did. */

import { cabinet, listingOf, picture } from "../arcade.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { player } from "../player.js";
import { ask } from "../server.js";
import { button } from "../widgets.js";
import { say } from "../words.js";

const MOST_ANSWERS = 2;

/**
 * A list for Home, or null while nobody has answered a dare of this player's.
 * @param {import("../router.js").Visit} visit
 */
export async function daresOf(visit) {
  const dares = player ? await ask("GET", "/api/challenges") : [];
  if (dares.length === 0) return null;
  const entries = dares.map(({ code, game, answers }) => {
    const count = answers.length - MOST_ANSWERS;
    const words = h(
      "span",
      {},
      h("b", {}, listingOf(game)?.title),
      answers.slice(0, MOST_ANSWERS).map((answer) => h("small", {}, answer)),
      count > 0 && h("small", {}, say("challenge.more", { count })),
    );
    const show = () => visit.go(`/c/${code}`);
    return h("li", {}, button([picture(game), words, icon("right")], show, cabinet(game)));
  });
  const heading = h("h3", {}, say("challenge.yours"));
  return h("div", { class: "dares" }, heading, h("ul", { class: "unfinished" }, entries));
}
