/** A party on a TV. It only looks, and needs nobody to touch it. */

import { cabinet, loadArcade } from "../arcade.js";
import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { showTrouble } from "../pages/trouble.js";
import { connectToParty } from "../party/party-socket.js";
import { signIn } from "../player.js";
import { ask, request, Unreachable } from "../server.js";
import { attempt, button, toast } from "../widgets.js";
import { dotted, say } from "../words.js";
import { AfterRound } from "./after-round.js";
import { footnote, heading, roundOnShow, waitingNote } from "./bars.js";
import { Countdown } from "./countdown.js";
import { Games } from "./games.js";
import { Lobby } from "./lobby.js";
import { PairsRound } from "./pairs.js";
import { Reactions } from "./reactions.js";
import { PicturedRound, PlainRound } from "./round.js";
import { whoIs } from "./scene.js";
import { prepareScreen } from "./screen.js";
import { Sidebar } from "./sidebar.js";
import { playChange, playProgress } from "./sounds.js";
import { StartCountdown } from "./start-countdown.js";

/** @import { News } from "../party/party-socket.js" */
/** @import { Live, PartyState } from "../protocol.d.ts" */
/** @import { Visit } from "../router.js" */
/** @import { Refusal } from "../server.js" */
/** @import { Scene } from "./scene.js" */

const RETRY_MILLISECONDS = 5000;

/** @param {Visit} visit */
export async function open(visit) {
  const { code } = await ask("GET", `/api/parties/${visit.name}`);
  await Promise.all([signIn(), prepareScreen(visit.signal)]);
  if (!visit.signal.aborted) new Stage(visit, code);
}

