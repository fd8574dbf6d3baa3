/** A run of puzzles: one board, what it asks for, and how many are solved. */

import { fill, h } from "/static/dom.js";
import { GamePage } from "/static/game-page.js";
import { pause } from "/static/server.js";
import { CHIME, play, REFUSED, TAP } from "/static/sound.js";
import { button } from "/static/widgets.js";
import { say } from "/static/words.js";
import { Chessboard } from "./chessboard.js";
import { Pieces } from "./diagram.js";
import { mark } from "./marks.js";

/** @import { Replaying } from "/static/pages/replay.js" */
/** @import { Ply, Scene } from "./page.js" */

/** @typedef {{solver: string, marks: boolean[], solved: number, puzzles: number}} Run */
/** @typedef {{over: boolean, run: Run}} View */
/** @typedef {{ply: Ply, moves: string[], line: string}} Solution */
/** @typedef {{move: string, puzzle: number, solution: Solution | null}} Try */

const FLASH_MILLISECONDS = 350;
const MOST_MARKS = 10;

/** @extends {GamePage<View, Scene>} */
export class RunPage extends GamePage {
  #chessboard = new Chessboard(
    new Pieces(this.host.supplies.pieces),
    (move) => !this.#flash.firstChild && this.host.act(move),
    () => {},
  );
  #flash = h("div", { class: "run-flash", "aria-hidden": true });
  #task = h("p", { class: "run-task" });
  #marks = h("div", { class: "run-marks" });
  /** @type {Replaying<{tries: Try[]}> | undefined} */
  #replay = Reflect.get(this.host, "replay");

  /** In a replay, the move that was tried in the position on the board. */
  get #tried() {
    return this.#replay?.overview.tries[this.#replay.position];
  }

  /** @param {boolean} animates */
  async show(animates) {
    const { events } = this.moment;
    const isFirst = !this.board.firstChild;
    if (isFirst) {
      this.board.append(this.#chessboard.element, this.#flash);
      this.panel.append(this.#task, this.#marks);
    }
    const verdict = events.find(({ key }) => /^chess\.run\.(solved|missed)$/.test(key));
    this.#showMarks();
    if (verdict && !this.#replay && !isFirst)
      await this.#flashVerdict(verdict.key.endsWith("solved"));
    else if (events.length && !this.#replay) play(TAP);
    this.#draw(animates && !this.moment.view.over);
  }

  /**
   * The player's move stays on the board meanwhile. It lasts as long with motion turned off, so
   * that no setting is quicker.
   * @param {boolean} isSolved
   */
  async #flashVerdict(isSolved) {
    play(isSolved ? CHIME : REFUSED);
    fill(this.#flash, mark(isSolved));
    await pause(FLASH_MILLISECONDS);
    fill(this.#flash);
  }

  #draw(slides = false) {
    const { view, scene, legal, can_act } = this.moment;
    const [ply, tried] = [scene.plies[scene.plies.length - 1], this.#tried];
    this.#chessboard.show(ply, can_act ? (legal ?? []) : [], view.run.solver === "black", slides);
    if (tried?.solution) this.#chessboard.point(tried.move, "drawn red");
    if (tried) this.#chessboard.point(tried.solution?.moves[0] ?? tried.move, "better");
    const words = tried?.solution
      ? say("chess.puzzle.solution", { line: tried.solution.line })
      : say(scene.task ?? scene.verdict ?? "");
    fill(this.#task, h("span", { class: `token ${view.run.solver}` }), words);
  }

  #showMarks() {
    const { marks } = this.moment.view.run;
    const latest = h("span", { "aria-hidden": true }, marks.slice(-MOST_MARKS).map(mark));
    fill(this.#marks, this.#replay ? this.#missesToLookAt() : latest);
  }

  /** In a replay, a button for each puzzle that was missed. */
  #missesToLookAt() {
    return (this.#replay?.overview.tries ?? []).map(
      ({ puzzle, solution }, step) =>
        solution &&
        button([mark(false), puzzle], () => this.#replay?.jump(step), {
          "aria-label": say("chess.run.missed", { number: puzzle }),
          "data-key": step,
        }),
    );
  }

  status() {
    const { over, run } = this.moment.view;
    return over ? "" : say("chess.run.number", { number: run.marks.length + 1 });
  }

  replayStatus() {
    return this.status();
  }

  describe() {
    const count = this.moment.view.run.solved;
    return { note: h("b", { class: "run-count" }, say("chess.party.solved", { count })) };
  }

  rules() {
    return [say("chess.party.heat.how")];
  }

  takeBack() {
    this.#draw();
  }
}
