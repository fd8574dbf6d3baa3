/** Going over a game with the coach, and trying other moves. */

import { cabinet } from "/static/arcade.js";
import { fill, h, quiet, stack, svg } from "/static/dom.js";
import { curveChart } from "/static/table/review.js";
import { STEP_KEYS, toolButtons } from "/static/table/table.js";
import { attempt, button, homeLink, iconButton, openDialog } from "/static/widgets.js";
import { say } from "/static/words.js";
import { Chessboard } from "./chessboard.js";
import { Pieces } from "./diagram.js";
import { MoveList, numberOf } from "./move-list.js";
import { unbroken } from "./unbroken.js";

/** @import { Tool } from "/static/game-page.js" */
/** @import { Message } from "/static/protocol.d.ts" */

/**
 * @typedef {object} Comment
 * @property {Message} score
 * @property {number} standing
 * @property {Message} advice
 * @property {string | null} arrow
 * @property {string | null} kind
 * @property {Message} verdict
 * @property {Message | null} reason
 * @property {string[]} marks The reason's arrows and squares.
 * @property {boolean} is_missed
 */
/** @typedef {import("./move-list.js").Listed & {legal: string[], comment: Comment}} Ply */
/**
 * @typedef {object} Findings
 * @property {Ply[]} plies
 * @property {Record<string, Record<string, number>>} sides
 * @property {Message | null} opening
 * @property {Message} judged_by
 * @property {boolean} is_black_below
 * @property {Record<string, string>} retries A label for each seat that has mistakes.
 */

/** As many as the server takes in one export. */
const MOST_LINES = 100;

