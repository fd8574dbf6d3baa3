/** A player's page: their name, results, ratings and rivals. */

import { gameCard } from "../arcade.js";
import { h, listItems, svg } from "../dom.js";
import { nickname, player, recallPlayer, rename, signIn } from "../player.js";
import { ask } from "../server.js";
import {
  button,
  choices,
  confirm,
  field,
  form,
  linkToCopy,
  nameInput,
  openDialog,
  showSheet,
  toast,
} from "../widgets.js";
import { say } from "../words.js";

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

/**
 * @param {string} title
 * @param {string[]} lines
 */
function titledList(title, lines) {
  return lines.length > 0 && h("div", {}, h("h3", {}, say(title)), h("ul", {}, listItems(lines)));
}

/** @param {import("../protocol.d.ts").Chapter} chapter */
function chapterCard({ game, results, rating, ratings, bests, rivals }) {
  return gameCard(
    game,
    results,
    rating && [h("b", {}, rating), ratingChart(ratings)],
    titledList("players.rivals", rivals),
    titledList("players.bests", bests),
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
  const save = () => take(input.value).then(() => dialog.close());
  const saveButton = h("button", { class: "primary" }, say("web.save"));
  const dialog = openDialog(title, [
    form("with-button", save, field(say("players.name"), input), saveButton),
  ]);
  input.select();
}

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  await recallPlayer();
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

  const members = household.map((value) => ({ value, label: value }));
  const askNewName = () => askName(say("players.new"), name ? "" : nickname(), playAs);
  showSheet(
    visit,
    name || say("players.mine"),
    members.length > 1 && choices(say("players.who"), members, name, playAs),
    h(
      "div",
      { class: "row wrap" },
      name && button(say("players.rename"), () => askName(say("players.rename"), name, changeName)),
      (!name || player?.owner) &&
        button(say("players.new"), askNewName, { class: name ? "" : "primary" }),
      name &&
        (player?.owner
          ? button(say("players.claim"), claim)
          : button(say("players.carry"), showPass)),
    ),
    chapters.length
      ? h("div", { class: "cards" }, chapters.map(chapterCard))
      : h("p", { class: "empty" }, say(name ? "players.empty" : "players.about")),
  );
}
