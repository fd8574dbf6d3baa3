/** A party on a phone. It follows the party by itself, from the lobby to a table to the podium. */

import { leadsElsewhere, redirect } from "../pages/codes.js";
import { recall, remember } from "../preferences.js";
import { ask } from "../server.js";
import { CHIME, ENDINGS, play } from "../sound.js";
import { attempt, closeDialogs, speak, toast } from "../widgets.js";
import { say } from "../words.js";
import { passDoor, showTurnedAway } from "./door.js";
import { loadGameParts } from "./games.js";
import { sendOrTell } from "./host-panel.js";
import { memberOf, ordinal } from "./members.js";
import { connectToParty } from "./party-socket.js";
import { PartyView } from "./party-view.js";
import { RoundTable } from "./round-table.js";
import { keepScreenOn } from "./wake-lock.js";

/** @import { Live, PartyState, React, RoomLink, Upcoming } from "../protocol.d.ts" */
/** @import { Visit } from "../router.js" */
/** @import { GameAndForm, GameParts } from "./games.js" */

const TICK_MILLISECONDS = 250;

/** @param {Visit} visit */
export async function open(visit) {
  if (await leadsElsewhere(visit, "party")) return;
  try {
    const party = await ask("GET", `/api/parties/${visit.name}`);
    if (visit.signal.aborted) return;
    history.replaceState(null, "", `/p/${party.code}`);
    const plays = await passDoor(visit, party);
    if (!visit.signal.aborted) new Phone(visit, party, plays);
  } catch (error) {
    showTurnedAway(visit, error);
  }
}

export class Phone {
  /** @type {Live | null} How the round that is running is going. */
  live = null;
  /** @type {RoundTable | null} Yours in the latest round. */
  table = null;
  isOffline = false;
  /** @type {PartyState | undefined} */
  #state;
  #view = new PartyView(this);
  /** @type {Map<string, GameParts>} */
  #parts = new Map();
  /** When the round ends, or the next one starts by itself. */
  #dueAt = 0;
  #isLeaving = false;
  #ending = new AbortController();
  signal = this.#ending.signal;

  /**
   * @param {Visit} visit
   * @param {RoomLink} party
   * @param {boolean} plays
   */
  constructor(visit, party, plays) {
    this.visit = visit;
    this.party = party;
    this.plays = plays;
    const { signal } = this;
    visit.signal.addEventListener("abort", () => this.#ending.abort());
    this.send = connectToParty({ code: party.code, play: plays, signal }, (news) =>
      this.#hear(news),
    );
    const ticks = setInterval(() => this.#state && this.#drawTime(), TICK_MILLISECONDS);
    signal.addEventListener("abort", () => clearInterval(ticks));
    keepScreenOn(signal);
  }

  state = () => /** @type {PartyState} */ (this.#state);

  /** @param {React["reaction"]} reaction */
  react = (reaction) => this.send({ type: "react", reaction });

  get secondsLeft() {
    return Math.max(0, Math.ceil((this.#dueAt - performance.now()) / 1000));
  }

  /** @param {GameAndForm} round Its game may not be loaded yet. */
  partsOf({ game }) {
    return this.#parts.get(game);
  }

  /** @returns {string[]} The forms that have been played at this party in this browser. */
  get #playedForms() {
    const { code, forms } = recall("party-forms", { code: "", forms: [] });
    return code === this.party.code ? forms : [];
  }

  /** @param {Upcoming} round */
  isNewToMe({ game, form, is_new_form }) {
    return is_new_form || (this.plays && !this.#playedForms.includes(`${game} ${form}`));
  }

  /** The page goes Home once the server has done it. */
  leave() {
    this.#isLeaving = sendOrTell(this, { type: "leave" });
  }

  /** @param {import("./party-socket.js").News} news */
  #hear(news) {
    if (news.type === "gone") {
      this.#ending.abort();
      closeDialogs();
      showTurnedAway(this.visit, news.refusal);
    } else if (news.type === "state") {
      this.#takeState(news);
    } else if (news.type === "refused") {
      this.#isLeaving = false;
      toast(news.message);
    } else if (news.type === "reaction") {
      this.#view.showReaction(news);
    } else if (news.type === "offline") {
      this.isOffline = true;
    } else if (news.round === this.#state?.round?.number) {
      this.live = news;
      this.#dueAt = performance.now() + 1000 * news.seconds_left;
      this.draw();
    }
  }

  /** @param {PartyState} state */
  #takeState(state) {
    const before = this.#state;
    const { phase, round, next_in, upcoming } = state;
    const own = memberOf(state, state.you);
    if (this.plays && (!own || own.left) && (this.#isLeaving || before)) {
      return redirect(this.visit, "/"); // Else Back would join the party again.
    }
    // Someone who came to see the podium is let in when the party goes on after all.
    if (!(this.plays || state.is_host || phase === "podium"))
      return this.visit.go(location.pathname);
    this.#state = state;
    this.isOffline = false;
    this.#dueAt = performance.now() + 1000 * (next_in ?? round?.seconds_left ?? 0);
    if (round?.number !== before?.round?.number) this.live = null;
    for (const each of [round, upcoming[0]]) if (each) attempt(() => this.load(each.game));
    this.#followRound();
    this.draw();
    if (before) this.#announce(before, state);
    document.dispatchEvent(new Event("party-changed"));
  }

  /** @param {string} game */
  async load(game) {
    const parts = await loadGameParts(game);
    if (!this.#parts.has(game)) {
      this.#parts.set(game, parts);
      this.draw();
    }
    return parts;
  }

  #followRound() {
    const { phase, round } = this.state();
    if (phase !== "round") return this.table?.end(true);
    if (!round || round.room === (this.table?.code ?? null)) return;
    this.table?.close();
    this.table = round.room ? new RoundTable(this, round, round.room) : null;
    if (!this.table) return;
    closeDialogs();
    const forms = [...new Set([...this.#playedForms, `${round.game} ${round.form}`])];
    remember("party-forms", { code: this.party.code, forms });
  }

  /**
   * @param {PartyState} before
   * @param {PartyState} state
   */
  #announce(before, state) {
    const { phase, round, is_host } = state;
    const own = memberOf(state, state.you);
    if (is_host && !before.is_host) toast(say("party.host.now-you"));
    if (phase === before.phase) return;
    play(phase === "podium" && own?.place === 1 ? ENDINGS.won : CHIME);
    if (phase === "round") speak(say("party.round", { number: round?.number }));
    else if (own) speak(`${ordinal(own.place)}, ${say("party.points", own)}`);
  }

  draw() {
    if (!this.#state || this.signal.aborted) return;
    const screen = this.table?.element ?? this.#view.element;
    if (screen === this.#view.element) this.#view.draw();
    if (!screen.isConnected) this.visit.show(say("party.title"), screen);
    this.#drawTime();
  }

  #drawTime() {
    if (this.table?.element) this.table.drawCorner();
    else this.#view.drawStatus();
  }
}
