/** The end of a party: the first three places, the awards, and the others if they are few. */

import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { memberColour } from "../party/live-picture.js";
import { fittedName, NameGrid, placeBadge } from "../party/name-grid.js";
import { say } from "../words.js";
import { Scene } from "./scene.js";

/** @import { Member } from "../protocol.d.ts" */

/** From left to right. */
const STEPS = [2, 1, 3];
/** More than these are only in the standings, which take turns with the podium. */
const MOST_OTHERS = 9;
const CONFETTI = 36;

/**
 * The steps from left to right. After two who share the first place, nobody is second.
 * @param {Member[]} members
 */
export function stepsOf(members) {
  return STEPS.map((place) => ({
    place,
    members: members.filter((member) => member.place === place),
  })).filter((step) => step.members.length);
}

/** @param {Member[]} members */
export function podiumShowsEveryone(members) {
  return members.filter(({ place }) => place > STEPS.length).length <= MOST_OTHERS;
}

export class Podium extends Scene {
  element = h("div", { class: "scene stage-podium" });
  #drawn = "";

  show() {
    const { members, awards, swiss } = this.state;
    // Drawing it anew would start its animation again, whenever a phone came or went.
    const content = JSON.stringify([members.map((m) => [m.name, m.place, m.points]), awards]);
    if (content === this.#drawn) return;
    this.#drawn = content;
    const steps = stepsOf(members).map((step) => this.#step(step.place, step.members));
    const others = podiumShowsEveryone(members)
      ? members.filter((m) => m.place > STEPS.length)
      : [];
    const prizes = awards.map(({ ids, title, words }) =>
      h(
        "li",
        {},
        h("h2", {}, icon("cup"), say(title)),
        ids.map((id) => fittedName(this.whoIs(id).name)),
        h("small", {}, say(words)),
      ),
    );
    this.element.replaceChildren();
    fill(
      this.element,
      h("div", { class: "steps" }, steps),
      others.length > 0 && this.#others(others),
      prizes.length > 0 && h("ul", { class: "awards" }, prizes),
      swiss.length > 0 && h("p", {}, say("web.stage.swiss.podium")),
      confetti(),
    );
  }

  /**
   * @param {number} place
   * @param {Member[]} members
   */
  #step(place, members) {
    const names = new NameGrid(9, this.setting.signal);
    names.show(
      members.map(({ id, name }) => ({
        key: id,
        colour: this.whoIs(id).colour,
        content: [fittedName(name)],
      })),
    );
    const points = say("web.stage.points", { points: members[0].points });
    return h(
      "section",
      { class: "step", "data-place": place, "--sharing": Math.ceil(members.length / 6) },
      names.element,
      h("div", { class: "block" }, h("b", {}, place), h("span", {}, points)),
    );
  }

  /** @param {Member[]} members */
  #others(members) {
    const grid = new NameGrid(14, this.setting.signal);
    grid.show(
      members.map(({ id, name, place, points }) => ({
        key: id,
        colour: this.whoIs(id).colour,
        content: [placeBadge(place), fittedName(name), h("b", { class: "points" }, points)],
      })),
    );
    return h("div", { class: "others", "--count": members.length }, grid.element);
  }
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, number) =>
    h("i", {
      "--colour": memberColour(number),
      "--across": Math.random(),
      "--late": Math.random(),
    }),
  );
  return h("div", { class: "stage-confetti", "aria-hidden": true }, pieces);
}
