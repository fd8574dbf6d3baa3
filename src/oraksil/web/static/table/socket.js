/** The socket to a room. It comes back by itself, and a play that it sends twice is played once. */

import { openSocket } from "../edition.js";
import { recall } from "../preferences.js";
import { Refusal, request, urlOf } from "../server.js";

/** @import { Act, ClientMessage, ServerMessage } from "../protocol.d.ts" */

/**
 * The server's messages, and two of the socket's own.
 * @typedef {(ServerMessage & {wasSentAgain?: boolean}) | {type: "offline", lostRequest: boolean}
 *   | {type: "gone", refusal: Refusal}} News
 */

/** @typedef {{acted: number | null, since: number | null}} Progress The part of a state that answers an action. */

/** Refusals that trying again would not mend. */
const FOR_GOOD = ["token", "code", "removed", "replaced", "damaged", "host", "origin"];
const [FIRST_WAIT, LONGEST_WAIT] = [100, 3000];
const [LONGEST_SILENCE, LONGEST_SILENCE_ON_WAKING] = [7000, 900];

/** @param {Act | null} act */
function wordOf(act) {
  return act?.action.trim().toLowerCase().split(/\s/)[0];
}

export class Socket {
  /** The latest few, in milliseconds. */
  roundTrips = [0];
  isOnline = false;
  /** @type {Act | null} */
  unanswered = null;
  /**
   * Actions go out one at a time, or the answer to one would pass for the answer to the next.
   * @type {Act[]}
   */
  #waiting = [];
  /**
   * The latest state that came, and the one that was the latest when `unanswered` went out.
   * @type {Progress}
   */
  #latest = { acted: null, since: null };
  #beforeAction = this.#latest;
  /** @type {WebSocket | undefined} */
  #socket;
  #wait = FIRST_WAIT;
  #retry = 0;
  /** When the oldest unanswered ping was sent, or 0 if there is none. */
  #askedAt = 0;
  #messagesHeard = 0;
  #hasEntered = false;
  #wasSentAgain = false;
  /** A request other than a play, which the server has not answered yet. */
  #openRequest = "";

