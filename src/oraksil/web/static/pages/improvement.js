/** The part of a player's page that tells whether they are improving. */

import { gameCard } from "../arcade.js";
import { fill, h, quiet } from "../dom.js";
import { ask } from "../server.js";
import { loadStyles } from "../styles.js";
import { attempt, linkButton } from "../widgets.js";
import { learn, say } from "../words.js";
import { lineChart } from "./line-chart.js";

/** @import { GameProgress, Improvement, Measure, ThemeScore } from "../protocol.d.ts" */

/** @param {Measure} measure */
function measureBlock({ title, values, detail, is_improving, verdict }) {
  const badge = h("span", { class: is_improving ? "badge rising" : "badge" }, verdict);
  return h(
    "div",
    { class: "measure" },
    h("div", {}, h("b", {}, title), badge),
    values.length > 1 && lineChart(title, values),
    quiet(detail),
  );
}

/** @param {ThemeScore} theme */
function themeRow({ title, solved, tried }) {
  const bar = h("i", { "--share": solved / tried });
  return h("li", {}, h("span", {}, title), bar, h("small", {}, `${solved}/${tried}`));
}

/** @param {GameProgress} progress */
function progressCard({ game, measures, themes }) {
  const list = h("ul", { class: "theme-scores" }, themes.map(themeRow));
  return gameCard(
    game,
    "",
    measures.map(measureBlock),
    themes.length > 0 && h("div", {}, h("h3", {}, say("practice.page.themes")), list),
  );
}

/** @param {Improvement} seen */
function contents({ days, games }) {
  return [
    h("h2", {}, say("practice.page.title")),
    days && h("p", {}, days),
    games.length > 0 && h("div", { class: "cards" }, games.map(progressCard)),
    quiet(say(games.length ? "practice.page.about" : "practice.page.empty")),
    !games.length && linkButton(say("practice.title"), "/practice"),
  ];
}

/** It is drawn at once, and again when the server has graded the latest matches. */
export async function improvementSection() {
  const [seen] = await Promise.all([
    ask("GET", "/api/players/me/improvement"),
    loadStyles("/static/pages/practice.css"),
  ]);
  learn(seen.words);
  const section = h("section", { class: "stack improvement" }, contents(seen));
  if (seen.has_ungraded) {
    attempt(async () => fill(section, contents(await ask("POST", "/api/players/me/improvement"))));
  }
  return section;
}
