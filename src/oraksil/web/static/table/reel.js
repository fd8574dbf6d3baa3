/** A stored match as the server sends it, a stretch at a time. */

import { request } from "../server.js";

/** @import { Moment } from "../game-page.js" */

export const TICK_MILLISECONDS = 1000 / 60;

/** The shots of a replay: one for each action, or for each frame of a real-time game. */
export class Reel {
  last = 0;
  ticks = 1;
  #size = 1;
  #overview = null;
  /** @type {Map<number, Promise<any[]>>} */
  #stretches = new Map();

  /** @param {string} path */
  constructor(path) {
    this.path = path;
  }

  async open() {
    const shots = await this.#fetch(0);
    this.#size = shots.length;
    this.#stretches.set(0, Promise.resolve(shots));
    return shots[0];
  }

  /** @param {number} number */
  async shot(number) {
    const first = number - (number % this.#size);
    const stretch = this.#stretches.get(first) ?? this.#fetch(first);
    this.#stretches.set(first, stretch);
    stretch.catch(() => this.#stretches.delete(first));
    return (await stretch)[number - first];
  }

  /** @param {number} around */
  async #fetch(around) {
    const answer = await request("GET", `${this.path}/shots?around=${around}`);
    const { last, ticks, shots, overview } = await answer.json();
    Object.assign(this, { last, ticks });
    // Most matches have one overview for all their stretches, and a page may point into it.
    if (JSON.stringify(overview) !== JSON.stringify(this.#overview)) this.#overview = overview;
    let view = {};
    for (const shot of shots) {
      view = { ...view, ...shot.changes };
      Object.assign(shot, { view, overview: this.#overview });
    }
    return shots;
  }
}

/**
 * @param {any} shot
 * @param {Moment["seats"]} seats
 * @param {boolean} paused
 * @returns {Moment}
 */
export function momentOf(shot, seats, paused) {
  const clock = shot.view.clock && { ...shot.view.clock, running: null };
  const watched = { seat: null, to_act: [], legal: null, shared: true, can_act: false };
  return { ...shot, ...watched, seats, paused, clock };
}
