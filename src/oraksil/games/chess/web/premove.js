/** Where a piece may be sent in advance, while the other side is to move. */

import { FILES } from "./diagram.js";

/**
 * Whether a piece could ever make a move, whatever stands in its way by then.
 * @param {string} letter
 * @param {string} origin
 * @param {string} target
 * @param {string} there The letter that stands on the target now.
 */
export function couldMove(letter, origin, target, there) {
  const across = Math.abs(FILES.indexOf(target[0]) - FILES.indexOf(origin[0]));
  const up = Number(target[1]) - Number(origin[1]);
  const [along, forward] = [Math.abs(up), letter === "P" ? up : -up];
  const [isStraight, isSlanted] = [!across || !along, across === along];
  const isAtHome = origin[1] === { P: "2", p: "7", K: "1", k: "8" }[letter];
  const isCastling = isAtHome && !along && (across === 2 || there === { K: "R", k: "r" }[letter]);
  const shapes = {
    p: (forward === 1 && across < 2) || (isAtHome && forward === 2 && !across),
    n: across * along === 2,
    b: isSlanted,
    r: isStraight,
    q: isStraight || isSlanted,
    k: (across < 2 && along < 2) || isCastling,
  };
  return origin !== target && Boolean(Reflect.get(shapes, letter.toLowerCase()));
}

/**
 * @param {string} letter
 * @param {string} target
 */
export function wouldPromote(letter, target) {
  return target[1] === { P: "8", p: "1" }[letter];
}
