/** Baseball on a party's stage: everyone's lamps. It shows no digit until the answer. */

import { h } from "/static/dom.js";
import { icon } from "/static/icons.js";
import { LivePicture } from "/static/party/live-picture.js";
import { NameGrid, recentTries } from "/static/party/name-grid.js";
import { say } from "/static/words.js";
import { bulbs, callOf } from "./scoreboard.js";

/** @import { Live, PlayerProgress, Reveal } from "/static/protocol.d.ts" */

/** @typedef {{digits: number, tries: number, lamps: [number, number][]}} Lamps The latest tries. */
/** @typedef {{secret: string, guess: string, kinds: string[], strikes: number, balls: number}} Example */

/**
 * One try, with its strikes first. So it does not tell which of its digits were right.
 * @param {[number, number]} count
 * @param {number} digits
 * @param {number} number It tells a new try from an old one with the same lamps.
 */
function lampsOfTry([strikes, balls], digits, number) {
  const kinds = Array.from({ length: digits }, (_, place) =>
    place < strikes ? "strike" : place < strikes + balls ? "ball" : "off",
  );
  return h("span", { "data-try": number }, bulbs(kinds));
}

/**
 * @param {PlayerProgress} player
 * @param {HTMLElement} name
 */
function rowOf({ place, score, words, picture }, name) {
  const { digits, tries, lamps } = /** @type {Lamps} */ (picture);
  const first = tries - lamps.length;
  const shown = lamps.map((count, index) => lampsOfTry(count, digits, first + index));
  const cup = score !== null && h("b", { class: "place", "data-place": place }, icon("cup"));
  return { look: cup ? "done" : "", content: [cup, name, recentTries(shown, say(words))] };
}

/** @param {string} digits */
function tiles(digits) {
  return [...digits].map((digit, place) => h("b", { "--turn": place }, h("span", {}, digit)));
}

export default class BaseballPicture extends LivePicture {
  #grid = new NameGrid(18, this.stage.signal);

  /** @param {Live} live */
  show({ players }) {
    if (!this.element.firstChild) {
      const legend = ["strike", "ball"].map((kind) =>
        h("span", {}, bulbs([kind]), say(`baseball.party.${kind}`)),
      );
      const parts = [this.#grid.element, h("p", { class: "heat-legend" }, legend)];
      this.element.append(h("div", { class: "baseball-heat" }, parts));
    }
    this.#grid.showPlayers(players, this.stage.whoIs, rowOf);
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
