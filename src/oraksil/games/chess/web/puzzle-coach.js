/** What a puzzle teaches: the refutation of a wrong move, and at the end its idea. */

import { fill, h, svg } from "/static/dom.js";
import { ask, pause } from "/static/server.js";
import { loadStyles } from "/static/styles.js";
import { attempt, iconButton, speak } from "/static/widgets.js";
import { dotted, say } from "/static/words.js";
import { arrow, inSight } from "./diagram.js";
import { unbroken } from "./unbroken.js";

/** @import { Message } from "/static/protocol.d.ts" */
/** @import { Ply } from "./page.js" */

/** @typedef {{squares: string, look: string}} Mark */
/** @typedef {{message: Message, plies: Ply[], marks: Mark[]}} Refutation */
/** @typedef {{themes: Message[], message: Message, ply: number, marks: Mark[]}} Idea */

/** In milliseconds: how long the wrong move stands alone, and how long the reply stays. */
const [BEFORE_REPLY, AFTER_REPLY] = [500, 3000];
/** How long a wrong move waits on the board for the server's answer. */
const PATIENCE = 2500;

export class PuzzleCoach {
  element = h("div", { class: "puzzle-coach", tabindex: 0 });
  /** The idea may arrive after the result's card has opened, so this is filled again then. */
  picture = h("div", { class: "idea" });
  /** @type {{ply: Ply, marks: Mark[]} | null} What stands on the board in the puzzle's place. */
  frame = null;
  /** @type {Idea | null} */
  idea = null;
  /** @type {Refutation | null} */
  #refutation = null;
  /** @type {Message | null} The event that counts the tries. */
  #miss = null;
  /** They count questions and showings, so that one which has been overtaken can tell. */
  #asked = 0;
  #shown = 0;

  /**
   * @param {string} room Its code.
   * @param {(slides: boolean) => void} redraw
   */
  constructor(room, redraw) {
    this.room = room;
    this.redraw = redraw;
    loadStyles("/games/chess/puzzle-coach.css");
  }

  /** Forgets what it said of the last move. */
  clear() {
    this.#asked++;
    this.stop();
    this.idea = this.#refutation = this.#miss = null;
    this.#write();
  }

  /**
   * Asks about the latest try. It returns with the answer, or sooner if the server is slow.
   * @param {Message | undefined} miss
   */
  async explain(miss) {
    const asked = this.#asked;
    this.#miss = miss?.key === "chess.puzzle.wrong" ? miss : null;
    this.#write();
    const answered = attempt(async () => {
      /** @type {{refutation: Refutation | null, idea: Idea | null}} */
      const told = await ask("GET", `/api/rooms/${this.room}/explanation`);
      if (asked !== this.#asked) return;
      [this.#refutation, this.idea] = [miss ? told.refutation : null, told.idea];
      this.#write();
      for (const each of [this.#refutation, this.idea]) if (each) speak(say(each.message));
      if (this.#refutation) this.#showRefutation();
      else this.redraw(false);
    });
    await Promise.race([answered, pause(PATIENCE)]);
  }

  /** Takes the wrong move back. Returns whether one was on the board. */
  stop() {
    const wasShowing = this.frame !== null;
    this.#shown++;
    this.frame = null;
    if (wasShowing) this.#write();
    return wasShowing;
  }

  /**
   * For the result's card.
   * @param {HTMLElement} diagram Of the position that the idea's marks belong on.
   * @param {boolean} isBlackBelow
   */
  illustrate(diagram, isBlackBelow) {
    const order = inSight(isBlackBelow);
    const marks = svg("svg", { class: "arrow", viewBox: "0 0 8 8" });
    for (const { squares, look } of this.idea?.marks ?? [])
      marks.append(arrow(order, squares, look));
    diagram.append(marks);
    fill(this.picture, diagram, this.idea && h("p", {}, this.#ideaWords()));
    return this.picture;
  }

  #ideaWords() {
    if (!this.idea) return [];
    const themes = dotted(...this.idea.themes.map((theme) => say(theme)));
    return [h("b", {}, themes), " ", unbroken(say(this.idea.message))];
  }

  async #showRefutation() {
    const { plies = [], marks = [] } = this.#refutation ?? {};
    const shown = ++this.#shown;
    for (const ply of plies) {
      const isLast = ply === plies.at(-1);
      this.frame = { ply, marks: isLast ? marks : [] };
      this.#write();
      this.redraw(true);
      await pause(isLast ? AFTER_REPLY : BEFORE_REPLY);
      if (shown !== this.#shown) return;
    }
    this.stop();
    this.redraw(false);
  }

  /** The words go with what the board shows, since a phone has room for only one text. */
  #write() {
    const refutation = this.#refutation;
    const tellsIdea = this.idea && !this.frame;
    if (!(tellsIdea || refutation || this.#miss)) return fill(this.element);
    const title = this.#miss
      ? say("chess.web.tries-left", this.#miss.details)
      : say("chess.web.no-tries-left");
    const words = tellsIdea
      ? this.#ideaWords()
      : [h("b", {}, title), " ", refutation && unbroken(say(refutation.message))];
    const again = iconButton("again", say("chess.web.refute-again"), () => {
      this.#showRefutation();
    });
    const look = tellsIdea ? "idea" : "refuted";
    fill(this.element, h("div", { class: look }, h("p", {}, words), refutation && again));
  }
}
