/** A dare: the score to beat and one's own first try, or for its sender, who has answered. */

import { listingOf, withPoster } from "../arcade.js";
import { h, quiet, stack } from "../dom.js";
import { nickname, player, signIn } from "../player.js";
import { ask } from "../server.js";
import { dailyReport, linkToShare } from "../sharing.js";
import { button, field, nameInput, showSheet } from "../widgets.js";
import { say } from "../words.js";

/** @param {import("../protocol.d.ts").DareInfo} dare */
function results({ state, first_result, reply, answers, link }) {
  if (state === "own") {
    const lines = answers.map((answer) => h("li", { class: "card chapter" }, answer));
    return [h("ul", { class: "stack" }, lines), quiet(say("challenge.how")), ...linkToShare(link)];
  }
  if (!first_result) return [];
  if (!reply) return [h("p", { class: "standing chapter" }, first_result)];
  const [standing, box, copy] = dailyReport({ beside_par: first_result, to_paste: reply });
  return [standing, quiet(say("challenge.send-back")), box, copy];
}

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const dare = await ask("GET", `/api/challenges/${visit.name}`);
  const game = listingOf(dare.game);
  // The sender is shown who answered, so a newcomer says who they are.
  const name = !player && nameInput(nickname());
  async function accept() {
    if (name) await signIn(name.value);
    await visit.enter("/api/challenges", { code: dare.code });
  }
  const isPractice = dare.state === "own" || dare.state === "done";
  const firstTry = dare.state === "new" ? "common.start" : "daily.play.begun";
  const about = h("p", {}, h("b", {}, game?.title), ` · ${game?.summary}`);
  const controls = stack(
    h("h2", {}, dare.heading),
    results(dare),
    h("p", {}, dare.advice),
    player && !player.unnamed && quiet(say("challenge.playing-as", { name: player.name })),
    name && field(say("web.your-name"), name),
    isPractice
      ? button(say("daily.play.done"), accept)
      : button(say(firstTry), accept, { class: "primary start" }),
  );
  controls.style.overflowWrap = "anywhere"; // A name may be one long word.
  const title = say(dare.state === "own" ? "challenge.own-title" : "challenge.title");
  showSheet(visit, title, withPoster(dare.game, [about], controls));
}
