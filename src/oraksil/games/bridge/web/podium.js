/** The result of a race: everyone's score, and the sum that it came from. */

import { h, quiet } from "/static/dom.js";
import { nameOf } from "/static/table/table.js";
import { say } from "/static/words.js";
import { cellPicture } from "./art.js";

/** @import { Moment } from "/static/game-page.js" */
/** @import { Scene, View } from "./page.js" */

/**
 * The players, best first. Equal scores share a rank.
 * @param {View} view
 */
export function ranking({ players, resigned = [] }) {
  const seats = players.map((player, index) => ({
    ...player,
    seat: index + 1,
    isOut: resigned.includes(index + 1),
  }));
  seats.sort(
    (a, b) =>
      Number(a.isOut) - Number(b.isOut) || b.score - a.score || (a.place ?? 9) - (b.place ?? 9),
  );
  return seats.map((each) => ({
    ...each,
    rank: 1 + seats.findIndex(({ score, isOut }) => score === each.score && isOut === each.isOut),
  }));
}

/**
 * @param {Moment<View, Scene>} moment
 * @param {{token: (seat: number) => HTMLElement, note: string, most?: number}} how With `most`, only
 *   so many of the best are listed, and one's own seat, each with their rank.
 */
export function podium(moment, { token, note, most }) {
  const seats = ranking(moment.view).filter(
    ({ seat }, index) => !most || index < most || `${seat}` === moment.seat,
  );
  const rows = seats.map(({ seat, rank, score, tools, place, isOut }) => {
    const standing = say(place ? `bridge.place.${place}` : "bridge.window.no-place");
    const sum = say("bridge.web.sum", { standing, ...moment.scene.sums[seat - 1] });
    const kept = Object.entries(tools).map(
      ([kind, count]) =>
        count > 0 && h("span", {}, cellPicture(kind, say(`bridge.tool.${kind}`)), `×${count}`),
    );
    return h(
      "li",
      {},
      most && h("strong", {}, rank),
      token(seat),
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
  return h("div", { class: "podium" }, h("ol", {}, rows), quiet(note));
}
