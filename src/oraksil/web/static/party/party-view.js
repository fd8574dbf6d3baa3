/** What a phone shows of a party whenever its owner is not playing. */

import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { askForReaction } from "../table/room-tools.js";
import { button, iconButton, linkButton } from "../widgets.js";
import { dotted, say } from "../words.js";
import { awards, keepsakes, podium, roundResult, upNext } from "./cards.js";
import { Countdown } from "./countdown.js";
import { askToArrange, nextRoundButton, openHostPanel, takeOverButton } from "./host-panel.js";
import { memberOf, nameTag, overallPlace } from "./members.js";
import { invitation, openMenu } from "./party-menu.js";
import { progressList, roundPoints, standings, swissTable, whoIsHere } from "./rankings.js";
import { waitingFor, whyNotPlaying } from "./waiting.js";

/** @import { Child } from "../dom.js" */
/** @import { MemberReaction } from "../protocol.d.ts" */
/** @import { Phone } from "./phone.js" */

const MOST_SECTIONS = 8;
const [MOST_BUBBLES, BUBBLE_MILLISECONDS] = [3, 3000];

export class PartyView {
  #title = h("h1");
  #subtitle = h("small");
  #place = h("p", { class: "own-place" });
  #header = h(
    "header",
    {},
    iconButton("menu", say("party.menu"), () => openMenu(this.#phone)),
    h("div", {}, this.#title, this.#subtitle),
    this.#place,
  );
  /** Each is filled by itself, so that news in one replaces no button or picture in another. */
  #sections = Array.from({ length: MOST_SECTIONS }, () => h("div"));
  #bubbles = h("ul", { class: "bubbles" });
  #status = h("p", { class: "waiting-for" });
  #actions = h("div", { class: "row" });
  #countdown = new Countdown();
  element = h(
    "main",
    { class: "party" },
    this.#header,
    h("div", { class: "sections" }, this.#sections),
    this.#countdown.element,
    h("footer", {}, this.#bubbles, this.#status, this.#actions),
  );
  #phone;
  /** @type {HTMLElement | undefined} */
  #invitation;
  /** @type {HTMLElement | undefined} */
  #keepsakes;
  #screen = "";

  /** @param {Phone} phone */
  constructor(phone) {
    this.#phone = phone;
  }

  draw() {
    const { phase, round } = this.#phone.state();
    const screen = `${phase} ${round?.number} ${this.#phone.showsLastResult}`;
    if (this.#screen !== screen) {
      this.#keepsakes = undefined;
      scrollTo(0, 0);
    }
    this.#screen = screen;
    const content = this.#content();
    for (const [index, section] of this.#sections.entries()) fill(section, content[index]);
    this.#drawHeader();
    fill(this.#actions, this.#buttons());
    this.drawStatus();
  }

  drawStatus() {
    this.#countdown.draw(this.#phone);
    fill(this.#status, waitingFor(this.#phone));
    this.#status.classList.toggle("offline", this.#phone.isOffline);
  }

  /** @param {MemberReaction} news */
  showReaction({ id, reaction }) {
    const member = memberOf(this.#phone.state(), id);
    if (!member) return;
    const bubble = h("li", {}, nameTag(member), h("b", {}, say(`server.reaction.${reaction}`)));
    this.#bubbles.append(bubble);
    if (this.#bubbles.childElementCount > MOST_BUBBLES) this.#bubbles.firstElementChild?.remove();
    setTimeout(() => bubble.remove(), BUBBLE_MILLISECONDS);
  }

  #drawHeader() {
    const phone = this.#phone;
    const { phase, round, rounds, you } = phone.state();
    const own = memberOf(phone.state(), you);
    const title =
      round && (phase !== "podium" || phone.showsLastResult)
        ? say("party.round-of", { number: round.number, rounds })
        : say(`party.phase.${phase}`);
    fill(this.#title, title);
    fill(this.#subtitle, own && dotted(round && say("party.points", own), own.name));
    fill(this.#place, !phone.showsLastResult && overallPlace(phone.state()));
  }

  /** @returns {Child[]} */
  #content() {
    const phone = this.#phone;
    const state = phone.state();
    const { phase, round } = state;
    const [next] = state.upcoming;
    const explains = Boolean(next) && phone.isNewToMe(next);
    const nextCard = next && upNext(next, phone.partsOf(next), explains);
    if (!round) {
      this.#invitation ??= invitation(phone.party);
      // The host has to get people in. Those who are in have to learn the first game.
      return state.is_host && !phone.startsAtOnce && state.next_in === null
        ? [this.#invitation, whoIsHere(state), nextCard]
        : [nextCard, whoIsHere(state), this.#invitation];
    }
    const parts = phone.partsOf(round);
    // Without the game's words, its results cannot be said yet.
    if (!parts) return [];
    if (phase === "round") {
      const { live } = phone;
      return [whyNotPlaying(phone), live && progressList(state, live), explains && nextCard];
    }
    const result = roundResult(state, round, parts, phone.table?.verdictIn(round));
    if (phone.showsLastResult) return [result, roundPoints(state)];
    if (phase === "standings") {
      const swiss = round.form === "pairs" && swissTable(state);
      const lists = [swiss, standings(state)];
      // Below the lists, how to play would be out of view.
      return explains ? [result, nextCard, ...lists] : [result, ...lists, nextCard];
    }
    this.#keepsakes ??= keepsakes(phone.state, phone.party);
    const lists = [swissTable(state), standings(state)];
    return [podium(state), this.#keepsakes, awards(state), result, ...lists];
  }

  #buttons() {
    const phone = this.#phone;
    const { is_host, phase, auto } = phone.state();
    const react =
      phone.plays &&
      button([icon("smile"), say("web.react")], () => askForReaction(phone.react), {
        class: "tool",
      });
    if (phone.showsLastResult) {
      const goOn = () => phone.showPodium();
      return [button(say("party.to-podium"), goOn, { class: "primary start" }), react];
    }
    if (!is_host)
      return [takeOverButton(phone), phase === "podium" && linkButton(say("web.home"), "/"), react];
    const pause = () => phone.send({ type: "auto", on: false });
    const addRound = () => askToArrange(phone, { adds: true });
    return [
      button([icon("dials"), say("party.host.mark")], () => openHostPanel(phone), {
        class: "tool",
        "aria-label": say("party.host.title"),
      }),
      auto && phase === "standings" && iconButton("pause", say("party.host.pause"), pause),
      nextRoundButton(phone),
      phase === "podium" && button(say("party.host.one-more"), addRound),
      phase !== "lobby" && !(auto && phase === "standings") && react,
    ];
  }
}
