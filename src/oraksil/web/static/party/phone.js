/** A party on a phone. It follows the party by itself, from the lobby to a table to the podium. */

import { leadsElsewhere, redirect } from "../pages/codes.js";
import { recall, remember } from "../preferences.js";
import { ask } from "../server.js";
import { CHIME, ENDINGS, play } from "../sound.js";
import { attempt, closeDialogs, speak, toast } from "../widgets.js";
import { say } from "../words.js";
import { takeAskedFor } from "./another-game.js";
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
/** The stage shows the last round for about so long before it names the winner. */
const LAST_RESULT_MILLISECONDS = 10_000;

/** @param {Visit} visit */
export async function open(visit) {
  if (await leadsElsewhere(visit, "party")) return;
  try {
    const party = await ask("GET", `/api/parties/${visit.name}`);
    if (visit.signal.aborted) return;
    history.replaceState(null, "", `/p/${party.code}`);
    const plays = await passDoor(visit, party);
    const startsAtOnce = await takeAskedFor(party.code);
    if (!visit.signal.aborted) new Phone(visit, party, { plays, startsAtOnce });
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
  /** The party has only just ended, and its podium is still to be shown. */
  showsLastResult = false;
  #podiumTimer = 0;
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
   * @param {{plays: boolean, startsAtOnce: boolean}} how With `startsAtOnce`, it starts the first
   *   round as soon as all the members are present.
   */
  constructor(visit, party, { plays, startsAtOnce }) {
    this.visit = visit;
    this.party = party;
    this.plays = plays;
    this.startsAtOnce = startsAtOnce;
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

  showPodium() {
    if (!this.showsLastResult || this.signal.aborted) return;
    this.showsLastResult = false;
    this.draw();
    this.#announcePlace();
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
    this.#delayPodium(before);
    this.#startIfAllAreHere();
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

  /** @param {PartyState | undefined} before */
  #delayPodium(before) {
    const { phase } = this.state();
    if (phase === before?.phase) return;
    clearTimeout(this.#podiumTimer);
    this.showsLastResult = phase === "podium" && before?.phase === "round";
    if (this.showsLastResult)
      this.#podiumTimer = setTimeout(() => this.showPodium(), LAST_RESULT_MILLISECONDS);
  }

  #startIfAllAreHere() {
    const { phase, is_host, next_in, members } = this.state();
    if (phase !== "lobby" || !is_host || next_in !== null) this.startsAtOnce = false;
    if (this.startsAtOnce && members.every(({ present }) => present))
      this.startsAtOnce = !this.send({ type: "next", round: 1, countdown: true });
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
    if (is_host && !before.is_host) toast(say("party.host.now-you"));
    if (phase === before.phase) return;
    if (phase !== "round" && !this.showsLastResult) return this.#announcePlace();
    play(CHIME);
    speak(phase === "round" ? say("party.round", { ...round }) : say("server.party.round-over"));
  }

  #announcePlace() {
    const state = this.state();
    const own = memberOf(state, state.you);
    play(state.phase === "podium" && own?.place === 1 ? ENDINGS.won : CHIME);
    if (own) speak(`${ordinal(own.place)}, ${say("party.points", own)}`);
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
