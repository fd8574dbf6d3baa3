/** How friends get into a room, and how its seats are filled, freed and given up. */

import { fill, h, row, stack } from "../dom.js";
import { pause } from "../server.js";
import { linkToShare } from "../sharing.js";
import { DOUBLE_TAP_MILLISECONDS } from "../taps.js";
import { button, confirm, openDialog } from "../widgets.js";
import { say } from "../words.js";
import { openReclaim, watching } from "./questions.js";

/** @import { Session } from "./session.js" */

/** @param {{code: string, link: string}} place A room or a party. */
export function waysIn({ code, link }) {
  const [picture, box] = linkToShare(link, { withQrCode: true });
  const spaced = h("p", { class: "code" }, `${code.slice(0, 3)} ${code.slice(3)}`);
  return { picture, words: [h("p", { class: "how" }, say("web.how-to-join")), spaced, box] };
}

/**
 * Before the first action, whoever is in charge can free any seat but their own.
 * @param {Session} session
 */
function seatsToFree(session) {
  const { seats, seat: own, is_maker, has_begun } = session.state;
  const taken = Object.keys(seats).filter((seat) => seats[seat] && seat !== own);
  return (is_maker && !has_begun ? taken : []).map((seat) => {
    const name = session.nameOf(seat);
    async function free() {
      if (await confirm(say("web.table.free-question", { name }), say("web.table.free"))) {
        session.send({ type: "remove", seat });
      }
    }
    const label = say("web.table.free-seat-of", { name });
    const key = button(say("web.table.free"), free, { "aria-label": label });
    return h("div", { class: "with-button" }, h("bdi", {}, name), key);
  });
}

/** @param {Session} session */
function isUnderWay({ state }) {
  return state.has_begun && !state.payoffs;
}

/**
 * Someone who is alone in their own room leaves nothing behind.
 * @param {Session} session
 */
function leave(session) {
  const { seats, seat, is_maker, watchers } = session.state;
  const hasCompany = Object.keys(seats).some((each) => each !== seat && seats[each]?.name);
  const closes = is_maker && !hasCompany && !watchers && !isUnderWay(session);
  session.sendAndGoHome({ type: closes ? "close" : "leave" });
}

/** @param {Session} session */
function leaveWarning(session) {
  const { payoffs, can_resign } = session.state;
  if (!isUnderWay(session)) return say(`web.table.leave.${payoffs ? "after" : "before"}`);
  return say(`web.table.leave.${can_resign ? "resigns" : "during"}`);
}

/** @param {Session} session */
function waysOut(session) {
  async function askToLeave() {
    if (await confirm(leaveWarning(session), say("web.table.leave.button"))) leave(session);
  }
  async function askToClose() {
    if (await confirm(say("web.table.close-question"), say("web.table.close"))) {
      session.sendAndGoHome({ type: "close" });
    }
  }
  return row(
    session.isSeated && button(say("web.table.leave.button"), askToLeave),
    session.state.is_maker && !isUnderWay(session) && button(say("web.table.close"), askToClose),
  );
}

/**
 * Going Home from a table at which others would wait.
 * @param {Session} session
 */
export function askBeforeGoingHome(session) {
  openDialog(say("web.table.going.title"), [
    h("p", {}, say("web.table.going.keep-means")),
    button(say("web.table.going.keep"), () => session.visit.go("/")),
    h("p", {}, leaveWarning(session)),
    button(say("web.table.leave.button"), () => leave(session)),
  ]);
}

/**
 * The room's code and its seats, once the match has taken the invitation's place.
 * @param {Session} session
 */
export function showRoom(session) {
  const { picture, words } = waysIn(session.room);
  const seats = stack();
  const content = h("div", { class: "invitation" }, picture, stack(words, seats));
  const dialog = openDialog(say("web.table.room"), [content]);
  session.whileOpen(dialog, () => fill(seats, seatsToFree(session), waysOut(session)));
}

/** What a room shows until its seats are filled. */
export class Invitation {
  #questions = h("div", { class: "stack questions" });
  #seats = stack();
  #botChooser;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    const skills = [1, 2, 3, 4, 5].map((skill) =>
      h("option", { value: skill, selected: skill === 3 }, say(`common.skill.${skill}`)),
    );
    const skill = h("select", { "aria-label": say("web.skill") }, skills);
    // The button stays busy for a moment, so that a double tap does not fill two seats.
    const key = button(say("web.table.seat-bot"), () => {
      session.send({ type: "bot", skill: Number(skill.value), seat: this.#emptySeat });
      return pause(DOUBLE_TAP_MILLISECONDS);
    });
    this.#botChooser = h("div", { class: "with-button" }, skill, key);
    const { picture, words } = waysIn(session.room);
    const details = stack(this.#questions, words, this.#botChooser, this.#seats);
    this.element = h("section", { class: "invitation card" }, picture, details);
  }

  get #emptySeat() {
    const { seats } = this.session.state;
    return Object.keys(seats).find((seat) => !seats[seat]);
  }

  refresh() {
    const { session } = this;
    const { game, state } = session;
    this.#botChooser.hidden =
      !(state.is_maker && session.isSeated && game.has_bot) || game.real_time;
    fill(this.#questions, openReclaim(session) ?? watching(session));
    fill(this.#seats, seatsToFree(session), waysOut(session));
  }
}
