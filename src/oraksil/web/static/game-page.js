/** What a game's `page.js` extends. It draws what the server tells it, and knows no rules. */

import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
/** @import { ClientMessage, Message, PageState } from "./protocol.d.ts" */

/** @typedef {"log" | "seat" | "seats" | "to_act" | "legal" | "shared"} Always */
/** @typedef {"clock" | "watchers" | "paused" | "ready"} InRooms */

/**
 * One moment of a match, in a room or in a replay. `scene` is what the game's presenter adds to the
 * view, and `can_act` is the page's own.
 * @template [View=any], [Scene=any]
 * @typedef {Pick<PageState, Always> & Partial<Pick<PageState, InRooms>> & {
 *   view: View, scene: Scene & {verdict?: Message}, events: Message[], can_act: boolean,
 * }} Moment
 */

/**
 * @typedef {object} Tool A button under the board.
 * @property {IconName} icon
 * @property {string} label
 * @property {(() => unknown) | null} press
 * @property {boolean} [isLit]
 */

/**
 * @typedef {object} Host The room or the replay in which a page is shown.
 * @property {any} supplies The data that the game's presenter gives its page.
 * @property {boolean} isReplay
 * @property {string} name Of this room or replay, under which the page may remember things.
 * @property {AbortSignal} signal Aborted when the page is closed.
 * @property {(action: string, how?: {isConfirmed?: boolean}) => boolean} act False, and nothing is
 *   sent, if an earlier action is still unanswered. One that the player has confirmed in a dialog
 *   cannot be a double tap, so it is sent after the earlier one.
 * @property {(message: ClientMessage) => void} send
 * @property {() => void} refresh Asks the page again for its status and its tools.
 * @property {() => number} roundTrip In milliseconds.
 */

/** @template [View=any], [Scene=any] */
export class GamePage {
  /** Where the game is drawn. It fills the space that is left, and is a CSS container. */
  board = h("div", { class: "board" });
  /** Under the board, or beside it. */
  panel = h("div", { class: "panel" });
  /** Whether its `tools` take the place of the usual hint, undo and result. */
  hasOnlyOwnTools = false;

  /**
   * @param {Host} host
   * @param {Moment<View, Scene>} moment The first one. `show` is called for it next.
   */
  constructor(host, moment) {
    this.host = host;
    this.moment = moment;
  }

  /**
   * Draws `this.moment`. The next one waits until this has ended.
   * @param {boolean} _animates Whether its events have just happened, and there is time for them.
   */
  async show(_animates) {}

  /** @returns {string} What to do now, if the page can say more than whose turn it is. */
  status() {
    return "";
  }

  /** @returns {{words: string, yes: () => unknown, no: () => unknown} | null} In place of the tools. */
  question() {
    return null;
  }

  /** @returns {Tool[]} */
  tools() {
    return [];
  }

  /**
   * @param {string} _seat
   * @returns {{token?: Child, note?: Child | Child[]}} For that seat's card.
   */
  describe(_seat) {
    return {};
  }

  /** @returns {string[]} What this match has beyond the game's usual rules. */
  rules() {
    return [];
  }

  /** Whether the finished match is still to be looked at. Its result then opens only on request. */
  hasMoreToShow() {
    return false;
  }

  /** @returns {Child} A picture of the finished match, for its result. */
  keepsake() {
    return null;
  }

  /** @param {string} _action A hint, to point out. */
  suggest(_action) {}

  /** The action that was sent has been refused. */
  takeBack() {}

  /**
   * @param {KeyboardEvent} _event
   * @returns {boolean} Whether the key was used.
   */
  press(_event) {
    return false;
  }

  /** @param {{tick: number, changes: Partial<View>, events: Message[]}} _frame Of a real-time game. */
  advance(_frame) {}

  /** The connection is lost. A new moment comes when it is back. */
  freeze() {}
}
