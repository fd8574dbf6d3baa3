/** Picking puzzles by theme, with how the player does in each. */

import { cabinet, loadGame } from "../arcade.js";
import { h, quiet } from "../dom.js";
import { ask } from "../server.js";
import { loadStyles } from "../styles.js";
import { button, showSheet } from "../widgets.js";
import { say } from "../words.js";

/**
 * @param {import("../protocol.d.ts").PuzzleTheme} theme
 * @param {() => unknown} pick
 */
function card({ title, about, tried, solved, summary }, pick) {
  const bar = h("i", { class: tried ? "share tried" : "share", "--share": solved / (tried || 1) });
  const parts = [h("b", {}, title), h("span", {}, about), bar, h("small", {}, summary)];
  return h("li", {}, button(parts, pick));
}

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const [game, { progress, themes }] = await Promise.all([
    loadGame(visit.name),
    ask("GET", `/api/puzzles/${visit.name}/themes`),
    loadStyles("/static/pages/puzzle-themes.css"),
  ]);
  const solve = (query = "") => visit.enter(`/api/puzzles/${game.name}${query}`);
  const cards = themes.map((theme) => card(theme, () => solve(`?theme=${theme.name}`)));
  showSheet(
    visit,
    say("puzzles.themes.title"),
    h(
      "div",
      { class: "puzzle-themes stack", ...cabinet(game.name) },
      quiet(progress ?? say("puzzles.themes.about")),
      button(say("puzzles.themes.any"), () => solve(), { class: "primary" }),
      h("ul", {}, cards),
    ),
  );
}
