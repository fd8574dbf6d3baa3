/** Getting into a room or a party by its code, or by its pasted link. */

import { h } from "../dom.js";
import { form } from "../widgets.js";
import { say } from "../words.js";

/** @param {import("../router.js").Visit} visit */
export function joinForm(visit) {
  const input = h("input", {
    placeholder: say("web.code"),
    "aria-label": say("web.code"),
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  });
  function join() {
    const challenge = input.value.match(/[a-z]+(-\w{5}){4}/i);
    if (challenge) return visit.go(`/c/${challenge[0]}`);
    const typed = input.value.split(/\/(?:r|p|stage)\//i).at(-1) ?? "";
    visit.go(`/r/${encodeURIComponent(typed.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase() || "-")}`);
  }
  return form("with-button join", join, input, h("button", { class: "primary" }, say("web.join")));
}
