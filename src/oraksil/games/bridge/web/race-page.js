/** Bridge's mode `race`: one die, a countdown, and everyone's pawns moving together. */

import { fill, h } from "/static/dom.js";
import { memberColour } from "/static/party/live-picture.js";
import { CHIME, play, TAP } from "/static/sound.js";
import { nameOf } from "/static/table/table.js";
import { button } from "/static/widgets.js";
import { say } from "/static/words.js";
import { cellPicture, die } from "./art.js";
import { PathPage } from "./path-page.js";
import { initialOf, Pawns } from "./pawns.js";
import { podium, ranking } from "./podium.js";

/** @import { Scene, View } from "./page.js" */

/** @typedef {{rolls: number[], last_roll: number, moves: number, waiting: number[], trails: number[][], gained: number[]}} Race */
/** @typedef {{seconds_to_choose?: number, seconds_for_idlers?: Record<string, number>}} Times */
/** @typedef {View & {race: Race}} RaceView */

const TICK_MILLISECONDS = 100;
const HURRY_SECONDS = 3;
/** A path that was picked but not confirmed is sent this long before the time is up. */
const LAST_MOMENT_SECONDS = 0.8;
const [OWN_COLOUR, RIVALS_COLOUR] = ["#ffd23f", "#c9c2e0"];
const MOST_COLOURED_PAWNS = 8;
const PODIUM_ROWS = 3;

/** @extends {PathPage<RaceView, Scene>} */
export class RacePage extends PathPage {
  #heading = h("p", { class: "roll-number" });
  #countdown = h("div", { class: "time-left", role: "timer" });
  #standings = h("ol", { class: "race-standings", tabindex: 0, "aria-label": say("web.seats") });
  /** @type {Pawns | undefined} */
  #pawns;
  #moves = 0;
  /** Whose choice is being made, for which roll. Others' choices must not disturb it. */
  #task = "";
  /** @type {number | null} */
  #deadline = null;
  /** @type {string | null} A choice that waits, since the page is still showing others' news. */
  #unsent = null;

