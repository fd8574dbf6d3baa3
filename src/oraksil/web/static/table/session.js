/** Playing in a room: what the server tells is shown in order, at a pace that people can follow. */

import { byId, fill } from "../dom.js";
import { wantsMotion } from "../preferences.js";
import { pause } from "../server.js";
import { CHIME, ENDINGS, play, REFUSED } from "../sound.js";
import { closeDialogs, speak, toast } from "../widgets.js";
import { ownKey, say } from "../words.js";
import { askBeforeGoingHome, Invitation } from "./invitation.js";
import { goToNextItem, stepBanner } from "./practice-step.js";
import { showResult } from "./result.js";
import { followRoom, stopFollowing } from "./room-news.js";
import { roomTools } from "./room-tools.js";
import { Socket } from "./socket.js";
import { statusOf } from "./status.js";
import { nameOf, Table, WATCHERS } from "./table.js";
import { withNames } from "./with-names.js";

/** @import { Game } from "../arcade.js" */
/** @import { GamePage, Host, Moment } from "../game-page.js" */
/** @import { Visit } from "../router.js" */
/** @import { ClientMessage, Frame, PageState, PracticeStep, React } from "../protocol.d.ts" */
/** @import { News } from "./socket.js" */

/** @typedef {PageState & Moment} RoomState */

/**
 * @typedef {object} PartyHooks What a party's page gives to the table that it shows.
 * @property {HTMLElement} corner It takes the place of the link to Home.
 * @property {(reaction: React["reaction"]) => unknown} react Tells the whole party.
 * @property {(isNews: boolean) => void} ended It is called in place of showing the result.
 */

const COMPUTERS_PAUSE = 450;
const MOST_TO_ANIMATE = 8;
/** Events that happen to the person whom they name, and so are news to that person too. */
const TO_ALL = /\.(inherits|moved|not-confirmed|claimed|taken-back)$/;

export class Session {
  /** @type {Table | undefined} */
  #table;
  /** @type {RoomState[]} */
  #queue = [];
  #isShowing = false;
  isOffline = false;
  /** Set once the player has asked to leave or to close the room, or goes on to a party. */
  #isGoingHome = false;
  /** When the server last sent `claims`, whose seconds count down from then. */
  #claimsAt = 0;
  /** For reporting how long the player thought, so that their clock is not charged for lag. */
  #turnBegan = 0;
  /** @type {Invitation | undefined} */
  #invitation;

