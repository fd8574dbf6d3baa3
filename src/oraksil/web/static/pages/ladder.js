/** Everyone on this server, a game at a time. */

import { cabinet, games } from "../arcade.js";
import { h } from "../dom.js";
import { ask } from "../server.js";
import { gameTabs, sheet } from "../widgets.js";
import { say } from "../words.js";

/** @param {string} game */
async function laddersOf(game) {
  /** @type {{title: string, rungs: {name: string, value: number, is_you: boolean}[]}[]} */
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
  const title = say("players.ladder");
  const who = h("p", { class: "quiet" }, say("players.ladder-who"));
  visit.show(title, sheet(title, await gameTabs(games, visit.query, laddersOf), who));
}
