/** What a game's `stage.js` extends: the picture of its form at a party. It knows no rules. */

import { h } from "../dom.js";
import { loadStyles } from "../styles.js";

/** @import { Child } from "../dom.js" */
/** @import { Live, Reveal } from "../protocol.d.ts" */

/** @typedef {(id: number) => {name: string, colour: string}} WhoIs A colour is a CSS value. */

export class LivePicture {
  /** It fills the stage's main area, and is a CSS container: size things in `cqw` and `cqh`. */
  element = h("div", { class: "live-picture" });

  /** @param {{supplies: any, whoIs: WhoIs, signal: AbortSignal}} stage */
  constructor(stage) {
    this.stage = stage;
  }

  /**
   * One picture of how to play, for phones and the stage. It scales to the width that it is given.
   * @param {any} _supplies
   * @returns {Child}
   */
  static howToPlay(_supplies) {
    return null;
  }

  /**
   * Likewise, a picture of the answer once the round is over. On the stage, the answer's words
   * wait until its animations have ended.
   * @param {Reveal} _answer
   * @param {any} _supplies
   * @param {Live} [_live] How the round stood at its end, if this screen saw that.
   * @returns {Child}
   */
  static answer(_answer, _supplies, _live) {
    return null;
  }

  /**
   * Draws how everyone is getting on. It may be called twenty times a second.
   * @param {Live} _live
   */
  show(_live) {}
}

/**
 * Call it after `loadGame`, which brings the game's words.
 * @param {string} game
 * @returns {Promise<typeof LivePicture | null>} Null if the game draws none.
 */
export async function loadLivePicture(game) {
  const module = await import(`/games/${game}/stage.js`).catch(() => null);
  if (module) await loadStageStyles(game);
  return module?.default ?? null;
}

/** @param {string} game Its `stage.css` may also adapt its board to a round of pairs. */
export async function loadStageStyles(game) {
  await loadStyles(`/games/${game}/stage.css`);
}

/** @param {number} number A member's number, which is their place in the order of joining. */
export function memberColour(number) {
  // Each hue is a golden angle on from the last, which keeps any number of them far apart.
  return `hsl(${(number * 137.5 + 8) % 360} 80% ${[66, 78, 60][number % 3]}%)`;
}
