/** What a table asks of you, or is waiting for, with the buttons that answer it. */

import { h } from "../dom.js";
import { player } from "../player.js";
import { button, confirm } from "../widgets.js";
import { say } from "../words.js";
import { minutesAndSeconds } from "./status.js";

/** @import { Child } from "../dom.js" */
/** @import { ClientMessage } from "../protocol.d.ts" */
/** @import { Session } from "./session.js" */

/**
 * @param {string} words
 * @param {...(Child | Child[])} answers
 */
function question(words, ...answers) {
  const together = h("div", { class: "answers" }, ...answers);
  return h("div", { class: "question" }, h("p", { role: "status" }, words), together);
}

/** @param {{words: string, yes: () => unknown, no: () => unknown}} asked */
export function yesOrNo({ words, yes, no }) {
  return question(
    words,
    button(say("web.no"), no),
    button(say("web.yes"), yes, { class: "primary" }),
  );
}

/**
 * A button for something that costs another player their seat or their game, so it asks first.
 * @param {Session} session
 * @param {"claim" | "go-on" | "call-off" | "seat-bot"} deed
 * @param {string[]} seats Whom it concerns.
 * @param {ClientMessage} message
 */
function confirmedButton(session, deed, seats, message) {
  const label = say(`web.table.${deed}`);
  const names = seats.map((seat) => session.nameOf(seat));
  return button(label, async () => {
    if (await confirm(say(`web.table.${deed}-question`, { names }), label)) session.send(message);
  });
}

/**
 * A take-back or a rematch that someone has asked for, if there is one.
 * @param {Session} session
 */
export function openOffer(session) {
  const { offer, seat, asked, claims, payoffs, slow } = session.state;
  if (!offer) return null;
  const words = say(`web.asks.${offer.kind}`, { name: session.nameOf(offer.by[0]) });
  const decline = () => session.send({ type: "decline" });
  if (!seat || !session.isSeated) return question(words);
  if (!offer.by.includes(seat)) {
    return yesOrNo({ words, yes: () => session.send({ type: offer.kind }), no: decline });
  }
  const names = asked.map((each) => session.nameOf(each));
  const seconds = Math.max(...Object.keys(claims).map((each) => session.secondsLeftFor(each)));
  const isRematch = Boolean(payoffs) && asked.length > 0;
  const time = isRematch && seconds > 0 && !slow && minutesAndSeconds(seconds);
  return question(
    say("web.table.asked", { names }),
    time && h("span", { class: "countdown" }, time),
    button(say("window.cancel"), decline),
    isRematch && seconds === 0 && confirmedButton(session, "go-on", asked, { type: "claim" }),
  );
}

/**
 * For someone who was not here when the others went on to another game.
 * @param {Session} session
 */
export function nextPartyOffer(session) {
  if (!session.state.next_party) return null;
  const follow = () => session.goToNextParty();
  return question(
    say("party.another.gone-on"),
    button(say("party.another.follow"), follow, { class: "primary" }),
  );
}

/**
 * A watcher says that the seat of someone who is away is theirs.
 * @param {Session} session
 */
export function openReclaim(session) {
  const { reclaiming } = session.state;
  if (!reclaiming) return null;
  const answer = (/** @type {boolean} */ yes) => () => session.send({ type: "confirm", yes });
  if (reclaiming.account === player?.id) {
    return question(say("web.table.reclaim.waiting"), button(say("window.cancel"), answer(false)));
  }
  if (!(session.isSeated || player?.owner)) return null;
  const names = { asker: reclaiming.name, name: session.nameOf(reclaiming.seat) };
  return yesOrNo({
    words: say("web.table.reclaim.asks", names),
    yes: answer(true),
    no: answer(false),
  });
}

/**
 * What the others can do about someone whose time is up.
 * @param {Session} session
 */
export function overdue(session) {
  const { awaited, state, game } = session;
  if (awaited?.seconds !== 0 || awaited.seat === state.seat) return null;
  if (!session.isSeated || state.payoffs || state.party) return null;
  const { seat } = awaited;
  const hasPlayed = !state.never_acted.includes(seat);
  const isAmongMany = Object.keys(state.seats).length > 2;
  const deed = !(hasPlayed && state.can_resign) ? "call-off" : isAmongMany ? "go-on" : "claim";
  const hasLeft = state.seats[seat]?.left;
  const words = hasLeft
    ? "web.table.left"
    : hasPlayed
      ? "web.table.overdue"
      : "web.table.never-played";
  return question(
    say(words, { name: session.nameOf(seat) }),
    !hasLeft &&
      button(say("web.table.keep-waiting"), () => session.send({ type: "wait" }), {
        class: "primary",
      }),
    game.has_bot && confirmedButton(session, "seat-bot", [seat], { type: "bot", seat }),
    confirmedButton(session, deed, [seat], { type: "claim" }),
  );
}

/**
 * Tells a watcher why they are one, and offers any seat that they could have.
 * @param {Session} session
 */
export function watching(session) {
  const { seat: own, seats, note, payoffs, is_open } = session.state;
  if (session.isSeated || session.state.party) return null;
  const sit = () => session.send({ type: "sit" });
  if (own) return question(say("web.table.you-left"), button(say("web.table.come-back"), sit));
  const away = Object.keys(seats).filter((seat) => {
    return is_open && !payoffs && seats[seat]?.present === false && !seats[seat]?.left;
  });
  const hasFreeSeat = Object.values(seats).includes(null);
  const isNoteTrue = note && !(note === "full" && hasFreeSeat);
  return question(
    isNoteTrue ? say(`server.note.${note}`) : say("web.table.watching", { name: player?.name }),
    hasFreeSeat && button(say("web.table.take-seat"), sit, { class: "primary" }),
    away.map((seat) =>
      button(say("web.table.reclaim.button", { name: session.nameOf(seat) }), () =>
        session.send({ type: "reclaim", seat }),
      ),
    ),
  );
}
