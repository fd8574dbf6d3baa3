/** Everyone on this server, a game at a time. */

import { cabinet, games } from "../arcade.js";
import { h, quiet } from "../dom.js";
import { ask } from "../server.js";
import { gameTabs, showSheet } from "../widgets.js";
import { say } from "../words.js";

/** @param {string} game */
async function laddersOf(game) {
  const ladders = await ask("GET", `/api/ladders/${game}`);
  const tables = ladders.map(({ title, rungs }) => {
    const rows = rungs.map(({ name, value, is_you }) => {
      const place = 1 + rungs.findIndex((each) => each.value === value);
      return h(
        "li",
        { "aria-current": is_you },
        h("span", {}, place),
        h("bdi", {}, name),
        h("b", {}, value),
      );
    });
    return h(
      "section",
      { class: "card ladder", ...cabinet(game) },
      h("h2", {}, title),
      h("ol", {}, rows),
    );
  });
  return tables.length
    ? h("div", { class: "cards" }, tables)
    : h("p", { class: "empty" }, say("players.ladder-empty"));
}

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const tabs = await gameTabs(games, visit.query, laddersOf);
  showSheet(visit, say("players.ladder"), tabs, quiet(say("players.ladder-who")));
}
