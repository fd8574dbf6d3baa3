/** Totals, rankings and charts, a game at a time. */

import { cabinet, games, loadGame } from "../arcade.js";
import { h, quiet } from "../dom.js";
import { addressOf } from "../edition.js";
import { ownName, player } from "../player.js";
import { ask } from "../server.js";
import { gameTabs, showSheet } from "../widgets.js";
import { say } from "../words.js";
import { playerBar } from "./switching.js";

/** @import { Category } from "../protocol.d.ts" */

/** @param {Category["chart"]} chart */
function barChart({ title, bars }) {
  const most = Math.max(1, ...Object.values(bars));
  const rows = Object.entries(bars).map(([label, value]) =>
    h(
      "li",
      {},
      h("span", {}, label),
      h("b", { "--share": value / most }, value.toLocaleString("en")),
    ),
  );
  return (
    rows.length > 0 &&
    h(
      "figure",
      {},
      h("figcaption", {}, say(title)),
      h("ul", { class: title.key.endsWith("recent") ? "bars in-time" : "bars" }, rows),
    )
  );
}

/**
 * @param {string} game
 * @param {Category["ranking"]} ranking
 */
function rankingTable(game, ranking) {
  if (!ranking.length) return quiet(say("records.none-ranked"));
  const headings = ["records.rank", `${game}.score`, "records.date"].map((key) =>
    h("th", {}, say(key)),
  );
  const rows = ranking.map(({ score, name, date }, index) =>
    h(
      "tr",
      {},
      h("td", {}, index + 1),
      h("td", {}, h("b", {}, score.toLocaleString("en")), name && ` ${name}`),
      h("td", {}, date),
    ),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows));
}

/** @param {string} game */
async function recordsOf(game) {
  const [records] = await Promise.all([
    player && ask("GET", `/api/records/${game}`),
    loadGame(game),
  ]);
  if (!records?.categories.length) {
    const start = h("a", { class: "button primary", href: `/play/${game}` }, say("common.start"));
    return h(
      "div",
      { class: "empty stack", ...cabinet(game) },
      h("p", {}, say("records.none")),
      start,
    );
  }
  const totals = Object.entries(records.totals).map(([name, value]) =>
    h(
      "div",
      {},
      h("dt", {}, say(`window.records.${name}`)),
      h("dd", {}, value.toLocaleString("en")),
    ),
  );
  const categories = records.categories
    .toSorted((a, b) => Number(b.is_latest) - Number(a.is_latest))
    .map(({ title, chart, ranking }) =>
      h(
        "section",
        { class: "card category" },
        h("h2", {}, title),
        rankingTable(game, ranking),
        barChart(chart),
      ),
    );
  return h(
    "div",
    { class: "stack", ...cabinet(game) },
    h("dl", { class: "totals card" }, totals),
    categories,
  );
}

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const who = await playerBar(() => open(visit));
  const tabs = await gameTabs(games, new URLSearchParams(addressOf().search), recordsOf);
  const whose = player?.owner && !ownName() && quiet(say("records.of-everyone"));
  showSheet(visit, say("common.records"), who, whose, tabs);
}
