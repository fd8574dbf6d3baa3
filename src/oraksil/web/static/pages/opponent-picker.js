/** Set-up's question of whom to play: a face for each opponent, and a word on the chosen one. */

import { h, quiet } from "../dom.js";
import { choices } from "../widgets.js";

/**
 * @param {import("../protocol.d.ts").Question} question
 * @param {(name: string) => unknown} choose
 */
export function opponentPicker({ label, value, about, advice, opponents = [] }, choose) {
  const offers = opponents.map(({ name, title, face, rating, is_suggested }) => ({
    value: name,
    label: [
      h("img", { src: face, alt: title, title, width: 40, height: 40 }),
      String(rating),
      ...(is_suggested ? [h("i", { class: "star", "aria-hidden": "true" }, "★")] : []),
    ],
  }));
  const chosen = opponents.find(({ name }) => name === value);
  const faces = choices(label, offers, value, choose);
  // On a small phone the card below is out of sight. A screen reader has the name from the radio.
  const caption = chosen && h("span", { "aria-hidden": "true" }, `: ${chosen.title}`);
  if (caption) faces.querySelector("legend")?.append(caption);
  return h(
    "div",
    { class: "opponents" },
    faces,
    chosen &&
      h(
        "div",
        { class: "chosen" },
        h("img", { src: chosen.face, alt: "", width: 56, height: 56 }),
        h("p", {}, h("b", {}, chosen.title), about),
      ),
    advice && quiet(advice),
  );
}
