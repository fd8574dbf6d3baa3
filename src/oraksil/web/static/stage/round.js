/** A heat or a race while it is played. */

import { h } from "../dom.js";
import { NameGrid, placeBadge } from "../party/name-grid.js";
import { say } from "../words.js";
import { Scene } from "./scene.js";

/** @import { Live } from "../protocol.d.ts" */

/** The game's own picture. */
export class PicturedRound extends Scene {
  /** @type {import("../party/live-picture.js").LivePicture | undefined} */
  #picture;

  show() {
    const { games, signal } = this.setting;
    const { game, Picture } = games.of(this.round);
    if (this.#picture || !Picture) return;
    this.#picture = new Picture({ supplies: game.supplies, whoIs: this.whoIs, signal });
    this.element.append(this.#picture.element);
  }

  /** @param {Live} live */
  showLive(live) {
    this.#picture?.show(live);
  }
}

/** For a game that draws no picture: everyone's place, and what the game says of them. */
export class PlainRound extends Scene {
  #players = new NameGrid(17, this.setting.signal);
  element = this.#players.element;

  /** @param {Live} live */
  showLive({ players }) {
    this.#players.showPlayers(players, this.whoIs, ({ place, score, words, is_done }, name) => ({
      look: is_done ? "done" : "",
      content: [score !== null && placeBadge(place), name, h("small", {}, say(words))],
    }));
  }
}
