/** A run of puzzles at a party: a track for each player, with no position on show. */

import { fill, h, svg } from "/static/dom.js";
import { LivePicture } from "/static/party/live-picture.js";
import { say } from "/static/words.js";
import { arrow, diagram, inSight, Pieces, SQUARES } from "./diagram.js";
import { mark } from "./marks.js";

/** @import { Live, PlayerProgress, Reveal } from "/static/protocol.d.ts" */
/** @import { Ply } from "./page.js" */
/** @import { Solution } from "./run-page.js" */

/** For so many players or fewer: the columns, and the fewest and most marks along a track. */
const LAYOUTS = [
  { players: 10, columns: 1, fewest: 12, most: 30 },
  { players: 24, columns: 2, fewest: 10, most: 14 },
  { players: Infinity, columns: 3, fewest: 8, most: 8 },
];
const FEWEST_ROWS = 4;
/** A back-rank mate, which is none of the puzzles. */
const EXAMPLE = { g1: "K", d1: "R", f2: "P", g2: "P", g8: "k", f7: "p", g7: "p", h7: "p" };

/**
 * @param {any} supplies
 * @param {Pick<Ply, "squares" | "move" | "attacked" | "turn">} ply
 * @param {string[]} moves The solver's and the replies, in turn.
 */
function boardWithArrows(supplies, ply, moves) {
  const isBlackBelow = ply.turn === "black";
  const board = diagram(new Pieces(supplies.pieces), ply, isBlackBelow);
  const arrows = moves.map((move, index) =>
    arrow(inSight(isBlackBelow), move, index % 2 ? "reply" : "better"),
  );
  board.append(svg("svg", { class: "arrow", viewBox: "0 0 8 8" }, arrows));
  return board;
}

/** One player's row. It keeps its elements, so that it can slide and a new mark can pop up. */
class Track {
  #place = h("span", { class: "run-place" });
  #name = h("bdi");
  #marks = h("span", { class: "run-lane", "aria-hidden": true });
  #score = h("b");
  element = h("li", {}, this.#place, this.#name, this.#marks, this.#score);
  #drawn = 0;

  /**
   * @param {PlayerProgress} player
   * @param {{name: string, colour: string}} who
   * @param {number} length The most marks that fit. The oldest make way.
   */
  show({ place, score, picture }, { name, colour }, length) {
    /** @type {boolean[]} */
    const marks = picture.marks;
    fill(this.#place, Boolean(score) && place);
    fill(this.#name, name);
    fill(this.#score, score ?? 0);
    this.element.style.setProperty("--colour", colour);
    this.element.classList.toggle("leads", place === 1 && Boolean(score));
    this.#marks.append(...marks.slice(this.#drawn).map(mark));
    this.#drawn = marks.length;
    while (this.#marks.children.length > length) this.#marks.firstChild?.remove();
  }
}

export default class PuzzleTracks extends LivePicture {
  #list = h("ol", { class: "run-tracks" });
  /** @type {Map<number, Track>} */
  #tracks = new Map();

  /** @param {any} supplies */
  static howToPlay(supplies) {
    const squares = SQUARES.map((square) => Reflect.get(EXAMPLE, square) ?? ".").join("");
    const ply = { squares, move: null, attacked: ["g8"], turn: "white" };
    return h(
      "div",
      { class: "run-picture run-how", "data-game": "chess" },
      boardWithArrows(supplies, ply, ["d1d8"]),
      h(
        "div",
        {},
        h("b", {}, say("chess.party.example")),
        h("span", { "aria-hidden": true }, [true, true, false, true].map(mark)),
        say("chess.party.solved", { count: 3 }),
      ),
    );
  }

  /**
   * @param {Reveal} answer
   * @param {any} supplies
   */
  static answer(answer, supplies) {
    /** @type {Solution[]} */
    const boards = answer.picture.boards;
    const figures = boards.map(({ ply, moves, line }, index) =>
      h(
        "figure",
        {},
        boardWithArrows(supplies, ply, moves),
        h("figcaption", {}, h("small", {}, say("chess.run.number", { number: index + 1 })), line),
      ),
    );
    return h("div", { class: "run-picture run-answer", "data-game": "chess" }, figures);
  }

  /** @param {Live} live */
  show({ players }) {
    if (!this.#list.parentNode) this.element.append(this.#list);
    const { columns, fewest, most } =
      LAYOUTS.find((layout) => players.length <= layout.players) ?? LAYOUTS[0];
    const rows = Math.max(FEWEST_ROWS, Math.ceil(players.length / columns));
    const longest = Math.max(...players.map((player) => player.picture.marks.length));
    const length = Math.min(most, Math.max(fewest, longest + 1));
    const top = columns === 1 ? (rows - players.length) / 2 : 0;
    for (const [name, value] of Object.entries({ columns, rows, length }))
      this.#list.style.setProperty(`--${name}`, String(value));
    for (const [id, track] of this.#tracks) {
      if (players.some((player) => player.id === id)) continue;
      track.element.remove();
      this.#tracks.delete(id);
    }
    const ranked = [...players].sort((a, b) => a.place - b.place || a.id - b.id);
    for (const [index, player] of ranked.entries()) {
      const track = this.#tracks.get(player.id) ?? new Track();
      this.#tracks.set(player.id, track);
      track.show(player, this.stage.whoIs(player.id), length);
      track.element.style.setProperty("--column", String(Math.floor(index / rows)));
      track.element.style.setProperty("--row", String(top + (index % rows)));
      if (!track.element.parentNode) this.#list.append(track.element);
    }
  }
}
