/** A player's page: their name, results, ratings and rivals. */

import { gameCard } from "../arcade.js";
import { h, listItems } from "../dom.js";
import { finishedParties, ownParties } from "../party/listings.js";
import { eraseGuest, ownName, player, recallPlayer } from "../player.js";
import { ask } from "../server.js";
import { linkToShare } from "../sharing.js";
import { button, confirm, linkButton, openDialog, showSheet, toast } from "../widgets.js";
import { say } from "../words.js";
import { improvementSection } from "./improvement.js";
import { lineChart } from "./line-chart.js";
import { askNewPlayer, askToRename, playerBar } from "./switching.js";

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
    rating && [h("b", {}, rating), lineChart(say("players.rating-chart"), ratings)],
    titledList("players.rivals", rivals),
    titledList("players.bests", bests),
  );
}

async function showPass() {
  const { link } = await ask("POST", "/api/players/me/pass");
  const [picture, box] = linkToShare(link, { withQrCode: true });
  openDialog(say("players.carry"), [picture, h("p", {}, say("players.carry-how")), box]);
}

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  await recallPlayer();
  const refresh = () => open(visit);
  const who = await playerBar(refresh);
  const chapters = player ? (await ask("GET", "/api/players/me/page")).chapters : [];
  const improvement = player && (await improvementSection());
  const parties = finishedParties((await ownParties()).filter(({ place }) => place));
  const name = ownName();

  async function erase() {
    if (await confirm(say("players.erase-question", { name }), say("players.erase"))) {
      toast(await eraseGuest());
      await refresh();
    }
  }

  async function claim() {
    if (await confirm((await ask("GET", "/api/household/claim")).message, say("players.claim"))) {
      toast((await ask("POST", "/api/household/claim")).message);
      await open(visit);
    }
  }

  const keys = player?.owner
    ? [button(say("players.claim"), claim), linkButton(say("players.merge-or-remove"), "/guests")]
    : [button(say("players.carry"), showPass)];
  showSheet(
    visit,
    name || say("players.mine"),
    who,
    h(
      "div",
      { class: "row wrap" },
      name
        ? [button(say("players.rename"), () => askToRename(refresh)), ...keys]
        : button(say("players.new"), () => askNewPlayer(refresh), { class: "primary" }),
    ),
    improvement,
    parties,
    chapters.length
      ? [
          h("h2", {}, say("practice.page.results")),
          h("div", { class: "cards" }, chapters.map(chapterCard)),
        ]
      : !parties && h("p", { class: "empty" }, say(name ? "players.empty" : "players.about")),
    player && !player.owner && button(say("players.erase"), erase, { class: "erase-me" }),
  );
}
