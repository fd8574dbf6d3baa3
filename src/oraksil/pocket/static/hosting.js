/** What needs a second device needs a server. This page says how to start one. */

import { h, listItems, stack } from "/static/dom.js";
import { showSheet } from "/static/widgets.js";
import { say } from "/static/words.js";
import { sourceLink } from "./about.js";

/** @param {import("/static/router.js").Visit} visit */
export async function open(visit) {
  const steps = ["download", "python", "run", "join"].map((step) => say(`pocket.hosting.${step}`));
  const content = stack(
    h("p", { class: "standing" }, say("pocket.hosting.without")),
    h("p", {}, say("pocket.hosting.why")),
    h("ol", { class: "pocket-steps" }, listItems(steps)),
    sourceLink(),
  );
  content.classList.add("settings");
  showSheet(visit, say("pocket.hosting.title"), content);
}
