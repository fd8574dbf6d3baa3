/** The stage's tunes. */

import { tune } from "../sound.js";

const PENTATONIC = [392, 440, 523, 587, 659, 784, 880];

export const START = [...tune([392, 523, 659], 0.1, "square"), ...tune([784], 0.4, "square")];
export const TICK = tune([988], 0.07, "square");
export const ROUND_OVER = [...tune([784, 659], 0.12), ...tune([523], 0.45)];
export const SOLVED = [...tune([988], 0.07), ...tune([1319], 0.25)];
export const STANDINGS = [{ hertz: 220, slideTo: 880, seconds: 0.6 }, ...tune([1047, 1319], 0.12)];
export const FANFARE = [
  ...tune(Array(24).fill([98, 110]).flat(), 0.045),
  ...tune([523, 659, 784, 659, 784, 880, 988], 0.13, "square"),
  ...tune([1047], 0.9, "square"),
];

/** @param {number} count Each newcomer rings a step higher than the last. */
export function joined(count) {
  const pitch = PENTATONIC[count % PENTATONIC.length];
  return tune([pitch, 1.5 * pitch], 0.07);
}
