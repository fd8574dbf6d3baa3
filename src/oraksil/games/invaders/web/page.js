/** Invaders: the server ticks, and the page draws a moment ahead so that the ship answers at once. */

import { fill, h } from "/static/dom.js";
import { GamePage } from "/static/game-page.js";
import { play, tune } from "/static/sound.js";
import { nameOf } from "/static/table/table.js";
import { button } from "/static/widgets.js";
import { say } from "/static/words.js";
import { Clock, TICKS_A_MILLISECOND } from "./clock.js";
import { Controls } from "./controls.js";
import { forecast, Pilot } from "./forecast.js";
import { Painter } from "./painter.js";

/** @import { Note } from "/static/sound.js" */
/** @import { Message, PageState } from "/static/protocol.d.ts" */
/** @import { View } from "./forecast.js" */

/** The server takes keys no further ahead; past it, the picture waits. */
const MOST_TICKS_AHEAD = 30;
const TICKS_A_FRAME = 3;
const MARCH = [131, 110, 123, 98];
/** @type {Record<string, Note[]>} */
const SOUNDS = {
  shot: [{ hertz: 1200, slideTo: 300, seconds: 0.1, wave: "square" }],
  kill: [{ hertz: 500, slideTo: 60, seconds: 0.16, wave: "sawtooth" }],
  hit: [{ hertz: 220, slideTo: 30, seconds: 0.45, wave: "sawtooth" }],
  power: [{ hertz: 500, slideTo: 1600, seconds: 0.25, wave: "square" }],
  dent: tune([180], 0.06, "sawtooth"),
  shielded: [{ hertz: 1500, slideTo: 500, seconds: 0.2 }],
  special: tune([600, 900, 600, 900], 0.08),
  streak: tune([1047, 1319], 0.06),
  level: tune([392, 523, 784], 0.09, "square"),
};
SOUNDS.penalty = SOUNDS.hit;

/** @extends {GamePage<View, {}>} */
export default class InvadersPage extends GamePage {
  #painter = new Painter(this.host.supplies);
  #clock = new Clock();
  #overlay = h("div", { class: "overlay" });
  #controls = new Controls(this.#ownSeats.length, () => this.#sendKeys(), this.host.signal);
  /** @type {Pilot[]} */
  #pilots = [];
  #view = this.moment.view;
  #isRunning = false;
  #shownAt = 0;
  #steps = 0;
  #drawn = this.#view;

