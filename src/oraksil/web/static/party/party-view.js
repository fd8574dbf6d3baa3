/** What a phone shows of a party whenever its owner is not playing. */

import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { wantsMotion } from "../preferences.js";
import { askForReaction } from "../table/room-tools.js";
import { button, iconButton, linkButton } from "../widgets.js";
import { dotted, say } from "../words.js";
import { awards, keepsakes, podium, roundResult, upNext } from "./cards.js";
import { askToArrange, nextRoundButton, openHostPanel, takeOverButton } from "./host-panel.js";
import { memberOf, nameTag, ordinal } from "./members.js";
import { invitation, openMenu } from "./party-menu.js";
import { progressList, standings, swissTable, whoIsHere } from "./rankings.js";
import { waitingFor, whyNotPlaying } from "./waiting.js";

/** @import { Child } from "../dom.js" */
/** @import { MemberReaction } from "../protocol.d.ts" */
/** @import { Phone } from "./phone.js" */

const MOST_SECTIONS = 8;
/** With more, how to play the next round would be far out of view. The menu has them all. */
const LINES_BEFORE_HOW_TO_PLAY = 3;
const MILLISECONDS_TO_READ_RESULT = 7000;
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
  element = h(
    "main",
    { class: "party" },
    this.#header,
    h("div", { class: "sections" }, this.#sections),
    h("footer", {}, this.#bubbles, this.#status, this.#actions),
  );
  #phone;
  /** @type {HTMLElement | undefined} */
  #invitation;
  /** @type {HTMLElement | undefined} */
  #keepsakes;
  #screen = "";
  #scrollTimer = 0;

  /** @param {Phone} phone */
  constructor(phone) {
    this.#phone = phone;
  }

  draw() {
    const { phase, round } = this.#phone.state();
    if (this.#screen !== `${phase} ${round?.number}`) this.#beginScreen();
    this.#screen = `${phase} ${round?.number}`;
    const content = this.#content();
    for (const [index, section] of this.#sections.entries()) fill(section, content[index]);
    this.#drawHeader();
    fill(this.#actions, this.#buttons());
    this.drawStatus();
  }

  drawStatus() {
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

  /** After the result, how to play comes into view, unless the player has scrolled by themselves. */
  #beginScreen() {
    this.#keepsakes = undefined;
    scrollTo(0, 0);
    clearTimeout(this.#scrollTimer);
    if (this.#phone.state().phase !== "standings") return;
    this.#scrollTimer = setTimeout(() => {
      const behavior = wantsMotion() ? "smooth" : "auto";
      const explanation = scrollY ? null : this.element.querySelector(".how-to-play");
      explanation?.scrollIntoView({ block: "nearest", behavior });
    }, MILLISECONDS_TO_READ_RESULT);
  }

  #drawHeader() {
    const phone = this.#phone;
    const { phase, round, rounds, members, you } = phone.state();
    const own = memberOf(phone.state(), you);
    const title =
      round && phase !== "podium"
        ? say("party.round-of", { number: round.number, rounds })
        : say(`party.phase.${phase}`);
    const outOf = h("small", {}, say("party.out-of", { count: members.length }));
    fill(this.#title, title);
    fill(this.#subtitle, own && dotted(round && say("party.points", own), own.name));
    fill(this.#place, own && round && [h("b", {}, ordinal(own.place)), outOf]);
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
      return state.is_host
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
    const result = roundResult(state, round, parts);
    if (phase === "standings") {
      const swiss = round.form === "pairs" && swissTable(state);
      const list = standings(state, explains ? LINES_BEFORE_HOW_TO_PLAY : Infinity);
      if (list.querySelectorAll("li").length < state.members.length) {
        const label = say("party.all-standings", { count: state.members.length });
        list.append(button(label, () => openMenu(phone), { class: "show-all" }));
      }
      return [result, swiss, list, nextCard];
    }
    this.#keepsakes ??= keepsakes(phone.state, phone.party);
    const lists = [swissTable(state), standings(state)];
    return [podium(state), awards(state), result, this.#keepsakes, ...lists];
  }

  #buttons() {
    const phone = this.#phone;
    const { is_host, phase, auto } = phone.state();
    const react =
      phone.plays &&
      button([icon("smile"), say("web.react")], () => askForReaction(phone.react), {
        class: "tool",
      });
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
