/** The round that comes next: its title, one picture and two sentences. */

import { cabinet, picture } from "../arcade.js";
import { h } from "../dom.js";
import { formWords } from "../party/games.js";
import { dotted, say } from "../words.js";
import { titleOf } from "./words.js";

/**
 * @param {import("../protocol.d.ts").Upcoming} round
 * @param {import("./games.js").Games} games
 */
export function howToPlay(round, games) {
  const { game, Picture } = games.of(round);
  const drawing = Picture?.howToPlay(game.supplies) || picture(game.name);
  const kicker = dotted(say("web.stage.round", { number: round.number }), say("web.stage.how"));
  return h(
    "section",
    { class: "how-to-play", ...cabinet(game.name) },
    fittedDrawing(drawing),
    h(
      "div",
      {},
      h("small", {}, kicker),
      h("h2", {}, titleOf(round)),
      h("p", {}, formWords(round, "how")),
    ),
  );
}

/**
 * A game's drawing takes the width that it is given, and whatever height follows from that. This
 * shrinks one that would be too tall.
 * @param {import("../dom.js").Child} drawing
 */
export function fittedDrawing(drawing) {
  const inner = h("div", {}, drawing);
  const box = h("div", { class: "fitted-drawing" }, inner);
  const observer = new ResizeObserver(() => {
    if (!inner.offsetHeight) return;
    inner.style.setProperty("--scale", String(Math.min(1, box.clientHeight / inner.offsetHeight)));
  });
  observer.observe(box);
  observer.observe(inner);
  return box;
}
