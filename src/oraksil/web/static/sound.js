/** Sound effects, each made from a few numbers. */

import { recall } from "./preferences.js";

/** @typedef {{hertz: number, seconds: number, wave?: OscillatorType, slideTo?: number}} Note */

/**
 * @param {number[]} pitches
 * @param {number} seconds
 * @param {OscillatorType} wave
 * @returns {Note[]}
 */
export function tune(pitches, seconds, wave = "triangle") {
  return pitches.map((hertz) => ({ hertz, seconds, wave }));
}

export const TAP = tune([660], 0.04);
export const CHIME = tune([660, 880], 0.08);
export const REFUSED = tune([196, 147], 0.08, "square");
export const ENDINGS = {
  won: tune([523, 659, 784, 1047, 1047], 0.11),
  lost: tune([392, 330, 262, 196], 0.17),
  level: tune([523, 440, 523], 0.14),
};

/** @type {AudioContext | undefined} */
let context;

// A browser allows sound only once the player has touched something.
for (const kind of ["pointerup", "keydown"]) {
  addEventListener(kind, () => {
    context ??= new AudioContext();
    if (context.state !== "running") context.resume();
  });
}

/** @param {Note[]} notes */
export function play(notes) {
  if (context?.state !== "running" || recall("muted", false)) return;
  let start = context.currentTime;
  for (const { hertz, seconds, wave = "triangle", slideTo = hertz } of notes) {
    const tone = new OscillatorNode(context, { type: wave });
    const volume = new GainNode(context);
    tone.frequency.setValueAtTime(hertz, start).linearRampToValueAtTime(slideTo, start + seconds);
    const loudness = wave === "triangle" ? 0.2 : 0.05;
    volume.gain.setValueAtTime(loudness, start).linearRampToValueAtTime(0, start + seconds);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    start += seconds;
    tone.stop(start);
  }
}