  /** @param {boolean} animates */
  async show(animates) {
    const { view, seat, can_act } = this.moment;
    const times = /** @type {Times} */ (this.moment);
    const seconds = times.seconds_for_idlers?.[seat ?? ""] ?? times.seconds_to_choose;
    this.#deadline = typeof seconds === "number" ? performance.now() + 1000 * seconds : null;
    const hasMoved = Boolean(this.#pawns) && view.race.moves === this.#moves + 1;
    const task = [view.race.moves, seat, can_act].join();
    const isNewTask = task !== this.#task;
    [this.#task, this.#moves] = [task, view.race.moves];
    if (isNewTask) this.#unsent = null;
    const pawns = this.#pawns ?? this.#build();
    const own = Number(seat) - 1;
    const isCrowded = view.players.length > MOST_COLOURED_PAWNS;
    const looks = view.players.map((_, index) => this.#looksOf(index + 1, isCrowded));
    pawns.dress(looks, own);
    const hadFocus = this.controls.contains(document.activeElement);
    if (hasMoved) await this.#move(pawns, animates);
    pawns.place(view.players.map((player) => player.cell));
    this.landscape.fade(view.players[own]?.collected ?? []);
    this.#showRoll();
    this.#showStandings();
    // The path that one has chosen stays on the board until the pawns move.
    const keepsPath = !(can_act || hasMoved) && this.moment.seat;
    if (keepsPath) fill(this.controls, this.buttons());
    else if (isNewTask) this.choose(0, false);
    this.board.classList.toggle("has-chosen", !can_act);
    if (hadFocus && isNewTask)
      this.controls.querySelector("button")?.focus({ preventScroll: true });
    this.#tick();
  }

  #build() {
    this.landscape.build(this.moment.scene, 0, this.host.supplies.points);
    this.#pawns = new Pawns(this.landscape.middles);
    this.landscape.addLayer(this.#pawns.element);
    this.board.classList.add("race");
    this.panel.append(
      h("div", { class: "race-roll" }, this.die, this.#heading, this.#countdown),
      h("div", { class: "turn" }, this.controls),
      this.#standings,
    );
    const ticks = setInterval(() => this.#tick(), TICK_MILLISECONDS);
    this.host.signal.addEventListener("abort", () => clearInterval(ticks));
    return this.#pawns;
  }

  /**
   * @param {Pawns} pawns
   * @param {boolean} animates
   */
  async #move(pawns, animates) {
    const { view, seat } = this.moment;
    this.landscape.offer([], null);
    this.controls.inert = true;
    if (animates) await pawns.walk(view.race.trails, () => play(TAP));
    this.controls.inert = false;
    const points = view.race.gained[Number(seat) - 1];
    if (points) play(CHIME);
    if (points && animates) pawns.cheer(view.players[Number(seat) - 1].cell, points);
  }

  /**
   * At a party, a rival has the colour that they have on the stage.
   * @param {number} seat
   * @param {boolean} isCrowded Then rivals are all pale, so that one's own pawn is found at once.
   */
  #looksOf(seat, isCrowded = false) {
    const { seats, seat: own, shared } = this.moment;
    const name = seats[seat]?.name;
    const label = name ? initialOf(name) : `${seat}`;
    if (shared || !own) return { label, colour: memberColour(seat) };
    return own === `${seat}`
      ? { label: "★", colour: OWN_COLOUR }
      : { label, colour: isCrowded ? RIVALS_COLOUR : `var(--seat-${seat}, ${memberColour(seat)})` };
  }

  /** @param {number} seat */
  #token(seat) {
    const { label, colour } = this.#looksOf(seat);
    return h("span", { class: "token", "--piece": colour, "aria-hidden": true }, label);
  }

  #showRoll() {
    const { view, shared, seat } = this.moment;
    const { rolls, last_roll: last } = view.race;
    const { places } = this.host.supplies.race;
    const taken = Math.max(...view.players.map((player) => player.place ?? 0));
    const prize = say(taken ? "bridge.race.next-prize" : "bridge.race.first-prize", {
      points: places[taken],
    });
    fill(this.die, die(view.roll));
    fill(
      this.#heading,
      h("b", {}, say("bridge.race.roll", { number: rolls.length, last })),
      !view.over && h("small", {}, shared && seat ? say("bridge.race.one-screen") : prize),
    );
  }

  #showStandings() {
    const { view, seat: own } = this.moment;
    const rows = ranking(view).map(({ seat, rank, score, place, isOut }) =>
      h(
        "li",
        { "aria-current": `${seat}` === own },
        h("span", { class: "rank" }, rank),
        this.#token(seat),
        h("bdi", {}, nameOf("bridge", this.moment, `${seat}`)),
        view.race.waiting.includes(seat) && h("small", {}, say("bridge.race.choosing")),
        place && cellPicture("E", say(`bridge.place.${place}`)),
        h("b", {}, isOut ? "–" : score),
      ),
    );
    fill(this.#standings, rows);
  }

  #tick() {
    const left = this.#deadline && Math.max(0, this.#deadline - performance.now()) / 1000;
    this.#countdown.hidden = left === null;
    if (left !== null) {
      this.#countdown.style.setProperty("--left", `${left / this.host.supplies.race.seconds}`);
      this.#countdown.classList.toggle("hurry", left < HURRY_SECONDS && this.moment.can_act);
      fill(this.#countdown, h("b", {}, Math.ceil(left)));
    }
    if (!this.moment.can_act || this.controls.inert) return;
    if (this.#unsent) this.act(this.#unsent);
    else if (left !== null && left < LAST_MOMENT_SECONDS && this.isPicked) this.go();
  }

  /** @param {string} action */
  act(action) {
    const isSent = super.act(action);
    this.#unsent = isSent ? null : action;
    this.isPicked = false;
    if (action === "stay") this.landscape.offer(this.walks, null);
    return isSent;
  }

  buttons() {
    const { view, seat, can_act } = this.moment;
    if (!seat || view.over) return [];
    const { bridge_cards: cards, place } = view.players[Number(seat) - 1];
    if (!can_act) {
      const note = view.resigned?.includes(Number(seat))
        ? say("bridge.panel.resigned")
        : place
          ? say("bridge.race.arrived", { place: say(`bridge.place.${place}`) })
          : say("bridge.race.chosen");
      return [h("p", { class: "race-note" }, note)];
    }
    const label = [
      h("b", {}, say("bridge.window.stay")),
      cards > 0 && h("small", {}, say("bridge.race.returns-card")),
    ];
    const look = this.walks.length ? "go stay" : "go primary";
    const stay = button(label, () => this.act("stay"), { class: look, "data-key": "stay" });
    return [...super.buttons(), stay];
  }

  status() {
    const { view, can_act, shared, seat } = this.moment;
    if (view.over) return "";
    if (!can_act || !seat) return say("bridge.race.waiting", { count: view.race.waiting.length });
    const ask = say(view.steps ? "bridge.web.pick" : "bridge.race.only-stay");
    const cards = view.players[Number(seat) - 1].bridge_cards;
    const details = { roll: view.roll, cards, steps: view.steps };
    const parts = cards ? ["less", "equals"] : ["steps"];
    const task = `${parts.map((part) => say(`bridge.window.${part}`, details)).join(" ")}. ${ask}`;
    return shared ? `${nameOf("bridge", this.moment, seat)}: ${task}` : task;
  }

  rules() {
    const brief = say("bridge.race.rules", this.host.supplies.race).split("\n");
    return [...brief, say("bridge.race.other-rules")];
  }

  keepsake() {
    return podium(this.moment, {
      most: PODIUM_ROWS,
      token: (seat) => this.#token(seat),
      note: say("bridge.race.places-pay", this.host.supplies.race),
    });
  }
}
