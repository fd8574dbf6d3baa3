/** The slides about a round: its answer, its results, the standings and the Swiss table. */

import { fill, h } from "../dom.js";
import { fittedName, NameGrid, placeBadge } from "../party/name-grid.js";
import { withHalves } from "../party/rankings.js";
import { wantsMotion } from "../preferences.js";
import { play } from "../sound.js";
import { say } from "../words.js";
import { fittedDrawing } from "./how-to-play.js";
import { PAIRING_WIDTH, pairingRows } from "./pairs.js";
import { Scene } from "./scene.js";
import { STANDINGS } from "./sounds.js";

/** @import { Member } from "../protocol.d.ts" */

const MILLISECONDS_BEFORE_MOVING = 1300;

export class Answer extends Scene {
  element = h("div", { class: "scene stage-answer" });

  show() {
    const { answer } = this.round;
    if (!answer || this.element.firstChild) return;
    const { game, Picture } = this.setting.games.of(this.round);
    const drawing = Picture?.answer(answer, game.supplies, this.setting.live());
    const box = drawing ? fittedDrawing(drawing) : null;
    const words = h("p", { class: "held-back" }, say(answer.words));
    fill(this.element, box, words);
    // The words would give away what the drawing reveals bit by bit.
    const endings = box?.getAnimations({ subtree: true }).map((each) => each.finished);
    Promise.allSettled(endings ?? []).then(() => words.classList.remove("held-back"));
  }
}

export class Results extends Scene {
  #grid = new NameGrid(this.round.pairings.length ? PAIRING_WIDTH + 1 : 19, this.setting.signal);
  element = this.#grid.element;

  show() {
    const { pairings, results } = this.round;
    this.element.classList.toggle("pairs-results", pairings.length > 0);
    if (pairings.length) return this.#grid.show(pairingRows(pairings, results ?? [], this.whoIs));
    this.#grid.show(
      (results ?? []).map(({ id, place, points, played, words, seconds }) => ({
        key: id,
        colour: this.whoIs(id).colour,
        look: played ? "" : "away",
        content: [
          played && placeBadge(place),
          fittedName(this.whoIs(id).name),
          h(
            "small",
            {},
            h("span", {}, say(words)),
            typeof seconds === "number" && h("span", {}, say("web.stage.seconds", { seconds })),
          ),
          h("b", { class: "points gain" }, `+${points}`),
        ],
      })),
    );
  }
}

export class Standings extends Scene {
  #grid = new NameGrid(17, this.setting.signal);
  element = this.#grid.element;
  #hasMoved = true;

  /** Shows the standings as they were before the round, and after a moment moves them. */
  startFromBefore() {
    if (!wantsMotion()) return play(STANDINGS);
    this.#hasMoved = false;
    const timer = setTimeout(() => {
      this.#hasMoved = true;
      play(STANDINGS);
      this.show();
    }, MILLISECONDS_BEFORE_MOVING);
    this.setting.signal.addEventListener("abort", () => clearTimeout(timer));
  }

  show() {
    const { members } = this.state;
    const before = members.toSorted(
      (a, b) => a.place_before - b.place_before || a.number - b.number,
    );
    this.#grid.show((this.#hasMoved ? members : before).map((member) => this.#row(member)));
  }

  /** @param {Member} member */
  #row({ id, name, left, place, points, place_before, points_before }) {
    // Before the first round everyone shares the first place, and leaving it is no fall.
    const climbed = this.round.number > 1 ? place_before - place : 0;
    const arrow = climbed ? `${climbed > 0 ? "▲" : "▼"}${Math.abs(climbed)}` : "";
    const change = this.#hasMoved ? arrow : `+${points - points_before}`;
    const shown = this.#hasMoved ? points : points_before;
    const most = Math.max(1, this.state.members[0].points);
    return {
      key: id,
      colour: this.whoIs(id).colour,
      look: left ? "away" : "",
      share: shown / most,
      content: [
        placeBadge(this.#hasMoved ? place : place_before),
        fittedName(name),
        h("small", { class: this.#hasMoved && climbed < 0 ? "fall" : "gain" }, change),
        h("b", { class: "points" }, shown),
      ],
    };
  }
}

export class SwissTable extends Scene {
  #grid = new NameGrid(17, this.setting.signal);
  element = h(
    "div",
    { class: "scene stage-swiss" },
    this.#grid.element,
    h("p", {}, say("web.stage.swiss.legend")),
  );

  show() {
    this.#grid.show(
      this.state.swiss.map(({ id, place, score, buchholz }) => ({
        key: id,
        colour: this.whoIs(id).colour,
        content: [
          placeBadge(place),
          fittedName(this.whoIs(id).name),
          h("b", { class: "points" }, withHalves(score)),
          h("small", { class: "buchholz" }, `(${withHalves(buchholz)})`),
        ],
      })),
    );
  }
}