  /** A replay has none of these fields. */
  get #room() {
    return /** @type {Partial<Omit<PageState, "events">>} */ (this.moment);
  }

  get #ownSeats() {
    const { seat, seats, shared } = this.moment;
    return seat ? (shared ? Object.keys(seats) : [seat]) : [];
  }

  async show() {
    const { view, paused, events } = this.moment;
    if (!this.board.firstChild) this.#build();
    const runs = !paused && !view.over;
    if (!(runs && this.#isRunning)) {
      this.#clock = new Clock();
      this.#pilots = this.#ownSeats.map((seat) => new Pilot(Number(seat) - 1));
    }
    this.#painter.ownShips = this.#ownSeats.map((seat) => Number(seat) - 1);
    [this.#view, this.#isRunning, this.#shownAt] = [view, runs, performance.now()];
    this.#witness(events);
    this.#showOverlay();
    this.#resumeAtParty();
  }

  /** The round's time runs for everyone, so a party's table waits for no tap and has no pause. */
  #resumeAtParty() {
    const { party, seat, paused, payoffs } = this.#room;
    if (party && seat && paused && !payoffs && !document.hidden) this.host.send({ type: "resume" });
  }

  #build() {
    const { signal } = this.host;
    const field = h(
      "div",
      { class: "field-of-play", onpointerdown: () => this.#skip() },
      this.#painter.canvas,
      this.#overlay,
    );
    this.board.append(field, ...this.#controls.pads);
    const letGo = () => {
      this.#controls.release();
      this.#pauseIfAlone();
    };
    addEventListener("blur", letGo, { signal });
    document.addEventListener("visibilitychange", () => this.#resumeAtParty(), { signal });
    const everyFrame = () => {
      if (signal.aborted) return;
      requestAnimationFrame(everyFrame);
      this.#draw();
    };
    everyFrame();
  }

  /** @param {{tick: number, changes: Partial<View>, events: Message[]}} frame */
  advance({ tick, changes, events }) {
    // After a skipped countdown or a stall, the earlier frames tell nothing of the server's time.
    if (Math.abs(tick - this.#view.tick) > TICKS_A_FRAME) this.#clock = new Clock();
    this.#view = { ...this.#view, ...changes };
    this.#clock.hear(tick, this.host.roundTrip());
    for (const pilot of this.#pilots) pilot.observe(this.#view, this.host.supplies);
    this.#witness(events);
  }

  freeze() {
    this.#isRunning = false;
    this.#overlay.hidden = false;
    fill(this.#overlay, h("h2", {}, say("invaders.pause")), h("p", {}, say("web.offline")));
  }

  /** @param {Message[]} events */
  #witness(events) {
    this.#painter.burst(events, this.#now);
    for (const { key } of events) {
      const kind = key.replace("invaders.event.", "");
      if (kind === "step") play(tune([MARCH[this.#steps++ % MARCH.length]], 0.09, "square"));
      else play(SOUNDS[kind] ?? []);
    }
  }

  get #now() {
    const { tick } = this.#view;
    if (!this.#isRunning) return tick;
    if (this.host.isReplay)
      return (
        tick + Math.min(TICKS_A_FRAME, (performance.now() - this.#shownAt) * TICKS_A_MILLISECOND)
      );
    return Math.min(Math.max(this.#clock.now ?? tick, tick), tick + MOST_TICKS_AHEAD);
  }

  /** After a late start or a sleep, the party's round ends before the match would. */
  get #ticksLeftInRound() {
    const { seconds_to_choose, payoffs } = this.#room;
    const milliseconds = 1000 * (seconds_to_choose ?? Infinity) + this.#shownAt - performance.now();
    return payoffs ? 0 : Math.max(0, milliseconds * TICKS_A_MILLISECOND);
  }

  #draw() {
    if (this.#controls.takeStart()) this.#toggle();
    if (document.querySelector("dialog[open]")) this.#pauseIfAlone();
    this.#sendKeys();
    const view = forecast(this.#view, this.#now, this.#pilots, this.host.supplies);
    // Another's ship is heard of 20 times a second, and glides between those places.
    for (const [index, ship] of view.ships.entries()) {
      const gap = ship.x - this.#drawn.ships[index].x;
      if (!this.#pilots.some((pilot) => pilot.index === index) && Math.abs(gap) < 30)
        ship.x -= 0.6 * gap;
    }
    if (view.time_left) view.time_left = Math.min(view.time_left, this.#ticksLeftInRound);
    this.#drawn = view;
    this.#painter.paint(view, this.#now, document.documentElement.dataset.motion === "full");
  }

  #sendKeys() {
    for (const [place, pilot] of this.#pilots.entries()) {
      const held = this.#controls.held(place);
      const wasFiring = pilot.heldAt(Infinity).includes("fire");
      const change = this.#isRunning && pilot.hold(held, this.#now);
      if (change) this.host.send({ type: "keys", ...change, seat: String(pilot.index + 1) });
      if (change && held.includes("fire") && !wasFiring) this.#skip();
    }
  }

  #skip() {
    if (this.#isRunning && this.#pilots.length && this.#view.phase === "countdown") {
      this.host.send({ type: "skip" });
    }
  }

  #pauseIfAlone() {
    if (this.#isRunning && this.#pilots.length === this.#view.ships.length) this.#toggle();
  }

  #toggle() {
    if (!this.#pilots.length || this.#view.over || this.#room.party) return;
    this.host.send({ type: this.#isRunning ? "pause" : "resume" });
    this.#isRunning = false;
  }

  #showOverlay() {
    const { view, ready = [], seat, seats } = this.moment;
    const isWaiting = seat !== null && ready.includes(seat);
    const isFull = Object.values(seats).every(Boolean);
    const needsNoStart = this.#isRunning || view.over || this.host.isReplay || this.#room.party;
    this.#overlay.hidden = Boolean(needsNoStart) || !isFull;
    Object.assign(this.#painter.canvas.dataset, {
      paused: this.#overlay.hidden ? "" : "yes",
      skips: seat ? "yes" : "",
    });
    /** @param {string} place */
    const name = (place) => nameOf("invaders", this.moment, place);
    const names = Object.keys(seats)
      .filter((place) => !ready.includes(place))
      .map(name);
    const isTeamAtOneScreen = this.#ownSeats.length > 1;
    const go = button(
      say(view.tick ? "invaders.pause.continue" : "common.start"),
      () => this.#toggle(),
      { class: "primary start" },
    );
    fill(
      this.#overlay,
      h("h2", {}, say(view.tick ? "invaders.pause" : "invaders.web.ready")),
      seat && (isWaiting ? h("p", {}, say("invaders.web.waiting", { names })) : go),
      seat &&
        h(
          "p",
          { class: "for-keys" },
          isTeamAtOneScreen
            ? say("invaders.web.team-keys", { first: name("1"), second: name("2") })
            : say("invaders.controls.steer"),
        ),
    );
  }

  status() {
    const { view, paused } = this.moment;
    if (view.time_left !== undefined) {
      const hasEnded = view.over || this.#room.payoffs;
      return say(hasEnded ? "invaders.event.time-up" : "invaders.party.heat.title");
    }
    const isOut =
      this.#pilots.length > 0 && this.#pilots.every(({ index }) => this.#view.ships[index].out);
    if (isOut && this.#view.lives > 0) return say("invaders.web.out");
    if (view.over) return say("invaders.result.game-over");
    return say(paused && view.tick ? "invaders.pause" : "invaders.title");
  }

  /** @returns {import("/static/game-page.js").Tool[]} */
  tools() {
    const press = this.moment.paused ? null : () => this.#toggle();
    return this.moment.seat && !this.moment.view.over && !this.#room.party
      ? [{ icon: "pause", label: say("invaders.side.pause"), press }]
      : [];
  }

  /** @param {string} seat */
  describe(seat) {
    return { token: this.#painter.picture(`ship${Number(seat) - 1}`) };
  }

  keepsake() {
    const { score, mode, level, kills, hits, shots } = this.moment.view;
    const troop = ["A0", "B0", "C0"].map((name) => this.#painter.picture(name, name[0]));
    const facts = [
      say(`invaders.level.${mode}`, { level }),
      `${say("invaders.result.kills")} ${kills}`,
      `${say("invaders.result.accuracy")} ${Math.round((100 * hits) / (shots || 1))}%`,
    ];
    return h(
      "div",
      { class: "tally" },
      h("div", {}, troop),
      h("b", {}, score.toLocaleString("en")),
      h("p", {}, facts.join(" · ")),
    );
  }

  /** @param {KeyboardEvent} event */
  press({ code, repeat, target }) {
    const isOnControl = target instanceof HTMLElement && target.matches("a, button");
    const starts = !this.#isRunning && !isOnControl && (code === "Space" || code === "Enter");
    if (!this.#pilots.length || this.#view.over) return false;
    if (starts || code === "KeyP" || (code === "Escape" && this.#isRunning)) {
      if (!repeat) this.#toggle();
      return true;
    }
    return this.#isRunning && this.#controls.press(code);
  }
}
