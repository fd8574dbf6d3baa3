/** Baseball on a party's stage: everyone's lamps. It shows no digit until the answer. */

import { fill, h } from "/static/dom.js";
import { icon } from "/static/icons.js";
import { LivePicture } from "/static/party/live-picture.js";
import { RankedGrid } from "/static/party/ranked-grid.js";
import { say } from "/static/words.js";
import { bulbs, callOf } from "./scoreboard.js";

/** @import { Live, PlayerProgress, Reveal } from "/static/protocol.d.ts" */

/** @typedef {{digits: number, tries: number, lamps: [number, number][]}} Lamps The latest tries. */
/** @typedef {{secret: string, guess: string, kinds: string[], strikes: number, balls: number}} Example */

/** The most names for one column, for two, and so on. */
const MOST_NAMES = [3, 8, 15, 28, Infinity];
const MEDALS = ["gold", "silver", "bronze"];

/**
 * One try, with its strikes first. So it does not tell which of its digits were right.
 * @param {[number, number]} count
 * @param {number} digits
 */
function lampsOfTry([strikes, balls], digits) {
  const kinds = Array.from({ length: digits }, (_, place) =>
    place < strikes ? "strike" : place < strikes + balls ? "ball" : "off",
  );
  return h("span", {}, bulbs(kinds));
}

class LampCard {
  #medal = h("span", { class: "card-medal" });
  #name = h("span", { class: "card-name" });
  #tries = h("div", { class: "card-tries", role: "img" });
  #triesShown = 0;
  element = h("div", { class: "lamp-card" }, h("p", {}, this.#medal, this.#name), this.#tries);

  /**
   * @param {PlayerProgress} player
   * @param {string} name
   */
  show({ place, score, words, picture }, name) {
    const { digits, tries, lamps } = /** @type {Lamps} */ (picture);
    const medal = score === null ? "" : (MEDALS[place - 1] ?? "solved");
    fill(this.#name, name);
    if (this.element.dataset.medal !== medal) {
      this.element.dataset.medal = medal;
      fill(this.#medal, medal && icon("cup"));
    }
    this.element.style.setProperty("--digits-count", String(digits));
    this.#tries.setAttribute("aria-label", say(words));
    // Only the new tries are added, so that only they light up.
    const fresh = lamps.slice(Math.max(0, lamps.length - (tries - this.#triesShown)));
    this.#tries.append(...fresh.map((count) => lampsOfTry(count, digits)));
    while (this.#tries.children.length > lamps.length) this.#tries.firstChild?.remove();
    this.#triesShown = tries;
  }
}

/** @param {string} digits */
function tiles(digits) {
  return [...digits].map((digit, place) => h("b", { "--turn": place }, h("span", {}, digit)));
}

export default class BaseballPicture extends LivePicture {
  #cards = new RankedGrid(this.stage.whoIs, () => new LampCard());

  /** @param {Live} live */
  show({ players }) {
    if (!this.element.firstChild) {
      const legend = ["strike", "ball"].map((kind) =>
        h("span", {}, bulbs([kind]), say(`baseball.party.${kind}`)),
      );
      const parts = [this.#cards.element, h("p", { class: "heat-legend" }, legend)];
      this.element.append(h("div", { class: "baseball-heat" }, parts));
    }
    this.#cards.show(players, 1 + MOST_NAMES.findIndex((most) => players.length <= most));
  }

  /** @param {{example: Example}} supplies */
  static howToPlay({ example }) {
    const { secret, guess, kinds } = example;
    const calls = kinds.map((kind) =>
      h("span", {}, bulbs([kind]), kind !== "off" && say(`baseball.party.${kind}`)),
    );
    const picture = h(
      "div",
      {},
      [h("p", {}, say("baseball.web.secret")), ...tiles(secret)],
      [h("p", {}, say("baseball.party.guess")), ...tiles(guess)],
      [h("p"), ...calls],
    );
    const label = say("baseball.party.heat.picture", { secret, guess, call: callOf(example) });
    return h("div", { class: "baseball-how", role: "img", "aria-label": label }, picture);
  }

  /** @param {Reveal} answer */
  static answer({ words, picture: { secret } }) {
    const attributes = { class: "baseball-answer", role: "img", "aria-label": say(words) };
    return h("div", attributes, h("div", { "--digits-count": secret.length }, tiles(secret)));
  }
}