class Stage {
  #games = new Games();
  #countdown = new Countdown();
  #startCountdown = new StartCountdown();
  #reactions = new Reactions();
  #heading = h("div", { class: "stage-heading" });
  #tabs = h("div");
  #main = h("div", { class: "stage-main" });
  #footnote = h("div", { class: "stage-footnote" });
  #steering = h("div", { class: "stage-steering" });
  #offline = h(
    "p",
    { class: "stage-offline", role: "status", hidden: true },
    say("web.stage.offline"),
  );
  /** @type {PartyState | undefined} The one that is on the screen. */
  #state;
  /** @type {PartyState | undefined} It may still be waiting for a game's files. */
  #newest;
  /** @type {Live | undefined} */
  #live;
  /** @type {{key: string, scene: Scene, ending: AbortController} | undefined} */
  #shown;
  #frame = 0;
  #hasGames = false;

  /**
   * @param {Visit} visit
   * @param {string} code
   */
  constructor(visit, code) {
    const ending = new AbortController();
    visit.signal.addEventListener("abort", () => ending.abort());
    this.visit = visit;
    this.ending = ending;
    const { signal } = ending;
    this.sidebar = new Sidebar(code, signal);
    this.element = h(
      "main",
      { class: "stage" },
      h("header", {}, this.#heading, this.#tabs, this.#countdown.element),
      this.#main,
      h("footer", {}, this.#footnote, this.#steering),
      this.sidebar.element,
      this.#startCountdown.element,
      this.#reactions.element,
      this.#offline,
    );
    this.send = connectToParty({ code, play: false, signal }, (news) => this.#hear(news));
    const ticks = setInterval(() => this.#tick(), 100);
    signal.addEventListener("abort", () => {
      clearInterval(ticks);
      cancelAnimationFrame(this.#frame);
      this.#shown?.ending.abort();
    });
    addEventListener("keydown", (event) => this.#press(event), { signal });
    this.element.addEventListener("click", ({ detail }) => {
      // A button that kept the focus after a click would take the Enter that starts a round.
      const focused = document.activeElement;
      if (detail && focused instanceof HTMLButtonElement && this.element.contains(focused))
        focused.blur();
      this.#tick();
    });
  }

  get state() {
    return /** @type {PartyState} */ (this.#state);
  }

  /** @param {News} news */
  #hear(news) {
    if (news.type === "state") this.#hearState(news);
    else if (news.type === "live") this.#hearLive(news);
    else if (news.type === "offline") this.#offline.hidden = false;
    else if (news.type === "gone") this.#giveUp(news.refusal);
    else if (news.type === "refused" && news.error !== "stale") toast(news.message);
    else if (news.type === "reaction" && this.#state) {
      this.#reactions.show(whoIs(this.state, news.id), news.reaction);
    }
  }

  /** @param {Refusal} refusal */
  #giveUp(refusal) {
    this.ending.abort();
    showTrouble(this.visit, refusal);
    if (["code", "removed", "damaged", "host", "origin"].includes(refusal.code)) return;
    // Loading the page again signs it in anew, and by then the server may have room again.
    const timer = setTimeout(() => location.reload(), RETRY_MILLISECONDS);
    this.visit.signal.addEventListener("abort", () => clearTimeout(timer));
  }

  /** @param {PartyState} state */
  async #hearState(state) {
    this.#newest = state;
    if (!this.#offline.hidden) attempt(loadArcade); // A restarted server may have another address.
    this.#offline.hidden = true;
    try {
      await this.#games.load([...(state.round ? [state.round] : []), ...state.upcoming]);
    } catch (error) {
      // The socket is lost too, and brings a new state when it is back.
      if (error instanceof Unreachable) return;
      return showTrouble(this.visit, error);
    }
    if (state !== this.#newest || this.ending.signal.aborted) return;
    if (this.#state) playChange(this.#state, state);
    else this.visit.show(dotted(say("web.stage.title"), this.sidebar.code), this.element);
    this.#state = state;
    this.#show();
    document.dispatchEvent(new Event("party-changed"));
  }

  /** @param {Live} live */
  #hearLive(live) {
    const round = this.#state?.round;
    if (round && this.#live && this.#isLive) {
      const isPuzzling = round.form === "heat" && !this.#games.of(round).game.real_time;
      playProgress(this.#live, live, isPuzzling);
    }
    this.#live = live;
    if (this.#isLive) this.#countdown.set(live.seconds_left, this.#timeLabel);
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#showLive());
  }

  /** The clocks end a round of pairs, usually long before its time is up. */
  get #timeLabel() {
    return say(
      this.state.round?.form === "pairs" ? "web.stage.time-at-most" : "web.stage.time-left",
    );
  }

  get #isLive() {
    return this.#state?.phase === "round" && this.#live?.round === this.#state.round?.number;
  }

  #showLive() {
    if (this.#live && this.#isLive) this.#shown?.scene.showLive(this.#live);
  }

  #show() {
    const { state } = this;
    const { phase, round, next_in } = state;
    this.element.dataset.phase = phase;
    fill(this.#footnote, footnote(state, this.sidebar, this.#hasGames));
    fill(this.#steering, state.is_host ? this.#hostButtons() : waitingNote(state));
    if (round && phase === "round") this.#countdown.set(round.seconds_left, this.#timeLabel);
    else this.#countdown.set(next_in, say("web.stage.next-in"), false);
    this.#startCountdown.set(state);
    const key = `${phase} ${round?.number}`;
    if (key !== this.#shown?.key) this.#openScene(key);
    this.#shown?.scene.show();
    this.#showHeading();
    this.#showLive();
    this.#tick();
  }

  #showHeading() {
    const scene = this.#shown?.scene;
    const slide = scene instanceof AfterRound ? scene.slideName : undefined;
    const round = roundOnShow(this.state, slide);
    this.element.style.setProperty("--accent", round ? cabinet(round.game)["--accent"] : null);
    fill(this.#heading, heading(this.state, slide));
  }

  /** @param {string} key */
  #openScene(key) {
    this.#shown?.ending.abort();
    const ending = new AbortController();
    const scene = new (this.#kindOfScene())({
      party: this.sidebar,
      state: () => this.state,
      live: () => (this.#live?.round === this.state.round?.number ? this.#live : undefined),
      followsPlay: this.#shown?.key === `round ${this.state.round?.number}`,
      onSlide: () => this.#showHeading(),
      games: this.#games,
      signal: ending.signal,
    });
    this.#shown = { key, scene, ending };
    this.#main.replaceChildren(scene.element);
    this.#tabs.replaceChildren(...(scene instanceof AfterRound ? [scene.tabs] : []));
    if (this.state.phase === "podium" && this.state.swiss.length) this.#lookForGames();
  }

  /** The state names only the latest round's game, and an earlier one may have been chess. */
  async #lookForGames() {
    const path = `/api/parties/${this.sidebar.code}/swiss.pgn`;
    const pgn = await request("GET", path).then(
      (file) => file.text(),
      () => "",
    );
    this.#hasGames = pgn !== "";
    fill(this.#footnote, footnote(this.state, this.sidebar, this.#hasGames));
  }

  /** @returns {typeof Scene} */
  #kindOfScene() {
    const { phase, round } = this.state;
    if (!round) return Lobby;
    if (phase !== "round") return AfterRound;
    if (round.form === "pairs") return PairsRound;
    return this.#games.of(round).Picture ? PicturedRound : PlainRound;
  }

  #tick() {
    if (!this.#state) return;
    this.#countdown.show();
    this.#startCountdown.show();
    this.sidebar.show(this.state.locked);
  }

  /** The round that this screen may start now. */
  get #startable() {
    const state = this.#state;
    return state?.is_host && state.phase !== "round" ? state.upcoming[0] : undefined;
  }

  #startNext() {
    const round = this.#startable?.number;
    if (!round || this.#startCountdown.isCounting) return;
    if (!this.send({ type: "next", round, countdown: true })) toast(say("web.table.not-sent"));
  }

  #hostButtons() {
    const openPanel = async () => {
      const { openHostPanel } = await import("../party/host-panel.js");
      openHostPanel({ state: () => this.state, send: this.send, signal: this.ending.signal });
    };
    const next = this.#startable;
    const start = [icon("play"), say("web.stage.start", { number: next?.number })];
    return [
      button([icon("dials"), say("web.stage.host")], openPanel, { "data-key": "host" }),
      next &&
        button(start, () => this.#startNext(), { class: "primary start", "data-key": "next" }),
    ];
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const isTaken = event.target instanceof Element && event.target.closest("a, button, input");
    if (isTaken || event.repeat || document.querySelector("dialog[open]")) return;
    if (event.key === "Enter" || event.key === " ") this.#startNext();
  }
}