  /**
   * @param {Visit} visit
   * @param {{code: string, link: string, sit: boolean, game: Game, Page: typeof GamePage,
   *   party?: PartyHooks, practice?: PracticeStep | null}} room
   * @param {(error: unknown) => void} fail
   */
  constructor(visit, room, fail) {
    this.visit = visit;
    this.room = room;
    this.game = room.game;
    this.ending = new AbortController();
    this.signal = this.ending.signal;
    stopFollowing();
    visit.signal.addEventListener("abort", () => {
      if (!this.signal.aborted && this.#isWithOthers) followRoom(room.code);
      this.ending.abort();
    });
    this.fail = fail;
    const pingEvery = this.game.real_time ? 250 : 3000;
    this.socket = new Socket(
      { code: room.code, sit: room.sit, pingEvery, signal: this.signal },
      (each) => this.#hear(each),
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

  /** False for a watcher, and for someone who has left the table. */
  get isSeated() {
    const { seat, seats } = this.state;
    return seat !== null && !seats[seat]?.left;
  }

  get #isWithOthers() {
    if (!this.#table || this.room.party) return false;
    return this.isSeated && !this.state.alone && !this.#isGoingHome;
  }

  /** @param {string} seat */
  nameOf(seat) {
    return nameOf(this.game.name, this.state, seat);
  }

  get againLabel() {
    if (this.room.practice) return this.room.practice.onward;
    const { sequel, alone } = this.state;
    if (sequel !== "rematch") return say(ownKey(this.game.name, `puzzles.${sequel}`));
    return say(alone || this.game.real_time ? "window.play-again" : "web.rematch");
  }

  /** @param {boolean} harder Against the computer's next skill. */
  async playAgain(harder = false) {
    if (this.room.practice) await goToNextItem(this.visit);
    else this.send({ type: "rematch", harder });
  }

  /** @type {Host["act"]} */
  act(action, { isConfirmed = false } = {}) {
    if (!isConfirmed && (this.socket.unanswered || this.#queue.length)) return false;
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
    const isSent = this.socket.request(message);
    if (!isSent) toast(say("web.table.not-sent"));
    return isSent;
  }

  /**
   * Goes Home once the server has done it, so that Home no longer lists the room.
   * @param {{type: "leave"} | {type: "close"}} message
   */
  sendAndGoHome(message) {
    this.#isGoingHome = this.send(message);
  }

  /** To the party that this table's people have gone on to. */
  goToNextParty() {
    this.#isGoingHome = true;
    this.visit.go(`/p/${this.state.next_party}`);
  }

  /**
   * Until the others may go on without a seat that they are waiting for.
   * @param {string} seat
   */
  secondsLeftFor(seat) {
    const passed = Math.floor((Date.now() - this.#claimsAt) / 1000);
    return Math.max(0, this.state.claims[seat] - passed);
  }

  /** Your own seat if it is being waited for, or else the one that has the least time left. */
  get awaited() {
    const { claims, seat: own } = this.state;
    const seats = own && own in claims ? [own] : Object.keys(claims);
    const waits = seats.map((seat) => ({ seat, seconds: this.secondsLeftFor(seat) }));
    return waits.sort((a, b) => a.seconds - b.seconds).at(0);
  }

  /**
   * Draws a part of a dialog now, and again whenever the room changes.
   * @param {HTMLDialogElement} dialog
   * @param {() => void} draw
   */
  whileOpen(dialog, draw) {
    document.addEventListener("room-changed", draw);
    dialog.addEventListener("close", () => document.removeEventListener("room-changed", draw));
    draw();
  }

  /** Hiding the tab pauses a real-time game. In a team it hangs up, so the other may play on. */
  #lookAway() {
    if (!(document.hidden && this.#table && this.game.real_time && this.state.seat)) return;
    if (this.state.alone) this.socket.send({ type: "pause" });
    else if (this.state.paused === false) this.socket.hangUp();
  }

  /** @param {News} message */
  #hear(message) {
    const page = this.#table?.page;
    if ("clock" in message) Object.assign(message.clock ?? {}, { toldAt: performance.now() });
    const hasLeft =
      message.type === "gone" ||
      (message.type === "state" && (!message.seat || message.seats[message.seat]?.left));
    if (this.#isGoingHome && hasLeft) {
      this.visit.go("/");
    } else if (message.type === "state") {
      if (message.played) this.#turnBegan = performance.now();
      this.isOffline = false;
      this.#claimsAt = Date.now();
      this.#queue.push({ ...message, can_act: message.to_act.includes(message.seat ?? "") });
      this.#showQueue();
    } else if (message.type === "gone") {
      this.ending.abort();
      closeDialogs();
      byId("toast").replaceChildren();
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
      if (!this.isOffline) speak(say("web.offline"));
      if (message.lostRequest) toast(say("web.table.maybe-not-sent"));
      this.isOffline = true;
      this.#isGoingHome = false;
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
    } else if (type === "cheer") {
      this.table.showReaction(
        WATCHERS,
        `${message.name}: ${say(`server.reaction.${message.reaction}`)}`,
      );
    } else if (type === "hint") {
      toast(message.message);
      if (message.revision === this.state.revision) page.suggest(message.hint);
    } else if (type === "refused") {
      page.takeBack();
      this.#isGoingHome = false;
      const why = message.message;
      toast(message.wasSentAgain ? say("web.table.not-played", { why }) : why);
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
    // Where several choose at once, a computer's choice shows nothing that needs a pause.
    const isPaced = hasTime && !state.clock && this.state.to_act.length < 2;
    if (isPaced && state.seats[state.played ?? ""]?.kind === "computer")
      await pause(COMPUTERS_PAUSE);
    this.#queue.shift();
    const before = this.#table && this.state;
    const { page } = this.#table ?? this.#build(state);
    // What a dialog was asking about is past once a match has begun or ended, or your seat is gone.
    const phaseOf = (/** @type {RoomState} */ each) => [!each.payoffs, !each.seat].join();
    if (before && phaseOf(before) !== phaseOf(state)) closeDialogs();
    page.moment = state;
    this.#tell(state);
    await page.show(Boolean(hasTime) && wantsMotion());
    this.refresh();
    if (state.can_act && !before?.can_act && state.played !== state.seat) speak(statusOf(this));
    // Only those who are here when it is announced are taken along. The others are offered it.
    const goesOn = state.events.some(({ key }) => key === "server.event.another-game");
    if (goesOn && before && this.isSeated && !this.signal.aborted) return this.goToNextParty();
    if (state.payoffs && !before?.payoffs) {
      if (before) play(ENDINGS[state.mood ?? "level"]);
      if (this.room.party) return this.room.party.ended(Boolean(before));
      if (hasTime && wantsMotion()) await pause(600);
      if (!(this.signal.aborted || page.hasMoreToShow())) showResult(this, { isUnasked: true });
    }
  }

  /** @param {RoomState} state */
  #tell({ events, seat, alone }) {
    const news = events.filter(({ key, details }) => {
      const isOwnDeed = seat !== null && details.name === this.nameOf(seat) && !TO_ALL.test(key);
      const isExpected = alone && /\.(rematch|taken-back)$/.test(key);
      if (key === "server.party.round-over") return false; // It would cover how the game ended.
      const isQuestion = key.includes(".asks-");
      return key.startsWith("server.") && !(isOwnDeed || isExpected || isQuestion);
    });
    if (news.length) toast(news.map((event) => say(event)).join(" "));
    if (events.some(({ key }) => key.startsWith("server."))) play(CHIME);
    if (!this.game.real_time)
      for (const event of events) speak(say(withNames(this.game.name, this.state, event)));
  }

  /** @param {RoomState} state */
  #build(state) {
    /** @type {Host} */
    const host = {
      supplies: this.game.supplies,
      isReplay: false,
      name: this.room.code,
      signal: this.signal,
      act: (action, how) => this.act(action, how),
      send: (message) => this.socket.send(message),
      refresh: () => this.refresh(),
      roundTrip: () =>
        this.socket.roundTrips
          .toSorted((a, b) => b - a)
          .slice(0, 2)
          .at(-1) ?? 0,
    };
    this.#table = new Table(this.game, new this.room.Page(host, state));
    if (this.room.party) this.#table.homeLink.replaceWith(this.room.party.corner);
    if (this.room.practice) this.#table.page.board.before(stepBanner(this.room.practice));
    this.#table.element.classList.toggle("at-party", Boolean(this.room.party));
    this.#table.homeLink.addEventListener("click", (event) => {
      if (!this.#isWithOthers || this.state.payoffs || this.state.slow || this.isOffline) return;
      event.preventDefault();
      askBeforeGoingHome(this);
    });
    this.visit.show(this.game.title, this.#table.element);
    return this.#table;
  }

  refresh() {
    if (!this.#table || this.signal.aborted) return;
    const { table, state } = this;
    const isFull = Object.values(state.seats).every(Boolean);
    const status = statusOf(this);
    const isUrgent = state.can_act && !this.game.real_time;
    fill(table.status, status);
    table.element.dataset.state = this.isOffline ? "offline" : isUrgent ? "turn" : "";
    const headline = isUrgent && !state.shared ? `● ${say("web.your-turn")}` : status;
    document.title = [headline, this.game.title, say("common.title")].join(" · ");
    table.showSeats();
    fill(table.tools, isFull ? roomTools(this) : []);
    table.element.classList.toggle("waiting", !isFull);
    if (isFull) this.#invitation?.element.remove();
    else {
      this.#invitation ??= new Invitation(this);
      this.#invitation.refresh();
      if (!this.#invitation.element.isConnected) table.element.append(this.#invitation.element);
    }
    document.dispatchEvent(new Event("room-changed"));
  }
}
