/** A friend's link to the very match that they have played. */

import { cabinet, games, picture } from "../arcade.js";
import { h } from "../dom.js";
import { signIn } from "../player.js";
import { Refusal } from "../server.js";
import { button, sheet } from "../widgets.js";
import { say } from "../words.js";

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const code = visit.name;
  const game = games.find(({ name }) => code.toLowerCase().startsWith(`${name}-`));
  if (!game) throw new Refusal("code", say("challenge.bad-code", { code }));

  async function accept() {
    await signIn();
    await visit.enter("/api/challenges", { code });
  }

  const poster = h(
    "div",
    { class: "poster" },
    picture(game.name),
    h("p", {}, h("b", {}, game.title), ` · ${game.summary}`),
  );
  const start = h(
    "div",
    { class: "stack" },
    h("p", {}, say("challenge.about")),
    button(say("common.start"), accept, { class: "primary start" }),
  );
  visit.show(
    say("challenge.title"),
    sheet(
      say("challenge.title"),
      h("div", { class: "set-up", ...cabinet(game.name) }, poster, start),
    ),
  );
}
