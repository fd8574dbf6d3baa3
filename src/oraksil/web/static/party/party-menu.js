/** What a phone can open at any moment of a party: the standings, the way in and the way out. */

import { fill, h, row, stack } from "../dom.js";
import { icon } from "../icons.js";
import { waysIn } from "../table/invitation.js";
import { button, confirm, linkButton, openDialog } from "../widgets.js";
import { say } from "../words.js";
import { howToPlay } from "./cards.js";
import { formWords } from "./games.js";
import { openHostPanel, takeOverButton } from "./host-panel.js";
import { standings, swissTable } from "./rankings.js";

/** @import { Phone } from "./phone.js" */

/** @param {{code: string, link: string}} party */
export function invitation(party) {
  const { picture, words } = waysIn(party);
  // In a tab of its own, so that a host who plays stays at the party.
  const stage = h(
    "a",
    { class: "button", href: `/stage/${party.code}`, target: "_blank" },
    icon("screen"),
    say("party.open-stage"),
  );
  const [how, code, link] = words;
  return h("section", { class: "card party-invitation" }, picture, stack(code, how), link, stage);
}

/** @param {Phone} phone */
async function askToLeave(phone) {
  const { phase, is_host } = phone.state();
  const warning = say(phase === "round" ? "party.leave.in-round" : "party.leave.question", {
    code: phone.party.code,
  });
  const question = is_host ? `${warning} ${say("party.leave.as-host")}` : warning;
  if (await confirm(question, say("party.leave.button"))) phone.leave();
}

/** @param {Phone} phone */
export function openMenu(phone) {
  const { phase, round, upcoming } = phone.state();
  const explained = phase === "round" ? round : upcoming[0];
  const [forHost, lists] = [stack(), stack()];
  const explain = () =>
    explained &&
    openDialog(formWords(explained, "title"), [howToPlay(explained, phone.partsOf(explained))]);
  const invite = () => openDialog(say("party.invite"), [invitation(phone.party)]);
  const wayOut =
    phone.plays && phase !== "podium"
      ? button(say("party.leave.button"), () => askToLeave(phone), { class: "drastic" })
      : linkButton(say("web.home"), "/");
  const dialog = openDialog(say("party.title"), [
    forHost,
    row(
      explained && button(say("party.how-to-play"), explain),
      button(say("party.invite"), invite),
    ),
    wayOut,
    lists,
  ]);

  function openControls() {
    dialog.close();
    openHostPanel(phone);
  }

  function draw() {
    const state = phone.state();
    const controls = button(say("party.host.title"), openControls, { class: "primary" });
    fill(forHost, state.is_host ? controls : takeOverButton(phone));
    if (state.round && phone.partsOf(state.round)) fill(lists, standings(state), swissTable(state));
  }

  document.addEventListener("party-changed", draw, { signal: phone.signal });
  dialog.addEventListener("close", () => document.removeEventListener("party-changed", draw));
  draw();
}
