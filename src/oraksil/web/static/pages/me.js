/** A player's page: their name, results, ratings and rivals. */

import { cabinet, games, picture } from "../arcade.js";
import { h, submitting, svg } from "../dom.js";
import { nickname, player, recallPlayer, rename, signIn } from "../player.js";
import { ask } from "../server.js";
import {
  attempt,
  button,
  choices,
  confirm,
  field,
  linkToCopy,
  nameInput,
  openDialog,
  sheet,
  toast,
} from "../widgets.js";
import { say } from "../words.js";

/** @import { Chapter } from "../protocol.d.ts" */

/** @param {number[]} ratings */
function ratingChart(ratings) {
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((value, place) => [
    (100 * place) / (ratings.length - 1),
    28 - (26 * (value - lowest)) / (highest - lowest || 1),
  ]);
  const label = `${say("players.rating-chart")}: ${ratings.slice(-8).join(", ")}`;
  return h(
    "figure",
    { class: "rating-chart" },
    h("div", { "aria-hidden": true }, h("small", {}, highest), h("small", {}, lowest)),
    svg(
      "svg",
      { viewBox: "0 0 100 30", preserveAspectRatio: "none", role: "img", "aria-label": label },
      svg("path", { d: `M${points.join("L")}` }),
    ),
  );
}

/** @param {Chapter} chapter */
function chapterCard({ game, results, rating, ratings, bests, rivals }) {
  /** @type {(title: string, lines: string[]) => HTMLElement | false} */
  const list = (title, lines) =>
    lines.length > 0 &&
    h(
      "div",
      {},
      h("h3", {}, say(title)),
      h(
        "ul",
        {},
        lines.map((line) => h("li", {}, line)),
      ),
    );
  const title = games.find((each) => each.name === game)?.title;
  return h(
    "section",
    { class: "card chapter stack", ...cabinet(game) },
    h("header", {}, picture(game), h("div", {}, h("h2", {}, title), h("p", {}, results))),
    rating && [h("b", {}, rating), ratingChart(ratings)],
    list("players.rivals", rivals),
    list("players.bests", bests),
  );
}

async function showPass() {
  const { link, qr } = await ask("POST", "/api/players/me/pass");
  const code = h("img", {
    class: "pass",
    src: `data:image/svg+xml,${encodeURIComponent(qr)}`,
    alt: "",
  });
  openDialog(say("players.carry"), [code, h("p", {}, say("players.carry-how")), linkToCopy(link)]);
}

/**
 * @param {string} title
 * @param {string} name
 * @param {(name: string) => Promise<unknown>} take
 */
function askName(title, name, take) {
  const input = nameInput(name);
  const save = () => attempt(() => take(input.value).then(() => dialog.close()));
  const form = h(
    "form",
    { class: "with-button", ...submitting(save) },
    field(say("players.name"), input),
    h("button", { class: "primary" }, say("web.save")),
  );
  const dialog = openDialog(title, [form]);
  input.select();
}

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  await recallPlayer();
  /** @type {{chapters: Chapter[], household: string[]}} */
  const { chapters, household } = player
    ? await ask("GET", "/api/players/me/page")
    : { chapters: [], household: [] };
  const name = player && !player.unnamed ? player.name : "";
  /** @param {string} chosen */
  const playAs = (chosen) => signIn(chosen).then(() => open(visit));
  /** @param {string} chosen */
  const changeName = (chosen) => rename(chosen).then(() => open(visit));

  async function claim() {
    if (await confirm((await ask("GET", "/api/household/claim")).message, say("players.claim"))) {
      toast((await ask("POST", "/api/household/claim")).message);
      await open(visit);
    }
  }

  const page = sheet(
    name || say("players.mine"),
    household.length > 1 &&
      choices(
        say("players.who"),
        household.map((value) => ({ value, label: value })),
        name,
        playAs,
      ),
    h(
      "div",
      { class: "row wrap" },
      name && button(say("players.rename"), () => askName(say("players.rename"), name, changeName)),
      (!name || player?.owner) &&
        button(
          say("players.new"),
          () => askName(say("players.new"), name ? "" : nickname(), playAs),
          { class: name ? "" : "primary" },
        ),
      name &&
        button(
          say(player?.owner ? "players.claim" : "players.carry"),
          player?.owner ? claim : showPass,
        ),
    ),
    chapters.length
      ? h("div", { class: "cards" }, chapters.map(chapterCard))
      : h("p", { class: "empty" }, say(name ? "players.empty" : "players.about")),
  );
  visit.show(name || say("players.mine"), page);
}
