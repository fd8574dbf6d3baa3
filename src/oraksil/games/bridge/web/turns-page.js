/** Bridge turn by turn: the die, the log, and what the race has come to. */

import { fill, h } from "/static/dom.js";
import { recall, remember } from "/static/preferences.js";
import { pause } from "/static/server.js";
import { CHIME, play, REFUSED, TAP, tune } from "/static/sound.js";
import { Log } from "/static/table/log.js";
import { nameOf } from "/static/table/table.js";
import { withNames } from "/static/table/with-names.js";
import { button } from "/static/widgets.js";
import { say } from "/static/words.js";
import { cellPicture, die } from "./art.js";
import { inWords, PathPage } from "./path-page.js";
import { podium } from "./podium.js";

/** @import { Message } from "/static/protocol.d.ts" */
/** @import { Scene, View } from "./page.js" */

/** @typedef {Scene & {spent: number[][], lessons: string[]}} TurnsScene */

const [TUMBLES, TUMBLE_MILLISECONDS, STEP_MILLISECONDS] = [5, 70, 170];

/** @param {number | string} seat */
function token(seat) {
  return h("span", { class: `token seat-${seat}` }, seat);
}

/** @extends {PathPage<View, TurnsScene>} */
export class TurnsPage extends PathPage {
  #lesson = h("p", { class: "lesson", tabindex: 0 });
  #log = new Log();
  #track = "";

  /** @param {boolean} animates */
  async show(animates) {
    const { view, scene, events, log, seat } = this.moment;
    if (!this.panel.firstChild) {
      this.panel.append(
        h("div", { class: "turn" }, this.die, this.controls),
        this.#lesson,
        this.#log.element,
      );
    }
    const track = `${view.players.length} ${view.track}`; // A rematch may have fewer players.
    if (track !== this.#track)
      this.landscape.build(scene, view.players.length, this.host.supplies.points);
    this.#track = track;
    this.landscape.offer([], null);
    const hadFocus = this.controls.contains(document.activeElement);
    this.controls.inert = animates && events.length > 0;
    for (const event of events) await this.#perform(event, animates);
    this.controls.inert = false;
    this.landscape.place(
      view.players.map((player) => player.cell),
      view.turn,
    );
    this.landscape.fade(scene.spent[Number(seat ?? view.turn) - 1] ?? []);
    fill(this.die, die(view.roll));
    this.#log.show(log.map((line) => this.#withName(line)));
    this.#teach();
    this.choose(0, false);
    if (hadFocus) this.controls.querySelector("button")?.focus({ preventScroll: true });
  }

  /**
   * @param {Message} event
   * @param {boolean} animates
   */
  async #perform({ key, details }, animates) {
    const kind = key.split(".").at(-1);
    if (kind === "rolled" && animates) {
      for (let tumble = 1; tumble <= TUMBLES; tumble++) {
        fill(this.die, die(1 + ((details.roll + 2 * tumble) % 6), tumble * 70));
        play(tune([300 + 40 * tumble], 0.03, "square"));
        await pause(TUMBLE_MILLISECONDS);
      }
      fill(this.die, die(details.roll));
    } else if (kind === "moved" && animates) {
      for (const cell of details.cells.slice(1)) {
        this.landscape.step(details.seat, cell);
        play(TAP);
        await pause(STEP_MILLISECONDS);
      }
    } else if (kind === "tool" || kind === "finished") {
      play(CHIME);
      if (animates) this.landscape.cheer(details.seat, `+${details.points}`);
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

  buttons() {
    const { view, can_act, seat } = this.moment;
    if (!seat || view.over) return [];
    if (this.walks.length) return super.buttons();
    const hasCards = view.players[Number(seat) - 1].bridge_cards > 0;
    /** @type {(label: string, action: string, look?: string) => HTMLElement} */
    const key = (label, action, look) =>
      button(say(label), () => this.moment.can_act && this.act(action), {
        class: look,
        "aria-disabled": !can_act,
        "data-key": action,
      });
    return [
      key("bridge.window.roll", "roll", "primary"),
      key(hasCards ? "bridge.window.rest" : "bridge.window.stay", "stay"),
    ];
  }

  /** The roll, less the seat's bridge cards. */
  #rollInWords() {
    const { view, seat } = this.moment;
    const cards = view.players[Number(seat) - 1].bridge_cards;
    const details = { roll: view.roll, cards, steps: view.steps ?? 0 };
    return say(cards ? "bridge.panel.roll-less" : "bridge.panel.roll", details);
  }

  status() {
    const { view, can_act, shared, seat } = this.moment;
    if (!can_act || !seat) return "";
    const task = view.steps
      ? `${this.#rollInWords()}. ${say("bridge.web.pick")}`
      : say("bridge.web.roll-or-stay");
    return shared ? `${nameOf("bridge", this.moment, seat)}: ${task}` : task;
  }

  /** @returns {import("/static/game-page.js").Tool[]} */
  tools() {
    const { camera } = this.landscape;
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
    return podium(this.moment, {
      token: (seat) => h("span", { class: `token seat-${seat}` }),
      note: say("bridge.web.places-pay"),
    });
  }
}