export default class Analysis {
  #shown = 0;
  /** @type {Ply[]} The player's own moves, from the ply that is shown. */
  #tried = [];
  /** @type {string | null} The latest question to the coach. Answers to earlier ones are dropped. */
  #asked = null;
  /** @type {{ply: number, tried: Ply[], words: import("./move-list.js").Word[]}[]} All that was tried, for the list and the export. */
  #lines = [];
  #moves = new MoveList(
    (ply) => this.#look(ply),
    (ply) => this.#lookAside(ply),
  );
  #comment = h("div", { class: "comment", "aria-live": "polite" });
  #cursor = svg("path", { class: "cursor" });
  #tools = h("div", { class: "tools" });

  /**
   * @param {import("/static/pages/analysis.js").Desk} desk
   * @param {Findings} found
   */
  constructor(desk, found) {
    this.desk = desk;
    this.found = found;
    this.isBlackBelow = desk.ownSeat ? desk.ownSeat === "black" : found.is_black_below;
    this.faults = found.plies.flatMap(({ comment }, ply) => (comment.kind ? ply : []));
    const pieces = new Pieces(desk.game.supplies.pieces);
    this.board = new Chessboard(
      pieces,
      (move) => this.#try(move),
      (piece) => this.#touch(pieces.sideOf(piece)),
    );
    const title = found.opening ? say(found.opening) : say("common.review");
    const save = iconButton("download", say("puzzles.export"), () =>
      desk.save(
        ".pgn",
        this.#lines.map(({ ply, tried }) => ({ ply, moves: movesOf(tried) })),
      ),
    );
    const cards = Object.keys(found.sides).map((side) => this.#card(side));
    this.element = h(
      "main",
      { class: "table analysis", "data-game": "chess", ...cabinet("chess") },
      h("header", {}, homeLink(), h("h1", { class: "status" }, title), save),
      h("ul", { class: "seats" }, cards),
      h("div", { class: "board" }, this.board.element),
      h(
        "div",
        { class: "panel" },
        this.#chart(),
        this.#comment,
        this.#moves.element,
        quiet(say(found.judged_by), " ", say("chess.review.how")),
      ),
      this.#tools,
    );
    addEventListener("keydown", (event) => this.#press(event), { signal: desk.signal });
    // Once it is on the page, so that the list of moves can scroll.
    queueMicrotask(() => this.#look(this.faults[0] ?? 0));
  }

  get #ply() {
    return this.#tried.at(-1) ?? this.found.plies[this.#shown];
  }

  /** @param {string} side */
  #card(side) {
    const { accuracy, ...counts } = this.found.sides[side];
    const faults = Object.entries(counts)
      .filter(([, count]) => count)
      .map(([kind, count]) =>
        h("b", { "data-kind": kind }, say(`chess.review.count.${kind}`, { count })),
      );
    return h(
      "li",
      {},
      h(
        "span",
        { class: "who" },
        h("span", { class: `token ${side}` }),
        h("bdi", {}, this.desk.nameOf(side)),
      ),
      accuracy &&
        h("span", { class: "note" }, say("chess.review.accuracy", { percent: accuracy }), faults),
    );
  }

  /** @param {number} ply */
  #x(ply) {
    return (100 * ply) / Math.max(1, this.found.plies.length - 1);
  }

  #chart() {
    const { plies } = this.found;
    const points = plies.map(({ comment }, ply) => `${this.#x(ply)} ${15 - 13 * comment.standing}`);
    /** @param {PointerEvent} event */
    const seek = ({ clientX, buttons }) => {
      const { left, width } = chart.getBoundingClientRect();
      if (buttons) this.#look(Math.round(((clientX - left) / width) * (plies.length - 1)));
    };
    const marks = this.faults.map((ply) =>
      svg("path", { d: `M${points[ply]}h0`, "data-kind": plies[ply].comment.kind }),
    );
    const listeners = { onpointerdown: seek, onpointermove: seek };
    const chart = curveChart(points, listeners, [this.#cursor, ...marks]);
    return chart;
  }

  /** @param {number} ply */
  #look(ply) {
    this.#shown = Math.max(0, Math.min(ply, this.found.plies.length - 1));
    [this.#tried, this.#asked, this.#moves.aside] = [[], null, null];
    this.#draw();
  }

  /**
   * A move of a variation was picked in the list. From one of their own, the player can go on.
   * @param {number} ply
   */
  #lookAside(ply) {
    const { words, word } = this.#moves.aside ?? {};
    const own = this.#lines.find((line) => line.words === words);
    const count = (own?.tried.indexOf(/** @type {Ply} */ (word?.ply)) ?? 0) + 1;
    [this.#shown, this.#tried, this.#asked] = [
      own?.ply ?? ply,
      own?.tried.slice(0, count) ?? [],
      null,
    ];
    this.#draw();
  }

  /** Keeps the line that is being tried, in place of any that it only makes longer. */
  #keepLine() {
    const [ply, tried] = [this.#shown, [...this.#tried]];
    /** @type {(longer: Ply[], shorter: Ply[]) => boolean} */
    const begins = (longer, shorter) => shorter.every(({ move }, at) => longer[at]?.move === move);
    let line = this.#lines.find((each) => each.ply === ply && begins(each.tried, tried));
    if (!line) {
      line = { ply, tried, words: wordsOf(tried) };
      const others = this.#lines.filter((each) => !(each.ply === ply && begins(tried, each.tried)));
      this.#lines = [...others, line].slice(-MOST_LINES);
    }
    const word = line.words.filter((each) => each.ply)[tried.length - 1];
    this.#moves.aside = { words: line.words, word };
  }

  /** The game's moves. A tried line stands under the move that it replaces, as in a book. */
  get #listed() {
    const { plies } = this.found;
    return plies.map((ply, index) => ({
      ...ply,
      tried: this.#lines
        .filter((line) => Math.min(line.ply + 1, plies.length - 1) === index)
        .map((line) => line.words),
    }));
  }

  /** One's own mistakes are set at once. Whose else they are has to be said first. */
  async #retry() {
    const { desk, found } = this;
    if (desk.ownSeat && desk.ownSeat in found.retries) return desk.retry(desk.ownSeat);
    const offers = Object.entries(found.retries).map(([seat, label]) =>
      button(label, () => desk.retry(seat), { class: "primary" }),
    );
    openDialog(say("chess.web.retry"), [stack(offers)]);
  }

  /** @param {number} plies */
  #step(plies) {
    if (plies === -1 && this.#tried.length === 1) this.#look(this.#shown);
    else if (!this.#moves.stepAside(plies)) this.#look(this.#shown + plies);
  }

  /** @param {string} move */
  #try(move) {
    if (!this.#tried.length && move === this.found.plies[this.#shown + 1]?.move) {
      queueMicrotask(() => this.#step(1));
    } else {
      attempt(() => this.#explore(move));
    }
    return true;
  }

  /** @param {string} move */
  async #explore(move) {
    const question = { ply: this.#shown, moves: [...movesOf(this.#tried), move] };
    const asked = JSON.stringify(question);
    this.#asked = asked;
    fill(this.#comment, h("p", {}, say("chess.review.thinking")));
    try {
      const answer = await this.desk.explore(question);
      if (this.#asked !== asked) return;
      this.#tried.push(answer);
      this.#keepLine();
    } finally {
      if (this.#asked === asked) this.#draw();
    }
  }

  #follow() {
    const { kind, arrow } = this.#ply.comment;
    if (kind) this.#look(this.#shown - 1);
    if (arrow) this.board.make(arrow);
  }

  /**
   * Whoever reaches for a piece of the side that has just erred wants to try that move again.
   * @param {string | undefined} side
   */
  #touch(side) {
    if (!this.#moves.aside && this.#ply.comment.kind && side && side !== this.#ply.turn)
      this.#look(this.#shown - 1);
  }

  /** @param {Comment} comment */
  #point({ marks, is_missed, arrow, kind }) {
    for (const mark of marks) this.board.point(mark, is_missed ? "drawn green" : "drawn red");
    if (arrow) this.board.point(arrow, kind ? "better" : "best");
  }

  #draw() {
    const { verdict, reason, score, advice, kind, arrow } = this.#ply.comment;
    // The coach has not judged the file's own variations, so those are only to look at.
    const { ply: quoted, marks } = (!this.#tried.length && this.#moves.aside?.word) || {};
    this.board.show(quoted ?? this.#ply, quoted ? [] : this.#ply.legal, this.isBlackBelow, false);
    this.board.mark(marks ?? this.#ply.notes?.marks);
    if (!quoted) this.#point(this.#ply.comment);
    this.#cursor.setAttribute("d", `M${this.#x(this.#shown)} 0V30`);
    this.#moves.show(this.#listed, this.#shown);
    const [headline, more] = quoted
      ? [
          say("chess.web.variation", { move: `${numberOf(quoted)} ${quoted.san}` }),
          say("chess.web.variation-how"),
        ]
      : [say(verdict), say("chess.review.advice", { score, advice })];
    fill(
      this.#comment,
      h("p", { "data-kind": !quoted && kind }, h("b", {}, unbroken(headline))),
      reason && !quoted && h("p", { class: "reason" }, unbroken(say(reason))),
      reason && !quoted ? quiet(unbroken(more)) : h("p", {}, unbroken(more)),
    );
    const nextFault = () =>
      this.#look(this.faults.find((ply) => ply > this.#shown) ?? this.faults[0]);
    /** @type {(Tool | false)[]} */
    const tools = [
      { icon: "left", label: say("web.step-back"), press: () => this.#step(-1) },
      { icon: "right", label: say("web.step-on"), press: () => this.#step(1) },
      this.#moves.aside
        ? { icon: "undo", label: say("chess.review.back"), press: () => this.#look(this.#shown) }
        : {
            icon: "flag",
            label: say("chess.review.next-fault"),
            press: this.faults.length ? nextFault : null,
          },
      {
        icon: "hint",
        label: say("chess.review.play-arrow"),
        press: arrow && !quoted ? () => this.#follow() : null,
      },
      { icon: "flip", label: say("chess.window.flip"), press: () => this.#flip() },
      Object.keys(this.found.retries).length > 0 && {
        icon: "again",
        label: say("chess.web.retry"),
        press: () => this.#retry(),
        isLit: true,
      },
    ];
    fill(this.#tools, toolButtons(tools));
  }

  #flip() {
    this.isBlackBelow = !this.isBlackBelow;
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const plies = STEP_KEYS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]")) return;
    if (plies) this.#step(plies);
    else if (event.code === "KeyF") this.#flip();
    else return;
    event.preventDefault();
  }
}

/** @param {Ply[]} plies */
function movesOf(plies) {
  return plies.map((ply) => ply.move);
}

/**
 * @param {Ply[]} tried
 * @returns {import("./move-list.js").Word[]}
 */
function wordsOf(tried) {
  const moves = tried.flatMap((ply, at) => [
    ...(at === 0 || ply.turn === "black" ? [{ text: numberOf(ply) }] : []),
    { text: ply.san ?? "", ply, branch: 0 },
  ]);
  return [{ text: say("chess.web.tried"), is_comment: true }, ...moves];
}
