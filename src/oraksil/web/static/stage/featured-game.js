/** Replays a tournament's best games on the stage, one after another. */

import { fill, h } from "../dom.js";
import { loadStageStyles } from "../party/live-picture.js";
import { fittedName } from "../party/name-grid.js";
import { ask, pause, Refusal, Unreachable } from "../server.js";
import { momentOf, Reel, TICK_MILLISECONDS } from "../table/reel.js";

/** @import { Game } from "../arcade.js" */
/** @import { GamePage } from "../game-page.js" */

/** A longer game is played faster, and a real-time one is left unfinished. */
const MILLISECONDS_FOR_A_GAME = 25000;
const [SLOWEST_TURN, QUICKEST_TURN, MILLISECONDS_AT_THE_END] = [900, 100, 2500];

export class FeaturedGame {
  #seats = h("ul", { class: "featured-seats" });
  #board = h("div", { class: "top-page", inert: true });
  /** @type {Set<number>} */
  #shown = new Set();
  #stopping = new AbortController();

  /**
   * @param {Game} game
   * @param {typeof GamePage} Page
   * @param {() => number[]} bestGames
   * @param {AbortSignal} signal
   */
  constructor(game, Page, bestGames, signal) {
    this.game = game;
    this.Page = Page;
    const attributes = { class: "top-board", "data-game": game.name };
    this.element = h("section", attributes, this.#seats, this.#board);
    signal.addEventListener("abort", () => this.stop());
    this.#run(bestGames);
  }

  stop() {
    this.#stopping.abort();
  }

  /** @param {() => number[]} bestGames */
  async #run(bestGames) {
    await loadStageStyles(this.game.name);
    while (!this.#stopping.signal.aborted) {
      const number = bestGames().find((each) => !this.#shown.has(each));
      if (number === undefined) {
        this.#shown.clear();
        await pause(300);
        continue;
      }
      this.#shown.add(number);
      const ending = new AbortController();
      try {
        await this.#replay(number, ending.signal);
      } catch (error) {
        if (error instanceof Unreachable) return;
        if (!(error instanceof Refusal)) throw error;
      } finally {
        ending.abort();
      }
    }
  }

  /**
   * @param {number} number
   * @param {AbortSignal} signal
   */
  async #replay(number, signal) {
    const reel = new Reel(`/api/round/games/${number}`);
    const [{ seats }, opening] = await Promise.all([
      ask("GET", `/api/round/games/${number}`),
      reel.open(),
    ]);
    const idle = { act: () => false, send() {}, refresh() {}, roundTrip: () => 0 };
    const host = { ...idle, supplies: this.game.supplies, isReplay: true, name: "round", signal };
    const page = new this.Page(host, momentOf(opening, seats, false));
    this.#board.replaceChildren(page.board);
    const evenly = Math.min(
      SLOWEST_TURN,
      Math.max(QUICKEST_TURN, MILLISECONDS_FOR_A_GAME / reel.last),
    );
    const each = this.game.real_time ? reel.ticks * TICK_MILLISECONDS : evenly;
    const last = Math.min(reel.last, (2 * MILLISECONDS_FOR_A_GAME) / each);
    for (let position = 0; position <= last && !this.#stopping.signal.aborted; position++) {
      const [shot] = await Promise.all([reel.shot(position), pause(position && each)]);
      page.moment = momentOf(shot, seats, false);
      await page.show(this.game.real_time);
      const cards = Object.entries(seats).map(([seat, { name }]) =>
        h("li", {}, page.describe(seat).token, fittedName(name ?? "")),
      );
      fill(this.#seats, cards);
    }
    await pause(MILLISECONDS_AT_THE_END);
  }
}
