/** Bridge: the die, the choice of a path, and what the race has come to. */

import { fill, h, row } from "/static/dom.js";
import { GamePage } from "/static/game-page.js";
import { recall, remember } from "/static/preferences.js";
import { pause } from "/static/server.js";
import { CHIME, play, REFUSED, TAP, tune } from "/static/sound.js";
import { Log } from "/static/table/log.js";
import { nameOf } from "/static/table/table.js";
import { withNames } from "/static/table/with-names.js";
import { DOUBLE_TAP_MILLISECONDS } from "/static/taps.js";
import { button, iconButton } from "/static/widgets.js";
import { say } from "/static/words.js";
import { cellPicture, die } from "./art.js";
import { Landscape } from "./landscape.js";
import { podium } from "./podium.js";

/** @import { Message } from "/static/protocol.d.ts" */

/** @typedef {{cell: number, score: number, place: number | null, bridge_cards: number, tools: Record<string, number>}} Player */
/** @typedef {{turn: number | null, roll: number | null, steps: number | null, over: boolean, track: string, players: Player[], resigned?: number[]}} View */
/** @typedef {{path: string, cells: number[], effects: Message[]}} Walk */
/** @typedef {{cells: [string, number, number][], bridges: number[][]}} Ground */
/** @typedef {Ground & {walks: Walk[], spent: number[][], lessons: string[], sums: {finish: number, tools: number}[]}} Scene */

const [TUMBLES, TUMBLE_MILLISECONDS, STEP_MILLISECONDS] = [5, 70, 170];

/** @param {number | string} seat */
function token(seat) {
  return h("span", { class: `token seat-${seat}` }, seat);
}

/** @param {Message[]} effects */
function inWords(effects) {
  return effects.map(({ key, details }) => say(key.replace("example.cards", "web.cards"), details));
}

