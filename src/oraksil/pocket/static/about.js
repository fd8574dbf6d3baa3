/** Where the data is, how to keep it and move it, and the site's licences and source. */

import { h } from "/static/dom.js";
import { backupButton } from "/static/pages/backup.js";
import { linkButton, showSheet } from "/static/widgets.js";
import { say } from "/static/words.js";
import { fileUrl } from "./origin.js";

export function sourceLink() {
  const link = { class: "button", href: fileUrl("/source.zip"), download: "oraksil.zip" };
  return h("a", link, say("pocket.about.source"));
}

/** @param {import("/static/router.js").Visit} visit */
export async function open(visit) {
  const part = (/** @type {string} */ name) => [
    h("h2", {}, say(`pocket.about.${name}.title`)),
    h("p", {}, say(`pocket.about.${name}.text`)),
  ];
  const licences = { class: "button", href: fileUrl("/licences.txt"), target: "_blank" };
  const content = h(
    "div",
    { class: "stack settings" },
    part("data"),
    backupButton(),
    linkButton(say("pocket.about.import"), "/library"),
    part("install"),
    part("free"),
    h("a", licences, say("pocket.about.licences")),
    sourceLink(),
  );
  showSheet(visit, say("pocket.about.title"), content);
}
