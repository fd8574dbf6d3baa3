/** The tick at which a key that is pressed now will count on the server. */

export const TICKS_A_MILLISECOND = 60 / 1000;
const SPARE_TICKS = 1.5;
/** Further out than this, it jumps instead of drifting back. */
const MOST_DRIFT = 12;

export class Clock {
  /** @type {number[]} Each recent frame's tick, less the time of its arrival. */
  #offsets = [];
  /** @type {number | null} */
  #offset = null;

  /**
   * @param {number} tick A frame's.
   * @param {number} roundTrip In milliseconds.
   */
  hear(tick, roundTrip) {
    this.#offsets = [...this.#offsets.slice(-19), tick - performance.now() * TICKS_A_MILLISECOND];
    // The frame that was delayed least tells the server's time best.
    const aim = Math.max(...this.#offsets) + roundTrip * TICKS_A_MILLISECOND + SPARE_TICKS;
    const error = aim - (this.#offset ?? Infinity);
    this.#offset = Math.abs(error) > MOST_DRIFT ? aim : aim - 0.85 * error;
  }

  /** Null until a frame has come. */
  get now() {
    return this.#offset === null ? null : this.#offset + performance.now() * TICKS_A_MILLISECOND;
  }
}
