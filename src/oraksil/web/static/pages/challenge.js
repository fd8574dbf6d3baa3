/** A friend's link to the very match that they have played. */

import { games, withPoster } from "../arcade.js";
import { h, stack } from "../dom.js";
import { Refusal } from "../server.js";
import { button, showSheet } from "../widgets.js";
import { say } from "../words.js";

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const code = visit.name;
  const game = games.find(({ name }) => code.toLowerCase().startsWith(`${name}-`));
  if (!game) throw new Refusal("code", say("challenge.bad-code", { code }));

  const accept = () => visit.enter("/api/challenges", { code });
  const about = h("p", {}, h("b", {}, game.title), ` · ${game.summary}`);
  const start = stack(
    h("p", {}, say("challenge.about")),
    button(say("common.start"), accept, { class: "primary start" }),
  );
  showSheet(visit, say("challenge.title"), withPoster(game.name, [about], start));
}
