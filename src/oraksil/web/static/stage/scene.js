/** What fills the stage's main area during one phase of one round. */

import { h } from "../dom.js";
import { memberColour } from "../party/live-picture.js";

/** @import { Live, PartyState } from "../protocol.d.ts" */
/** @import { Games } from "./games.js" */

/**
 * @typedef {object} Setting
 * @property {{code: string, link: string}} party
 * @property {() => PartyState} state
 * @property {() => Live | undefined} live The last news of the latest round, if this screen had any.
 * @property {boolean} followsPlay Whether this screen showed the round being played just before.
 * @property {() => void} onSlide To be called when another slide is shown.
 * @property {Games} games
 * @property {AbortSignal} signal Aborted when the scene is over.
 */

export class Scene {
  element = h("div", { class: "scene" });

  /** @param {Setting} setting */
  constructor(setting) {
    this.setting = setting;
  }

  get state() {
    return this.setting.state();
  }

  /** Only for a scene that comes after the lobby. */
  get round() {
    return /** @type {NonNullable<PartyState["round"]>} */ (this.state.round);
  }

  /** @param {number} id */
  whoIs = (id) => whoIs(this.state, id);

  /** Draws `this.state`. It is called after each change. */
  show() {}

  /** @param {Live} _live */
  showLive(_live) {}
}

/**
 * @param {PartyState} state
 * @param {number} id Someone who has been removed has no name any more.
 */
export function whoIs(state, id) {
  const member = state.members.find((each) => each.id === id);
  return { name: member?.name ?? "–", colour: member ? memberColour(member.number) : "gray" };
}