/** @extends {GamePage<View, Scene>} */
export default class BridgePage extends GamePage {
  #landscape = new Landscape(
    this.board,
    (cell) => this.#point(cell),
    (cell) => this.#tap(cell),
  );
  #die = h("div", { class: "die" });
  #controls = row();
  #lesson = h("p", { class: "lesson", tabindex: 0 });
  #log = new Log();
  #track = "";
  #chosen = 0;
  /** Whether the player has picked the walk, so that another tap on its cell goes there. */
  #isPicked = false;
  #settling = 0;

  get #walks() {
    return this.moment.can_act ? this.moment.scene.walks : [];
  }

  /** @param {boolean} animates */
  async show(animates) {
    const { view, scene, events, log, seat } = this.moment;
    if (!this.panel.firstChild) {
      this.panel.append(
        h("div", { class: "turn" }, this.#die, this.#controls),
        this.#lesson,
        this.#log.element,
      );
    }
    if (view.track !== this.#track)
      this.#landscape.build(scene, view.players.length, this.host.supplies.points);
    this.#track = view.track;
    this.#landscape.offer([], null);
    const hadFocus = this.#controls.contains(document.activeElement);
    this.#controls.inert = animates && events.length > 0;
    for (const event of events) await this.#perform(event, animates);
    this.#controls.inert = false;
    this.#landscape.place(
      view.players.map((player) => player.cell),
      view.turn,
    );
    this.#landscape.fade(scene.spent[Number(seat ?? view.turn) - 1] ?? []);
    fill(this.#die, die(view.roll));
    this.#log.show(log.map((line) => this.#withName(line)));
    this.#teach();
    this.#choose(0, false);
    if (hadFocus) this.#controls.querySelector("button")?.focus({ preventScroll: true });
  }

  /**
   * @param {Message} event
   * @param {boolean} animates
   */
  async #perform({ key, details }, animates) {
    const kind = key.split(".").at(-1);
    if (kind === "rolled" && animates) {
      for (let tumble = 1; tumble <= TUMBLES; tumble++) {
        fill(this.#die, die(1 + ((details.roll + 2 * tumble) % 6), tumble * 70));
        play(tune([300 + 40 * tumble], 0.03, "square"));
        await pause(TUMBLE_MILLISECONDS);
      }
      fill(this.#die, die(details.roll));
    } else if (kind === "moved" && animates) {
      for (const cell of details.cells.slice(1)) {
        this.#landscape.step(details.seat, cell);
        play(TAP);
        await pause(STEP_MILLISECONDS);
      }
    } else if (kind === "tool" || kind === "finished") {
      play(CHIME);
      if (animates) this.#landscape.cheer(details.seat, `+${details.points}`);
    } else if (kind === "lost-turn") play(REFUSED);
  }

  /** @param {Message} line Of the log. */
  #withName({ key, details }) {
    const effects = inWords(details.effects ?? []);
    return withNames("bridge", this.moment, { key, details: { ...details, effects } });
  }

  /** Each rule is told once, when it first matters. */
  #teach() {
    const taught = recall("bridge lessons", /** @type {string[]} */ ([]));
    const topic =
      this.moment.can_act && this.moment.scene.lessons.find((each) => !taught.includes(each));
    if (topic) remember("bridge lessons", [...taught, topic]);
    this.#lesson.hidden = !topic;
    fill(
      this.#lesson,
      topic && say("bridge.lesson.tip", { lesson: say(`bridge.lesson.${topic}`) }),
    );
  }

  /** @param {number} index */
  #choose(index, isPicked = true) {
    const walks = this.#walks;
    this.#chosen = (index + walks.length) % (walks.length || 1);
    this.#isPicked = isPicked;
    this.#landscape.offer(walks, walks[this.#chosen] ?? null);
    fill(this.#controls, this.#buttons());
  }

  #buttons() {
    const { view, can_act, seat } = this.moment;
    const walks = this.#walks;
    if (!seat || view.over) return [];
    if (walks.length) {
      const effects = inWords(walks[this.#chosen].effects).join(", ");
      /** @type {(step: number) => (() => void) | null} */
      const turn = (step) => (walks.length > 1 ? () => this.#choose(this.#chosen + step) : null);
      return [
        button([h("b", {}, say("bridge.web.go")), h("small", {}, effects)], () => this.#go(), {
          class: "primary go",
          "data-key": "go",
          "aria-live": "polite",
        }),
        iconButton("left", say("bridge.web.shorter"), turn(1)),
        iconButton("right", say("bridge.web.further"), turn(-1)),
      ];
    }
    const hasCards = view.players[Number(seat) - 1].bridge_cards > 0;
    /** @type {(label: string, action: string, look?: string) => HTMLElement} */
    const key = (label, action, look) =>
      button(say(label), () => this.moment.can_act && this.#act(action), {
        class: look,
        "aria-disabled": !can_act,
        "data-key": action,
      });
    return [
      key("bridge.window.roll", "roll", "primary"),
      key(hasCards ? "bridge.window.rest" : "bridge.window.stay", "stay"),
    ];
  }

  #go() {
    this.#act(this.#walks[this.#chosen].path);
  }

  /**
   * Taps go nowhere for a moment, since the second of a double tap would press whatever comes next.
   * @param {string} action
   */
  #act(action) {
    if (!this.host.act(action)) return;
    /** @param {boolean} isSettling */
    const settle = (isSettling) => {
      for (const part of [this.board, this.panel]) part.classList.toggle("settling", isSettling);
    };
    settle(true);
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => settle(false), DOUBLE_TAP_MILLISECONDS);
  }

  /** @param {number} cell */
  #point(cell) {
    const index = this.#walks.findIndex((walk) => walk.cells.at(-1) === cell);
    const isChosen = this.#walks[this.#chosen]?.cells.at(-1) === cell;
    if (index >= 0) this.#choose(isChosen ? this.#chosen : index);
  }

  /**
   * A finger cannot hover, so its first tap shows the path and its second goes.
   * @param {number} cell
   */
  #tap(cell) {
    if (this.#isPicked && this.#walks[this.#chosen]?.cells.at(-1) === cell) this.#go();
    else this.#point(cell);
  }

  status() {
    const { view, can_act, shared, seat } = this.moment;
    if (!can_act || !seat) return "";
    const cards = view.players[Number(seat) - 1].bridge_cards;
    const { roll, steps } = view;
    const rolled = say(cards ? "bridge.panel.roll-less" : "bridge.panel.roll", {
      roll,
      cards,
      steps: steps ?? 0,
    });
    const task = steps ? `${rolled}. ${say("bridge.web.pick")}` : say("bridge.web.roll-or-stay");
    return shared ? `${nameOf("bridge", this.moment, seat)}: ${task}` : task;
  }

  /** @returns {import("/static/game-page.js").Tool[]} */
  tools() {
    const { camera } = this.#landscape;
    return [
      { icon: "minus", label: say("bridge.web.zoom-out"), press: () => camera.zoom(1 / 1.5) },
      { icon: "plus", label: say("bridge.web.zoom-in"), press: () => camera.zoom(1.5) },
    ];
  }

  /** @param {string} seat */
  describe(seat) {
    const { players, resigned } = this.moment.view;
    const { score, bridge_cards: cards, place } = players[Number(seat) - 1];
    if (resigned?.includes(Number(seat)))
      return { token: token(seat), note: say("bridge.panel.resigned") };
    /** @param {string} label */
    const named = (label) => ({ role: "img", "aria-label": label, title: label });
    const points = say("bridge.web.points", { score });
    const looks = { class: "bridge-cards", ...named(say("bridge.example.cards", { cards })) };
    return {
      token: token(seat),
      note: [
        // More than two seats have one line each, and the name needs most of it.
        h("b", named(points), players.length > 2 ? score : points),
        // A flag and not a number, since the first to finish need not be the winner.
        place
          ? cellPicture("E", say(`bridge.place.${place}`))
          : cards > 0 && h("span", looks, cards),
      ],
    };
  }

  keepsake() {
    return podium(this.moment);
  }

  /** @param {string} action */
  suggest(action) {
    const index = this.#walks.findIndex((walk) => walk.path === action);
    if (index >= 0) this.#choose(index);
  }

  /** @param {KeyboardEvent} event */
  press({ key, target }) {
    const step = { ArrowLeft: 1, ArrowDown: 1, ArrowRight: -1, ArrowUp: -1 }[key];
    const isOnControl = target instanceof HTMLElement && target.matches("a, button");
    if (!this.moment.can_act) return false;
    if (step && this.#walks.length) this.#choose(this.#chosen + step);
    else if ((key === "Enter" || key === " ") && !isOnControl)
      this.#controls.querySelector("button")?.click();
    else return false;
    return true;
  }
}