  /**
   * @param {{code: string, party?: {play: boolean}, sit: boolean, pingEvery: number,
   *   signal: AbortSignal}} room With `party`, the code is that of a party.
   * @param {(message: News) => void} hear
   */
  constructor(room, hear) {
    this.room = room;
    this.hear = hear;
    const { signal } = room;
    const pings = setInterval(() => this.#ping(), room.pingEvery);
    signal.addEventListener("abort", () => {
      clearInterval(pings);
      this.hangUp();
    });
    addEventListener("offline", () => this.#lose(), { signal });
    addEventListener("online", () => this.connect(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), {
      signal,
    });
    this.connect();
  }

  get #path() {
    return `/api/${this.room.party ? "parties" : "rooms"}/${this.room.code}`;
  }

  connect() {
    if (this.#socket || this.room.signal.aborted) return this.#ping();
    clearTimeout(this.#retry);
    const socket = openSocket(urlOf(`${this.#path}/socket`));
    // Coming back after a cut takes no seat: it may have been given up, or taken away, meanwhile.
    const sit = this.room.sit && !this.#hasEntered;
    /** @type {ClientMessage} */
    const hello = {
      type: "hello",
      token: recall("token", ""),
      sit,
      page: true,
      ...this.room.party,
    };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#askedAt = performance.now();
  }

  /** A phone's sleep can cut a socket without closing it, so one that is silent now is replaced. */
  #wake() {
    const [socket, heard] = [this.#socket, this.#messagesHeard];
    this.#wait = FIRST_WAIT;
    this.connect();
    setTimeout(() => {
      if (socket && socket === this.#socket && heard === this.#messagesHeard) this.#lose();
    }, LONGEST_SILENCE_ON_WAKING);
  }

  /** Closes the socket until `connect` is called, as it is when the tab is shown again. */
  hangUp() {
    clearTimeout(this.#retry);
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    this.#socket = undefined;
    this.isOnline = false;
  }

  /** @param {ClientMessage} message */
  send(message) {
    if (this.isOnline) this.#socket?.send(JSON.stringify(message));
    return this.isOnline;
  }

  /**
   * For what a button asks. The same request is not sent again until the first has been answered.
   * @param {ClientMessage} message
   */
  request(message) {
    if (this.#openRequest === JSON.stringify(message)) return true;
    if (!this.send(message)) return false;
    this.#openRequest = JSON.stringify(message);
    return true;
  }

  /**
   * It waits behind any action that has no answer yet, unless it is a repeat of one.
   * @param {string} action
   * @param {number} revision
   * @param {number | null} thought In milliseconds, if there is a clock.
   */
  act(action, revision, thought = null) {
    if ([this.unanswered, ...this.#waiting].some((each) => each?.action === action)) return;
    this.#waiting.push({ type: "act", revision, action, thought });
    this.#sendNextAction();
  }

  /** A hint may take long and has an answer of its own kind, so nothing waits for it. */
  get #awaitsHint() {
    return wordOf(this.unanswered) === "hint";
  }

  #sendNextAction() {
    const next = (this.#awaitsHint || !this.unanswered) && this.#waiting.shift();
    if (!next) return;
    this.unanswered = next;
    this.#beforeAction = this.#latest;
    this.#wasSentAgain = false;
    this.send(this.unanswered);
  }

  #ping() {
    if (!this.#socket) return;
    this.#askedAt ||= performance.now();
    if (performance.now() - this.#askedAt > LONGEST_SILENCE) this.#lose();
    else this.send({ type: "ping", id: Math.round(performance.now()) });
  }

  #lose() {
    this.hangUp();
    this.hear({ type: "offline", lostRequest: Boolean(this.#openRequest) });
    this.#openRequest = "";
    this.#retry = setTimeout(() => this.#tryAgain(), this.#wait);
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
  }

  /** A socket that fails does not say why, so a request finds out whether the room is gone. */
  async #tryAgain() {
    try {
      await request("GET", this.#path);
    } catch (error) {
      if (error instanceof Refusal && FOR_GOOD.includes(error.code)) return this.#giveUp(error);
      if (!this.#socket && !this.room.signal.aborted) return this.#lose();
    }
    this.connect();
  }

  /** @param {Refusal} refusal */
  #giveUp(refusal) {
    this.hangUp();
    this.hear({ type: "gone", refusal });
  }

  /** @param {News} message */
  #receive(message) {
    const { type } = message;
    this.#messagesHeard++;
    this.#askedAt = 0;
    if (type === "pong") {
      this.roundTrips = [...this.roundTrips.slice(-4), performance.now() - (message.id ?? 0)];
      return;
    }
    if (type !== "frame") this.#openRequest = "";
    if (type === "refused") {
      const { error } = message;
      if (FOR_GOOD.includes(error) || (!this.#hasEntered && error !== "closed")) {
        return this.#giveUp(new Refusal(error, message.message));
      }
      // After these the socket ends, and the action is sent again on a new one.
      if (!this.isOnline || ["storage", "room"].includes(error)) return;
      message.wasSentAgain = this.#wasSentAgain;
      this.#wasSentAgain = false;
      if (message.wasSentAgain && !this.unanswered) return; // The first copy came through.
    }
    const isAnswer =
      type === "refused" ||
      (type === "hint" && this.#awaitsHint) ||
      (type === "state" && this.#isPlayed(message));
    if (isAnswer) this.unanswered = null;
    if (type === "state") this.#latest = { acted: message.acted, since: message.since };
    if (type === "state" && !this.isOnline) this.#comeOnline();
    this.#sendNextAction();
    this.hear(message);
  }

  /**
   * Someone else's move does not show that ours came. An undo is no action, but begins a turn.
   * @param {Progress} state
   */
  #isPlayed(state) {
    const revision = this.unanswered?.revision ?? 0;
    const field = wordOf(this.unanswered) === "undo" ? "since" : "acted";
    return (state[field] ?? 0) > Math.max(revision, this.#beforeAction[field] ?? 0);
  }

  #comeOnline() {
    this.isOnline = this.#hasEntered = true;
    this.#wait = FIRST_WAIT;
    this.#wasSentAgain = this.unanswered !== null && this.send(this.unanswered);
    this.#ping();
  }
}
