/** The board, and making a move on it: by dragging, by two taps, or by keys. */

import { fill, h, svg } from "/static/dom.js";
import { button, openDialog } from "/static/widgets.js";
import { say } from "/static/words.js";
import { arrow, inSight, looksOf, SQUARES } from "./diagram.js";
import { couldMove, wouldPromote } from "./premove.js";

/** @import { Pieces } from "./diagram.js" */
/** @import { Ply } from "./page.js" */

const DRAG_PIXELS = 5;
/** @type {Record<string, string>} By the initials that a PGN file gives its arrows and rings. */
const COLOURS = { G: "green", R: "red", Y: "yellow", B: "blue" };

export class Chessboard {
  element = h("div", { class: "chessboard", role: "group", "aria-label": say("chess.web.board") });
  #buttons = new Map(
    SQUARES.map((square) => [square, h("button", { type: "button", "data-square": square })]),
  );
  /** @type {Ply | undefined} */
  #ply;
  /** @type {string[]} */
  #legal = [];
  /** @type {string[]} */
  #order = [];
  /** The side that may make a move in advance, while the other is to move. */
  ownSide = "";
  premove = "";
  /** Whether an earlier position is shown. A premove waits meanwhile, and is not drawn. */
  isPast = false;
  /** Whether a move that is not legal is sent too, so that a learner is told why not. */
  triesAnyMove = false;
  /** @type {{dialog: HTMLDialogElement, squares: string} | null} The open "Promote to". */
  #promotion = null;
  #picked = "";
  #cursor = "e2";
  #hint = "";
  #arrow = svg("svg", { class: "arrow", viewBox: "0 0 8 8", "aria-hidden": true });
  /** Made here, and so on the board before the server has answered. */
  #made = "";
  /** @type {{x: number, y: number, wasPicked: boolean, isDragging: boolean} | null} */
  #grip = null;

  /**
   * @param {Pieces} pieces
   * @param {(move: string) => boolean} play
   * @param {(piece: string) => void} onTouch Gets the touched piece, or "." if one is already picked.
   * @param {() => void} onPremove
   */
  constructor(pieces, play, onTouch, onPremove = () => {}) {
    this.onPremove = onPremove;
    this.pieces = pieces;
    this.play = play;
    this.onTouch = onTouch;
    const { element } = this;
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("pointermove", (event) => this.#drag(event));
    element.addEventListener("pointerup", (event) => this.#release(event));
    element.addEventListener("pointercancel", () => this.#letGo());
    element.addEventListener("keydown", (event) => this.#steer(event));
    for (const [square, key] of this.#buttons) {
      // A click made with the keyboard has a `detail` of 0. Pointers are handled above.
      key.addEventListener("click", (event) => event.detail === 0 && this.#choose(square));
    }
  }

  /**
   * @param {Ply} ply
   * @param {string[]} legal
   * @param {boolean} isBlackBelow
   * @param {boolean} slides
   */
  show(ply, legal, isBlackBelow, slides) {
    const wasMadeHere = this.#made === ply.move;
    [this.#ply, this.#legal, this.#made, this.#hint] = [ply, legal, "", ""];
    if (!this.ownSide) this.premove = "";
    const { dialog, squares = "" } = this.#promotion ?? {};
    if (!(this.#isWaiting || legal.some((move) => move.startsWith(squares)))) dialog?.close();
    if (!(this.#isOwn(this.#picked) && this.#targets.length)) this.#picked = "";
    if (this.#order[0] !== inSight(isBlackBelow)[0]) {
      this.#order = inSight(isBlackBelow);
      this.#cursor = isBlackBelow ? "e7" : "e2";
      this.element.replaceChildren(...this.#order.map((square) => this.#key(square)), this.#arrow);
    }
    this.#arrow.replaceChildren();
    this.#draw();
    if (slides && ply.move && !wasMadeHere) this.#slide(ply.move);
  }

  /** @param {string} move */
  suggest(move) {
    this.#hint = move;
    this.#draw();
  }

  /**
   * Adds an arrow, or for one square a ring, until the next position is shown.
   * @param {string} move
   * @param {string} look
   */
  point(move, look) {
    this.#arrow.append(arrow(this.#order, move, look));
  }

  /** @param {string[]} marks From a file, as in `Ge2e4` or `Rd5`. */
  mark(marks = []) {
    for (const mark of marks) this.point(mark.slice(1), `drawn ${COLOURS[mark[0]]}`);
  }

  /** @param {string} move As if the player had made it. */
  make(move) {
    this.#make(move);
    this.#arrow.replaceChildren();
    this.#draw();
  }

  /** Plays the move made in advance. Returns false if it had to be dropped, being illegal now. */
  playPremove() {
    const move = this.premove;
    const isLegal = this.#legal.includes(move);
    if (isLegal) this.#make(move);
    // One that could not be sent yet waits for the next position.
    if (!isLegal || this.#made) this.premove = "";
    this.#draw();
    return isLegal || !move;
  }

  get #isWaiting() {
    return this.ownSide !== "" && this.ownSide !== this.#ply?.turn && !this.isPast;
  }

  get #mover() {
    return this.#isWaiting ? this.ownSide : this.#legal.length ? this.#ply?.turn : "";
  }

  /** @param {string} square */
  #key(square) {
    return /** @type {HTMLButtonElement} */ (this.#buttons.get(square));
  }

  get #targets() {
    if (this.#isWaiting && this.#picked) {
      const letter = this.#letterOn(this.#picked);
      return SQUARES.filter((each) => couldMove(letter, this.#picked, each, this.#letterOn(each)));
    }
    const moves = this.#picked ? this.#legal.filter((move) => move.startsWith(this.#picked)) : [];
    return moves.map((move) => move.slice(2, 4));
  }

  /** @param {string} square */
  #letterOn(square) {
    const [origin, target] = [this.#made.slice(0, 2), this.#made.slice(2, 4)];
    if (square === origin) return ".";
    return this.#ply?.squares[SQUARES.indexOf(square === target ? origin : square)] ?? ".";
  }

  /** @param {string} square */
  #isOwn(square) {
    return this.pieces.sideOf(this.#letterOn(square)) === this.#mover;
  }

  #draw() {
    const targets = this.#targets.filter((each) => !(this.#isWaiting && this.#isOwn(each)));
    for (const [place, square] of this.#order.entries()) {
      const [key, letter] = [this.#key(square), this.#letterOn(square)];
      const looks = [
        ...(this.#ply ? looksOf(square, this.#ply) : []),
        targets.includes(square) && (letter === "." ? "target" : "prey"),
        this.#hint.includes(square) && "hinted",
        !this.isPast && this.premove.includes(square) && "premoved",
        this.#legal.some((move) => move.startsWith(square)) && "movable",
      ];
      const label = [
        square,
        letter !== "." && this.pieces.nameOf(letter),
        targets.includes(square) && say("chess.web.target"),
      ];
      key.className = looks.filter(Boolean).join(" ");
      key.tabIndex = square === this.#cursor ? 0 : -1;
      key.ariaLabel = label.filter(Boolean).join(", ");
      key.ariaPressed = square === this.#picked ? "true" : null;
      fill(
        key,
        place % 8 === 0 && h("small", { class: "rank", "aria-hidden": true }, square[1]),
        place >= 56 && h("small", { class: "file", "aria-hidden": true }, square[0]),
        letter !== "." && this.pieces.picture(letter),
      );
    }
  }

  /** @param {string} move */
  #slide(move) {
    const [from, to] = [move.slice(0, 2), move.slice(2, 4)].map((square) => this.#key(square));
    const translate = [
      `${from.offsetLeft - to.offsetLeft}px ${from.offsetTop - to.offsetTop}px`,
      "0 0",
    ];
    to.querySelector("img")?.animate(
      { translate, zIndex: [2, 2] },
      { duration: 180, easing: "ease-out" },
    );
  }

  /**
   * A tap on another of one's own pieces picks it. Only a drop there is a premove, to take back
   * on that square or to castle.
   * @param {string} square
   */
  #choose(square, isDropped = false) {
    const onlyReturns = this.isPast && this.premove !== "";
    this.onTouch(this.#picked ? "." : this.#letterOn(square));
    if (onlyReturns) return;
    this.#cursor = square;
    const moves = this.#picked
      ? this.#legal.filter((move) => move.startsWith(this.#picked + square))
      : [];
    const [squares, isOwn] = [this.#picked + square, this.#isOwn(square)];
    const isPremove = this.#isWaiting && this.#targets.includes(square) && (isDropped || !isOwn);
    const isMove = moves.length > 0 || isPremove;
    const promotes = isMove && wouldPromote(this.#letterOn(this.#picked), square);
    const isTry = this.triesAnyMove && this.#picked && square !== this.#picked && !isMove;
    if (isTry && (isDropped || !isOwn)) this.play(squares);
    this.premove = isPremove && !promotes ? squares : "";
    this.#picked = !isMove && isOwn && square !== this.#picked ? square : "";
    this.onPremove();
    if (promotes) this.#askPromotion(squares);
    else if (moves.length) this.#make(moves[0]);
    this.#draw();
  }

  /** @param {string} move */
  #make(move) {
    if (this.play(move)) [this.#made, this.#legal, this.#hint] = [move, [], ""];
  }

  /** @param {string} squares The other side may move while this asks, and so end the waiting. */
  #askPromotion(squares) {
    const keys = [..."qrbn"].map((kind) => {
      const letter = this.#mover === "white" ? kind.toUpperCase() : kind;
      return button(this.pieces.picture(letter, true), () => {
        dialog.close();
        if (this.#isWaiting) this.premove = squares + kind;
        else this.#make(squares + kind);
        this.onPremove();
        this.#draw();
      });
    });
    const dialog = openDialog(
      say("chess.web.promote"),
      [h("div", { class: "row promotion" }, keys)],
      { "data-game": "chess" },
    );
    this.#promotion = { dialog, squares };
    // The tap that asked must not also press whatever has appeared under it.
    dialog.animate({ pointerEvents: ["none", "none"] }, 250);
  }

  /** @param {PointerEvent} event */
  #squareAt({ clientX, clientY }) {
    const { left, top, width } = this.element.getBoundingClientRect();
    const [column, row] = [clientX - left, clientY - top].map((pixels) =>
      Math.floor((8 * pixels) / width),
    );
    return column >= 0 && column < 8 ? this.#order[8 * row + column] : undefined;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const square = this.#squareAt(event);
    if (!square || event.button !== 0 || !event.isPrimary) return;
    const wasPicked = square === this.#picked;
    if (!wasPicked) this.#choose(square);
    if (square !== this.#picked) return;
    this.#grip = { x: event.clientX, y: event.clientY, wasPicked, isDragging: false };
    this.element.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #drag({ clientX, clientY }) {
    const grip = this.#grip;
    if (!grip || !this.#picked) return;
    grip.isDragging ||= Math.hypot(clientX - grip.x, clientY - grip.y) > DRAG_PIXELS;
    const { left, top, width } = this.#key(this.#picked).getBoundingClientRect();
    const piece = this.#key(this.#picked).querySelector("img");
    if (!grip.isDragging || !piece) return;
    piece.className = "held";
    piece.style.translate = `${clientX - left - width / 2}px ${clientY - top - width / 2}px`;
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (!this.#grip) return;
    const square = this.#squareAt(event);
    const isPutBack = square === this.#picked && this.#grip.wasPicked;
    const isTry = this.triesAnyMove && square !== this.#picked;
    if (square && (isPutBack || isTry || this.#targets.includes(square)))
      this.#choose(square, true);
    this.#letGo();
  }

  #letGo() {
    this.#grip = null;
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -8, ArrowDown: 8 }[event.key] ?? 0;
    if (event.key === "Escape") this.#picked = "";
    else if (!step) return;
    const place = this.#order.indexOf(this.#cursor);
    const leavesRank =
      Math.abs(step) === 1 && Math.floor((place + step) / 8) !== Math.floor(place / 8);
    if (step && !leavesRank) this.#cursor = this.#order[place + step] ?? this.#cursor;
    this.#draw();
    this.#key(this.#cursor).focus();
    event.preventDefault();
    event.stopPropagation();
  }
}
