/** The buttons under a room's board: help, resigning and reactions, and the question that is open. */

import { h } from "../dom.js";
import { button, confirm, openDialog, toast } from "../widgets.js";
import { ownKey, say } from "../words.js";
import { showRoom } from "./invitation.js";
import { nextPartyOffer, openOffer, openReclaim, overdue, watching, yesOrNo } from "./questions.js";
import { showResult } from "./result.js";
import { toolButtons } from "./table.js";

/** @import { Tool } from "../game-page.js" */
/** @import { Session } from "./session.js" */

/** @typedef {import("../protocol.d.ts").React["reaction"]} Reaction */

/** @type {Reaction[]} */
const REACTIONS = ["hello", "nice", "wow", "oops", "thanks", "gg"];

/**
 * The key of what to ask first, if help costs anything. Of puzzles, only the day's challenge has a
 * rank to lose, and it has no sequel.
 * @param {Session} session
 * @param {"hint" | "undo"} help
 */
function questionBefore({ state, room }, help) {
  if (!(state.is_puzzle && state.sequel)) return !state.is_practice && `common.costs-rank.${help}`;
  return (room.practice ? !state.assisted : !state.is_practice) && "puzzles.help-question";
}

/**
 * @param {Session} session
 * @param {"hint" | "undo"} help
 */
async function takeHelp(session, help) {
  const label = say(`window.${help}`);
  const question = questionBefore(session, help);
  if (!question || (await confirm(say(question), label))) {
    const isSent = session.act(help, { isConfirmed: Boolean(question) });
    if (isSent && help === "hint") toast(say("window.hinting"));
  }
}

/** @param {Session} session */
async function resign(session) {
  // The revision is taken before asking: a shared screen may be someone else's by the time of the yes.
  const { is_puzzle, shared, seat, revision } = session.state;
  const deed = is_puzzle ? "puzzles.show" : "web.resign";
  const words = shared
    ? say("web.table.resign-for", { name: session.nameOf(seat ?? "") })
    : say(ownKey(session.game.name, `${deed}-question`));
  if (await confirm(words, say(deed))) session.socket.act("resign", revision);
}

/** @param {(reaction: Reaction) => unknown} send */
export function askForReaction(send) {
  const keys = REACTIONS.map((reaction) =>
    button(say(`server.reaction.${reaction}`), () => {
      send(reaction);
      dialog.close();
    }),
  );
  const dialog = openDialog(say("web.react"), [h("div", { class: "pairs" }, keys)]);
}

/** @param {Session} session */
function react(session) {
  askForReaction((reaction) => {
    session.send({ type: "react", reaction });
    session.room.party?.react(reaction);
  });
}

/** @param {Session} session */
function toolsOf(session) {
  const { state, game, isSeated } = session;
  const isPlaying = isSeated && !state.payoffs && !game.real_time;
  const hasCompany = !(state.alone && isSeated);
  const resigning = isPlaying &&
    state.can_resign && {
      icon: /** @type {const} */ ("flag"),
      label: say(state.is_puzzle ? "puzzles.show" : "web.resign"),
      press: () => resign(session),
    };
  /** @type {Tool | false} */
  const reacting = hasCompany && {
    icon: "smile",
    label: say("web.react"),
    press: () => react(session),
  };
  if (session.table.page.hasOnlyOwnTools) return toolButtons(session.table.page.tools());
  // A party decides what is played, and allows no help.
  if (state.party) return toolButtons([...session.table.page.tools(), resigning, reacting]);
  const takeBack = () => session.send({ type: "takeback", revision: session.state.revision });
  const undo = () => (state.alone ? takeHelp(session, "undo") : takeBack());
  /** @type {(Tool | false | null | undefined)[]} */
  const tools = [
    state.payoffs && { icon: "cup", label: say("web.result"), press: () => showResult(session) },
    state.payoffs &&
      state.sequel &&
      isSeated &&
      !state.offer && {
        icon: "again",
        label: session.againLabel,
        press: () => session.playAgain(),
        isLit: true,
      },
    isPlaying &&
      state.alone &&
      !state.is_dare &&
      game.has_bot && {
        icon: "hint",
        label: say("window.hint"),
        press: state.can_act ? () => takeHelp(session, "hint") : null,
      },
    isPlaying &&
      !(state.is_puzzle || state.is_dare) && {
        icon: "undo",
        label: say("web.undo"),
        press: state.can_undo && !state.offer ? undo : null,
      },
    ...session.table.page.tools(),
    resigning,
    reacting,
    hasCompany && { icon: "shared", label: say("web.table.room"), press: () => showRoom(session) },
  ];
  return toolButtons(tools);
}

/** @param {Session} session */
export function roomTools(session) {
  const ofGame = session.isSeated && session.table.page.question();
  const question =
    nextPartyOffer(session) ??
    openReclaim(session) ??
    overdue(session) ??
    openOffer(session) ??
    (ofGame ? yesOrNo(ofGame) : watching(session));
  // On your own turn a question takes the tools' place, so that the board stays under your finger.
  const mustAnswer = session.state.can_act && !session.game.real_time;
  return question && mustAnswer ? [question] : [question, ...toolsOf(session)];
}
