/** The buttons of a room: help, resigning and reactions, or the question that is open. */

import { h } from "../dom.js";
import { button, confirm, openDialog, toast } from "../widgets.js";
import { say } from "../words.js";
import { showResult } from "./result.js";
import { toolButtons } from "./table.js";

/** @import { Tool } from "../game-page.js" */
/** @import { Session } from "./session.js" */

/** @type {import("../protocol.d.ts").React["reaction"][]} */
const REACTIONS = ["hello", "nice", "wow", "oops", "thanks", "gg"];

/**
 * @param {string} words
 * @param {...(HTMLElement | false | undefined)} answers
 */
function question(words, ...answers) {
  const together = h("div", { class: "answers" }, answers);
  return [h("div", { class: "question", role: "alert" }, h("p", {}, words), together)];
}

/** @param {{words: string, yes: () => unknown, no: () => unknown}} asked */
function yesOrNo({ words, yes, no }) {
  return question(
    words,
    button(say("web.no"), no),
    button(say("web.yes"), yes, { class: "primary" }),
  );
}

/**
 * Disables itself when pressed. A second tap would be refused, and the toast that says so
 * would cover the news of the first tap.
 * @param {string} label
 * @param {() => unknown} press
 */
function singleUseButton(label, press) {
  const made = button(label, () => {
    made.toggleAttribute("disabled", true);
    return press();
  });
  return made;
}

/**
 * A take-back or a rematch that someone has asked for, if there is one.
 * @param {Session} session
 */
export function openOffer(session) {
  const { offer, seat } = session.state;
  if (!offer || !seat) return null;
  const decline = () => session.send({ type: "decline" });
  if (offer.by.includes(seat))
    return question(say("web.asked"), button(say("window.cancel"), decline));
  const words = say(`web.asks.${offer.kind}`, { name: session.nameOf(offer.by[0]) });
  return yesOrNo({ words, yes: () => session.send({ type: offer.kind }), no: decline });
}

/** @param {Session} session */
function overdue(session) {
  const { awaited, state, game } = session;
  if (awaited?.seconds !== 0) return null;
  const hasPlayed = !state.never_acted.includes(awaited.seat);
  return question(
    say(hasPlayed ? "web.overdue" : "web.never-played", { name: session.nameOf(awaited.seat) }),
    game.has_bot && singleUseButton(say("web.seat-bot"), () => session.send({ type: "bot" })),
    (state.can_resign || !hasPlayed) &&
      singleUseButton(say(hasPlayed ? "web.claim" : "web.call-off"), () =>
        session.send({ type: "claim" }),
      ),
  );
}

/**
 * @param {Session} session
 * @param {"hint" | "undo"} help
 */
async function takeHelp(session, help) {
  const label = say(`window.${help}`);
  if (session.state.is_practice || (await confirm(say(`common.costs-rank.${help}`), label))) {
    if (session.act(help) && help === "hint") toast(say("window.hinting"));
  }
}

/** @param {Session} session */
async function resign(session) {
  const deed = session.state.is_puzzle ? "puzzles.show" : "web.resign";
  if (await confirm(say(`${deed}-question`), say(deed))) {
    session.socket.act("resign", session.state.revision);
  }
}

/** @param {Session} session */
function react(session) {
  const keys = REACTIONS.map((reaction) =>
    button(say(`server.reaction.${reaction}`), () => {
      session.send({ type: "react", reaction });
      dialog.close();
    }),
  );
  const dialog = openDialog(say("web.react"), [h("div", { class: "pairs" }, keys)]);
}

/** @param {Session} session */
export function roomTools(session) {
  const { state, game } = session;
  const isPlaying = state.seat !== null && !state.payoffs && !game.real_time;
  const undo = () => (state.alone ? takeHelp(session, "undo") : session.send({ type: "takeback" }));
  /** @type {(Tool | false | null | undefined)[]} */
  const tools = [
    state.payoffs && { icon: "cup", label: say("web.result"), press: () => showResult(session) },
    state.payoffs &&
      state.sequel &&
      state.seat !== null && {
        icon: "again",
        label: session.againLabel,
        press: () => session.send({ type: "rematch" }),
        isLit: true,
      },
    isPlaying &&
      state.alone &&
      game.has_bot && {
        icon: "hint",
        label: say("window.hint"),
        press: state.can_act ? () => takeHelp(session, "hint") : null,
      },
    isPlaying &&
      !state.is_puzzle && {
        icon: "undo",
        label: say("web.undo"),
        press: state.can_undo ? undo : null,
      },
    ...session.table.page.tools(),
    isPlaying &&
      state.can_resign && {
        icon: "flag",
        label: say(state.is_puzzle ? "puzzles.show" : "web.resign"),
        press: () => resign(session),
      },
    state.seat !== null &&
      !state.alone && { icon: "smile", label: say("web.react"), press: () => react(session) },
  ];
  const asked = session.table.page.question();
  return openOffer(session) ?? overdue(session) ?? (asked ? yesOrNo(asked) : toolButtons(tools));
}
