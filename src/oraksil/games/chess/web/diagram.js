/** How a position looks: its squares, the pictures of its pieces, and a board that stays still. */

import { h, svg } from "/static/dom.js";
import { say } from "/static/words.js";

/** @import { Ply } from "./page.js" */

export const FILES = "abcdefgh";
export const SQUARES = [..."12345678"].flatMap((rank) => [...FILES].map((file) => file + rank));

export class Pieces {
  /** @param {Record<string, {side: string, name: import("/static/protocol.d.ts").Message, svg: string}>} byLetter */
  constructor(byLetter) {
    this.byLetter = byLetter;
  }

  /** @param {string} letter */
  sideOf(letter) {
    return this.byLetter[letter]?.side;
  }

  /** @param {string} letter */
  nameOf(letter) {
    return `${say(`chess.side.${this.sideOf(letter)}`)} ${say(this.byLetter[letter].name)}`;
  }

  /** @param {string} letter */
  picture(letter, isNamed = false) {
    const src = `data:image/svg+xml,${encodeURIComponent(this.byLetter[letter].svg)}`;
    return h("img", { src, alt: isNamed ? this.nameOf(letter) : "", draggable: "false" });
  }
}

/**
 * From the top left, as they are seen.
 * @param {boolean} isBlackBelow
 */
export function inSight(isBlackBelow) {
  const squares = [..."87654321"].flatMap((rank) => [...FILES].map((file) => file + rank));
  return isBlackBelow ? squares.reverse() : squares;
}

/**
 * @param {string} square
 * @param {Pick<Ply, "move" | "attacked">} ply
 */
export function looksOf(square, { move, attacked }) {
  const isDark = (FILES.indexOf(square[0]) + Number(square[1])) % 2 === 1;
  const isLast = move?.slice(0, 2) === square || move?.slice(2, 4) === square;
  return ["square", isDark && "dark", isLast && "last", attacked.includes(square) && "attacked"];
}

/**
 * An arrow, or for one square a ring, on a board that is 8 units wide.
 * @param {string[]} order The squares, as `inSight` gives them.
 * @param {string} move
 * @param {string} look
 */
export function arrow(order, move, look) {
  const [[x, y], [toX, toY]] = [move.slice(0, 2), move.slice(2, 4) || move]
    .map((square) => order.indexOf(square))
    .map((place) => [(place % 8) + 0.5, Math.floor(place / 8) + 0.5]);
  if (x === toX && y === toY) return svg("circle", { cx: x, cy: y, r: 0.45, class: look });
  const neck = Math.hypot(toX - x, toY - y) - 0.4;
  const d = `M.25 -.09H${neck}v-.17l.4 .26 -.4 .26v-.17H.25z`;
  const turn = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return svg("path", { d, class: look, transform: `translate(${x} ${y}) rotate(${turn})` });
}

/**
 * A position only to look at.
 * @param {Pieces} pieces
 * @param {Pick<Ply, "squares" | "move" | "attacked">} ply
 * @param {boolean} isBlackBelow
 */
export function diagram(pieces, ply, isBlackBelow) {
  const squares = inSight(isBlackBelow).map((square) => {
    const letter = ply.squares[SQUARES.indexOf(square)];
    return h(
      "span",
      { class: looksOf(square, ply).filter(Boolean).join(" ") },
      letter !== "." && pieces.picture(letter),
    );
  });
  return h("div", { class: "chessboard diagram", "aria-hidden": true }, squares);
}
