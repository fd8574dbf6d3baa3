/** Playing in a room: what the server tells is shown in order, at a pace that people can follow. */

import { fill } from "../dom.js";
import { wantsMotion } from "../preferences.js";
import { pause } from "../server.js";
import { CHIME, ENDINGS, play, REFUSED } from "../sound.js";
import { speak, toast } from "../widgets.js";
import { say } from "../words.js";
import { invitation } from "./invitation.js";
import { showResult } from "./result.js";
import { roomTools } from "./room-tools.js";
import { Socket } from "./socket.js";
import { nameOf, Table } from "./table.js";

/** @import { Game } from "../arcade.js" */
/** @import { GamePage, Host, Moment } from "../game-page.js" */
/** @import { Visit } from "../router.js" */
/** @import { ClientMessage, Frame, PageState } from "../protocol.d.ts" */
/** @import { News } from "./socket.js" */

/** @typedef {PageState & Moment} RoomState */

const COMPUTERS_PAUSE = 450;
const MOST_TO_ANIMATE = 8;

export class Session {
  /** @type {Table | undefined} */
  #table;
  /** @type {RoomState[]} */
  #queue = [];
  #isShowing = false;
  #isOffline = false;
  /** When the server last sent `claims`, whose seconds count down from then. */
  #claimsAt = 0;
  /** For reporting how long the player thought, so that their clock is not charged for lag. */
  #turnBegan = 0;
  /** @type {HTMLElement | undefined} */
  #invitation;

