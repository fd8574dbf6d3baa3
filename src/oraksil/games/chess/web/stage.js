/** A run of puzzles at a party: a track for each player, with no position on show. */

import { h, svg } from "/static/dom.js";
import { LivePicture } from "/static/party/live-picture.js";
import { NameGrid, placeBadge, recentTries } from "/static/party/name-grid.js";
import { say } from "/static/words.js";
import { arrow, diagram, inSight, Pieces, SQUARES } from "./diagram.js";
import { mark } from "./marks.js";

/** @import { Live, PlayerProgress, Reveal } from "/static/protocol.d.ts" */
/** @import { Ply } from "./page.js" */
/** @import { Solution } from "./run-page.js" */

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

/**
 * @param {PlayerProgress} player
 * @param {HTMLElement} name
 */
function rowOf({ place, score, words, picture }, name) {
  const marks = /** @type {boolean[]} */ (picture.marks).map((each) => h("span", {}, mark(each)));
  const points = h("b", { class: "points" }, score ?? 0);
  return {
    content: [placeBadge(score ? place : null), name, recentTries(marks, say(words)), points],
  };
}

export default class PuzzleTracks extends LivePicture {
  #grid = new NameGrid(18, this.stage.signal);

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
   * @param {Live} [live]
   */
  static answer(answer, supplies, live) {
    // A player has seen the puzzles that they tried, and the one after those.
    const reached =
      live && Math.max(0, ...live.players.map(({ picture }) => picture.marks.length)) + 1;
    /** @type {Solution[]} */
    const boards = answer.picture.boards.slice(0, reached);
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
    if (!this.element.firstChild)
      this.element.append(h("div", { class: "run-tracks" }, this.#grid.element));
    this.#grid.showPlayers(players, this.stage.whoIs, rowOf);
  }
}
