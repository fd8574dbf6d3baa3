/** The stage's tunes, and the news at which they are played. */

import { play, tune } from "../sound.js";

/** @import { Live, PartyState } from "../protocol.d.ts" */

const PENTATONIC = [392, 440, 523, 587, 659, 784, 880];

const START = [...tune([392, 523, 659], 0.1, "square"), ...tune([784], 0.4, "square")];
export const TICK = tune([988], 0.07, "square");
export const GET_READY = tune([523], 0.22, "square");
const ROUND_OVER = [...tune([784, 659], 0.12), ...tune([523], 0.45)];
const SOLVED = [...tune([988], 0.07), ...tune([1319], 0.25)];
export const STANDINGS = [{ hertz: 220, slideTo: 880, seconds: 0.6 }, ...tune([1047, 1319], 0.12)];
export const FANFARE = [
  ...tune(Array(24).fill([98, 110]).flat(), 0.045),
  ...tune([523, 659, 784, 659, 784, 880, 988], 0.13, "square"),
  ...tune([1047], 0.9, "square"),
];

/** @param {number} count Each newcomer rings a step higher than the last. */
function joined(count) {
  const pitch = PENTATONIC[count % PENTATONIC.length];
  return tune([pitch, 1.5 * pitch], 0.07);
}

/**
 * @param {PartyState} before
 * @param {PartyState} now
 */
export function playChange(before, now) {
  if (now.phase === "round" && now.round?.number !== before.round?.number) play(START);
  else if (before.phase === "round" && now.phase !== "round") play(ROUND_OVER);
  else if (now.members.length > before.members.length) play(joined(now.members.length));
}

/** Forty people may solve several puzzles a second, and that would be one long ringing. */
const MILLISECONDS_BETWEEN_SOLVES = 700;
let solvedAt = 0;

/**
 * @param {Live} before
 * @param {Live} now
 * @param {boolean} isPuzzling Whether every change of a score is a solve. Else only finishing is.
 */
export function playProgress(before, now, isPuzzling) {
  const hasSolved = now.players.some(({ id, score, is_done }) => {
    const earlier = before.players.find((player) => player.id === id);
    if (!earlier || score === null) return false;
    return isPuzzling ? score !== earlier.score : is_done && !earlier.is_done;
  });
  if (!hasSolved || performance.now() - solvedAt < MILLISECONDS_BETWEEN_SOLVES) return;
  solvedAt = performance.now();
  play(SOLVED);
}
