/** A lesson: the board with its goals, what to do, and the answer to each move. */

import { byId, fill, h, quiet, svg } from "/static/dom.js";
import { hrefOf } from "/static/edition.js";
import { GamePage } from "/static/game-page.js";
import { noteLessonRoom } from "/static/pages/lesson-rooms.js";
import { CHIME, play, REFUSED, TAP } from "/static/sound.js";
import { loadStyles } from "/static/styles.js";
import { button, linkButton } from "/static/widgets.js";
import { say } from "/static/words.js";
import { Chessboard } from "./chessboard.js";
import { FILES, Pieces, SQUARES } from "./diagram.js";

/** @import { Tool } from "/static/game-page.js" */
/** @import { Message } from "/static/protocol.d.ts" */

/**
 * @typedef {object} Lesson
 * @property {string} name
 * @property {number} number The exercise's.
 * @property {number} exercises
 * @property {"asking" | "missed" | "done"} phase
 * @property {string[]} goals
 * @property {string | null} last_move
 * @property {string[]} arrows
 * @property {string[]} threats
 * @property {object | null} objection
 */
/** @typedef {{over: boolean, fen: string, lesson: Lesson}} View */
/** @typedef {{ply: import("./page.js").Ply, heading: Message, task: Message, answer: Message | null, says_how: boolean, way_on: Message | null}} Scene */

const STAR = "M0 -.36 .1 -.13 .35 -.11 .16 .06 .22 .31 0 .18 -.22 .31 -.16 .06 -.35 -.11 -.1 -.13z";

/** @extends {GamePage<View, Scene>} */
export class LessonPage extends GamePage {
  hasOnlyOwnTools = true;
  #chessboard = new Chessboard(
    new Pieces(this.host.supplies.pieces),
    (move) => this.host.act(move),
    () => this.#lesson?.phase === "missed" && this.#goOn(),
  );
  #goals = svg("svg", { class: "lesson-goals", viewBox: "0 0 8 8", "aria-hidden": true });
  #words = h("div", { class: "lesson-words" });
  #wayOn = h("div", { class: "lesson-way-on" });
  #shownFen = "";

  /** @returns {Lesson | undefined} None once the room has gone on to the first game. */
  get #lesson() {
    return this.moment.view.lesson;
  }

  /** @param {boolean} animates */
  async show(animates) {
    const { view, events } = this.moment;
    // A room keeps one page for all its matches, and the first game needs the ordinary one.
    if (!this.#lesson) return location.reload();
    if (!this.board.firstChild) {
      await loadStyles("/games/chess/lesson.css");
      this.#chessboard.triesAnyMove = true;
      this.board.append(this.#chessboard.element);
      this.panel.append(this.#words, this.#wayOn);
    }
    const { name, phase, objection } = view.lesson;
    if (this.moment.seat && !this.host.isReplay)
      noteLessonRoom("chess", name, view.over ? null : this.host.name);
    if (events.length) byId("toast").replaceChildren(); // A hint is out of date now.
    if (events.length && !view.over) play(objection ? REFUSED : phase === "done" ? CHIME : TAP);
    this.#drawBoard(animates && view.fen !== this.#shownFen);
    this.#shownFen = view.fen;
    this.#drawWords();
  }

  #drawBoard(slides = false) {
    const { view, scene, legal, can_act } = this.moment;
    const { phase, goals, arrows, threats } = view.lesson;
    const moves = can_act && phase === "asking" ? (legal ?? []) : [];
    this.#chessboard.show(scene.ply, moves, false, slides);
    for (const move of arrows) this.#chessboard.point(move, "better");
    for (const move of threats) this.#chessboard.point(move, "drawn red");
    this.#goals.replaceChildren(...goals.map((square) => this.#goal(square)));
    this.#chessboard.element.append(this.#goals);
  }

  /**
   * A star, or a ring round a piece that is to be captured.
   * @param {string} square
   */
  #goal(square) {
    const transform = `translate(${FILES.indexOf(square[0]) + 0.5} ${8.5 - Number(square[1])})`;
    return this.moment.scene.ply.squares[SQUARES.indexOf(square)] === "."
      ? svg("path", { d: STAR, transform })
      : svg("circle", { r: 0.45, transform });
  }

  #drawWords() {
    const { view, scene, seat } = this.moment;
    const { phase, goals } = view.lesson;
    const marked = goals.length > 0 && say("chess.lessons.goals", { squares: goals });
    this.#words.dataset.phase = phase;
    fill(
      this.#words,
      h("p", { class: "task" }, say(scene.task), h("span", { class: "unseen" }, " ", marked)),
      scene.answer && h("p", { class: "answer" }, say(scene.answer)),
      !scene.answer && scene.says_how && quiet(say("chess.lessons.how")),
    );
    const label = seat && !this.host.isReplay && scene.way_on;
    const goOn = label && button(say(label), () => this.#goOn(), { class: "primary" });
    const hadFocus = this.#wayOn.contains(document.activeElement);
    const list = goOn && view.over && linkButton(say("chess.lessons.list"), "/lessons/chess");
    fill(this.#wayOn, list, goOn);
    // Someone at a keyboard goes to and fro between the board and this button.
    const cursor = this.#chessboard.element.querySelector("[tabindex='0']");
    const next = goOn || (hadFocus && cursor);
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  #goOn() {
    if (this.moment.view.over) this.host.send({ type: "rematch" });
    else this.host.act("next");
  }

  status() {
    const { scene } = this.moment;
    return this.#lesson ? say(scene.verdict ?? scene.heading) : "";
  }

  replayStatus() {
    return this.status();
  }

  /** @returns {Tool[]} */
  tools() {
    if (this.#lesson?.phase !== "asking" || !this.moment.can_act) return [];
    return [
      { icon: "hint", label: say("window.hint"), press: () => this.host.act("hint") },
      { icon: "again", label: say("chess.lessons.again"), press: () => this.host.act("again") },
      {
        icon: "books",
        label: say("chess.lessons.list"),
        press: () => location.assign(hrefOf("/lessons/chess")),
      },
    ];
  }

  rules() {
    return [say("chess.lessons.how")];
  }

  /** Its end is told beside the board, where no card covers the last move. */
  hasMoreToShow() {
    return true;
  }

  /** @param {string} move */
  suggest(move) {
    if (this.#lesson?.phase === "asking") this.#chessboard.point(move, "hint");
  }

  takeBack() {
    if (this.#lesson) this.#drawBoard();
  }
}
