/** Words that must stay on one line. */

const AFTER_A_MOVE_NUMBER = /(\d(?:\.+|…)) (?=O-O|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8])/g;
const AFTER_A_COUNT_OF_MOVES = /(\d수) (?=만에|메이트)/g;

/** @param {string} words A line then never ends between "12." and its move, or in "2수 만에". */
export function unbroken(words) {
  return words.replace(AFTER_A_MOVE_NUMBER, "$1\u00a0").replace(AFTER_A_COUNT_OF_MOVES, "$1\u00a0");
}
