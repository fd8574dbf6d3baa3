/** The result of a race: everyone's score, and the sum that it came from. */

import { h, quiet } from "/static/dom.js";
import { nameOf } from "/static/table/table.js";
import { say } from "/static/words.js";
import { cellPicture } from "./art.js";

/** @import { Moment } from "/static/game-page.js" */
/** @import { Scene, View } from "./page.js" */

/** @param {Moment<View, Scene>} moment */
export function podium(moment) {
  const { players, resigned = [] } = moment.view;
  const seats = players.map((player, index) => ({
    ...player,
    seat: index + 1,
    isOut: resigned.includes(index + 1),
  }));
  seats.sort(
    (a, b) =>
      Number(a.isOut) - Number(b.isOut) || b.score - a.score || (a.place ?? 9) - (b.place ?? 9),
  );
  const rows = seats.map(({ seat, score, tools, place, isOut }) => {
    const standing = say(place ? `bridge.place.${place}` : "bridge.window.no-place");
    const sum = say("bridge.web.sum", { standing, ...moment.scene.sums[seat - 1] });
    const kept = Object.entries(tools).map(
      ([kind, count]) =>
        count > 0 && h("span", {}, cellPicture(kind, say(`bridge.tool.${kind}`)), `×${count}`),
    );
    return h(
      "li",
      {},
      h("span", { class: `token seat-${seat}` }),
      h(
        "div",
        {},
        h("bdi", {}, nameOf("bridge", moment, `${seat}`)),
        isOut
          ? h("small", {}, say("bridge.panel.resigned"))
          : h("small", {}, sum, h("span", {}, kept)),
      ),
      h("b", {}, isOut ? "–" : score),
    );
  });
  return h("div", { class: "podium" }, h("ol", {}, rows), quiet(say("bridge.web.places-pay")));
}
