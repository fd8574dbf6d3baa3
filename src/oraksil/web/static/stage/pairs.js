/** A round of pairs: the highest board that is still being played, beside all the pairings. */

import { fill, h } from "../dom.js";
import { fittedName, NameGrid } from "../party/name-grid.js";
import { clockFace } from "../table/clock.js";
import { knows, say } from "../words.js";
import { Scene } from "./scene.js";

/** @import { GamePage, Moment } from "../game-page.js" */
/** @import { Live, Message, Pairing } from "../protocol.d.ts" */
/** @import { Row } from "../party/name-grid.js" */

export const PAIRING_WIDTH = 11;

/**
 * @param {Pairing[]} pairings
 * @param {{id: number, words: Message}[]} outcomes
 * @param {Scene["whoIs"]} whoIs
 * @param {number[]} featured
 * @returns {Row[]}
 */
export function pairingRows(pairings, outcomes, whoIs, featured = []) {
  /** @param {number} id */
  function outcome(id) {
    const words = outcomes.find((each) => each.id === id)?.words;
    const kind = words?.key.split(".").at(-1);
    return words && kind !== "playing" && h("b", { "data-outcome": kind }, say(words));
  }
  /** @type {(first: number, second: number | null) => Node[]} A bye has a line of its own. */
  const lines = (first, second) =>
    second === null
      ? [h("p", {}, fittedName(whoIs(first).name)), h("p", {}, outcome(first))]
      : [first, second].map((id) => h("p", {}, fittedName(whoIs(id).name), outcome(id)));
  return pairings.map(({ first, second, is_repeat }, index) => ({
    key: first,
    look: featured.includes(first) ? "pairing featured" : "pairing",
    content: [
      h(
        "small",
        {},
        second !== null && say("web.stage.pairs.board", { number: index + 1 }),
        is_repeat && h("i", {}, say("web.stage.pairs.repeat")),
      ),
      h("div", { class: "sides" }, lines(first, second)),
    ],
  }));
}

export class PairsRound extends Scene {
  #pairings = new NameGrid(PAIRING_WIDTH, this.setting.signal);
  #seats = h("ul", { class: "top-seats" });
  #board = h("div", { class: "top-page", inert: true });
  element = h(
    "div",
    { class: "scene stage-pairs" },
    h("section", { class: "top-board", "data-game": this.round.game }, this.#seats, this.#board),
    this.#pairings.element,
  );
  /** @type {{page: GamePage, members: number[], revision: number, ending: AbortController} | null} */
  #top = null;
  #drawing = Promise.resolve();

  /** @param {import("./scene.js").Setting} setting */
  constructor(setting) {
    super(setting);
    const ticks = setInterval(() => this.#showSeats(), 100);
    setting.signal.addEventListener("abort", () => {
      clearInterval(ticks);
      this.#top?.ending.abort();
    });
  }

  /** @param {Live} live */
  showLive({ players, featured, picture }) {
    this.#pairings.show(pairingRows(this.round.pairings, players, this.whoIs, featured));
    if (picture) this.#showBoard(featured, picture);
  }

  /**
   * @param {number[]} members In the order of their seats.
   * @param {any} table What the server tells someone who has no seat there.
   */
  #showBoard(members, table) {
    // The same news is drawn again when someone is renamed, and its clock must run on.
    if (table.clock) table.clock.toldAt ??= performance.now();
    /** @type {Moment} */
    const moment = { ...table, seat: null, legal: null, events: [], can_act: false };
    const top = this.#top?.members[0] === members[0] ? this.#top : this.#open(members, moment);
    top.page.moment = moment;
    if (top.revision !== table.revision) {
      top.revision = table.revision;
      const draw = () => (top.ending.signal.aborted ? undefined : top.page.show(false));
      this.#drawing = this.#drawing.then(draw).catch(reportError);
    }
    this.#showSeats();
  }

  /**
   * @param {number[]} members
   * @param {Moment} moment
   */
  #open(members, moment) {
    this.#top?.ending.abort();
    const { game, Page } = this.setting.games.of(this.round);
    const ending = new AbortController();
    const host = {
      supplies: game.supplies,
      isReplay: false,
      name: `stage-${this.setting.party.code}`,
      signal: ending.signal,
      act: () => false,
      send() {},
      refresh() {},
      roundTrip: () => 0,
    };
    const page = new /** @type {typeof GamePage} */ (Page)(host, moment);
    this.#board.replaceChildren(page.board);
    this.#top = { page, members, revision: -1, ending };
    return this.#top;
  }

  #showSeats() {
    if (!this.#top) return;
    const { page, members } = this.#top;
    const { seats, to_act, clock } = page.moment;
    const cards = Object.keys(seats).map((seat, index) =>
      h(
        "li",
        { "aria-current": to_act.includes(seat) },
        page.describe(seat).token ?? sideOf(this.round.game, seat),
        fittedName(this.whoIs(members[index]).name),
        clock && clockFace(clock, seat),
      ),
    );
    fill(this.#seats, cards);
  }
}

/**
 * @param {string} game
 * @param {string} seat
 */
function sideOf(game, seat) {
  const key = `${game}.side.${seat}`;
  return knows(key) && h("small", {}, say(key));
}