  /**
   * @param {Visit} visit
   * @param {{code: string, link: string, sit: boolean, game: Game, Page: typeof GamePage}} room
   * @param {(error: unknown) => void} fail
   */
  constructor(visit, room, fail) {
    this.visit = visit;
    this.room = room;
    this.game = room.game;
    this.ending = new AbortController();
    this.signal = this.ending.signal;
    visit.signal.addEventListener("abort", () => this.ending.abort());
    this.fail = fail;
    const pingEvery = this.game.real_time ? 250 : 3000;
    this.socket = new Socket({ ...room, pingEvery, signal: this.signal }, (each) =>
      this.#hear(each),
    );
    const seconds = setInterval(() => this.refresh(), 1000);
    this.signal.addEventListener("abort", () => clearInterval(seconds));
    document.addEventListener("visibilitychange", () => this.#lookAway(), { signal: this.signal });
  }

  get table() {
    return /** @type {Table} */ (this.#table);
  }

  /** The state that is on the screen. Later ones may be waiting in the queue. */
  get state() {
    return /** @type {RoomState} */ (this.table.page.moment);
  }

  /** @param {string} seat */
  nameOf(seat) {
    return nameOf(this.game.name, this.state, seat);
  }

  get againLabel() {
    const { sequel, alone } = this.state;
    if (sequel !== "rematch") return say(`puzzles.${sequel}`);
    return say(alone || this.game.real_time ? "window.play-again" : "web.rematch");
  }

  /** @param {string} action */
  act(action) {
    if (this.socket.unanswered || this.#queue.length) return false;
    const { revision, clock } = this.state;
    this.socket.act(
      action,
      revision,
      clock ? Math.round(performance.now() - this.#turnBegan) : null,
    );
    return true;
  }

  /** @param {ClientMessage} message */
  send(message) {
    if (!this.socket.send(message) && !this.game.real_time) toast(say("web.offline"));
  }

  /** Someone who is waited for, and the seconds until the others may go on without them. */
  get awaited() {
    const { claims, seat: own } = this.state;
    const [seat] = Object.keys(claims).filter((each) => each !== own && !(own && own in claims));
    const passed = Math.floor((Date.now() - this.#claimsAt) / 1000);
    return seat && own ? { seat, seconds: Math.max(0, claims[seat] - passed) } : null;
  }

  /** Hiding the tab pauses a real-time game. In a team it hangs up, so the other may play on. */
  #lookAway() {
    if (!(document.hidden && this.#table && this.game.real_time && this.state.seat)) return;
    if (this.state.alone) this.send({ type: "pause" });
    else if (this.state.paused === false) this.socket.hangUp();
  }

  /** @param {News} message */
  #hear(message) {
    const page = this.#table?.page;
    if ("clock" in message) Object.assign(message.clock ?? {}, { toldAt: performance.now() });
    if (message.type === "state") {
      if (message.played) this.#turnBegan = performance.now();
      this.#isOffline = false;
      this.#claimsAt = Date.now();
      this.#queue.push({ ...message, can_act: message.to_act.includes(message.seat ?? "") });
      this.#showQueue();
    } else if (message.type === "gone") {
      this.ending.abort();
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      this.fail(message.refusal);
    } else if (message.type === "frame") {
      page?.advance(message);
    } else if (page) {
      this.#hearAside(message, page);
      this.refresh();
    }
  }

  /**
   * @param {Exclude<News, PageState | Frame>} message
   * @param {GamePage} page
   */
  #hearAside(message, page) {
    const { type } = message;
    if (type === "offline") {
      if (!this.#isOffline) speak(say("web.offline"));
      this.#isOffline = true;
      page.freeze();
    } else if (type === "presence") {
      this.#claimsAt = Date.now();
      for (const state of [this.state, ...this.#queue])
        Object.assign(state, message, { type: "state" });
    } else if (type === "reaction") {
      const words = say(`server.reaction.${message.reaction}`);
      this.table.showReaction(message.seat, words);
      speak(`${this.nameOf(message.seat)}: ${words}`);
      play(CHIME);
    } else if (type === "hint") {
      toast(message.message);
      if (message.revision === this.state.revision) page.suggest(message.hint);
    } else if (type === "refused") {
      page.takeBack();
      if (message.isSilent) return;
      toast(message.message);
      play(REFUSED);
    }
  }

  async #showQueue() {
    if (this.#isShowing) return;
    this.#isShowing = true;
    try {
      while (this.#queue.length && !this.signal.aborted) await this.#showNext();
    } finally {
      this.#isShowing = false;
    }
  }

  async #showNext() {
    const [state] = this.#queue;
    const hasTime = this.#table && !document.hidden && this.#queue.length < MOST_TO_ANIMATE;
    if (hasTime && !state.clock && state.seats[state.played ?? ""]?.kind === "computer")
      await pause(COMPUTERS_PAUSE);
    this.#queue.shift();
    const before = this.#table && this.state;
    const { page } = this.#table ?? this.#build(state);
    page.moment = state;
    this.#tell(state);
    await page.show(Boolean(hasTime) && wantsMotion());
    this.refresh();
    if (state.can_act && !before?.can_act && state.played !== state.seat) speak(this.#status());
    if (state.payoffs && !before?.payoffs) {
      if (before) play(ENDINGS[state.mood ?? "level"]);
      if (hasTime && wantsMotion()) await pause(600);
      if (!this.signal.aborted) showResult(this);
    } else if (before?.payoffs && !state.payoffs) {
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    }
  }

  /** @param {RoomState} state */
  #tell({ events, seat, alone }) {
    for (const event of events) {
      if (event.key.startsWith("server.")) {
        const isOwnDeed = seat !== null && event.details.name === this.nameOf(seat);
        const isQuestion = event.key.includes(".asks-");
        const isExpected = alone && !/time-given-back|called-off/.test(event.key);
        if (!(isOwnDeed || isQuestion || isExpected)) toast(say(event));
        play(CHIME);
      }
      if (!this.game.real_time) speak(say(event));
    }
  }

  /** @param {RoomState} state */
  #build(state) {
    /** @type {Host} */
    const host = {
      supplies: this.game.supplies,
      isReplay: false,
      name: this.room.code,
      signal: this.signal,
      act: (action) => this.act(action),
      send: (message) => this.send(message),
      refresh: () => this.refresh(),
      roundTrip: () =>
        this.socket.roundTrips
          .toSorted((a, b) => b - a)
          .slice(0, 2)
          .at(-1) ?? 0,
    };
    this.#table = new Table(this.game, new this.room.Page(host, state));
    this.visit.show(this.game.title, this.#table.element);
    return this.#table;
  }

  refresh() {
    if (!this.#table || this.signal.aborted) return;
    const { table, state } = this;
    const isFull = Object.values(state.seats).every(Boolean);
    const status = this.#status();
    const isUrgent = state.can_act && !this.game.real_time;
    fill(table.status, status);
    table.element.dataset.state = this.#isOffline ? "offline" : isUrgent ? "turn" : "";
    const headline = isUrgent && !state.shared ? `● ${say("web.your-turn")}` : status;
    document.title = [headline, this.game.title, say("common.title")].join(" · ");
    table.showSeats();
    fill(table.tools, isFull ? roomTools(this) : []);
    table.element.classList.toggle("waiting", !isFull);
    if (isFull) this.#invitation?.remove();
    else if (!this.#invitation?.isConnected) {
      this.#invitation = table.element.appendChild(invitation(this));
    }
    document.dispatchEvent(new Event("room-changed"));
  }

  #status() {
    const { state, awaited } = this;
    if (this.#isOffline) return say("web.offline");
    if (!Object.values(state.seats).every(Boolean)) return say("web.waiting-for-players");
    if (awaited && !state.seats[awaited.seat]?.present && !state.slow && awaited.seconds) {
      const time = new Date(awaited.seconds * 1000).toISOString().slice(14, 19);
      const key = state.never_acted.includes(awaited.seat) ? "web.is-away-unplayed" : "web.is-away";
      return say(key, { name: this.nameOf(awaited.seat), time });
    }
    if (state.queue) return say("server.queue", { place: state.queue });
    const own = this.table.page.status();
    if (own) return own;
    if (state.payoffs) return say(state.scene.verdict ?? "web.end.alone.over");
    if (state.can_act && !state.shared) return say("web.your-turn");
    return say("web.turn-of", { name: this.nameOf(state.to_act[0]) });
  }
}
