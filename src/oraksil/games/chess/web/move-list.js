/** The moves, with a file's notes between them, scrolled to keep the one on the board in sight. */

import { fill, h } from "/static/dom.js";
import { button } from "/static/widgets.js";
import { say } from "/static/words.js";

/** @import { Ply } from "./page.js" */

/** @typedef {{text: string, is_comment?: boolean, ply?: Ply, marks?: string[], branch?: number}} Word Of a variation. */
/** @typedef {{signs: string[], clock: string | null, marks: string[], comments: string[], variations: Word[][]}} Notes */
/** @typedef {Ply & {comment?: {kind: string | null}, notes?: Notes | null, tried?: Word[][]}} Listed */

/** @type {Record<string, string>} */
const SIGNS = { blunder: "??", mistake: "?", inaccuracy: "?!" };

/** @param {Ply} ply As in `1.` or `1…`. */
export function numberOf({ turn, number }) {
  return turn === "black" ? `${number}.` : `${number - 1}…`;
}

export class MoveList {
  element = h("ol", { class: "moves", "aria-label": say("web.log") });
  /** @type {{words: Word[], word: Word} | null} The move of a variation that is on the board. */
  aside = null;
  /** @type {Listed[]} */
  #plies = [];

  /**
   * @param {(index: number) => unknown} look
   * @param {(index: number) => unknown} lookAside Told the ply under which the variation stands.
   */
  constructor(look, lookAside) {
    this.look = look;
    this.lookAside = lookAside;
  }

  /**
   * @param {Listed[]} plies The first is the start.
   * @param {number} shown
   */
  show(plies, shown) {
    const { element } = this;
    this.#plies = plies;
    const items = plies.flatMap((ply, index) => [
      index > 0 && this.#move(ply, index, index === shown),
      ...this.#notes(ply, index),
    ]);
    fill(element, items);
    element.classList.toggle("annotated", element.querySelector(".notes") !== null);
    const current = element.querySelector('[aria-current="true"]');
    if (!(current instanceof HTMLElement)) return element.scrollTo(0, 0);
    // A move that has notes goes to the top, so that they can be read under it.
    const isNoted = current.parentElement?.nextElementSibling?.matches(".notes");
    const above = isNoted ? 0 : (element.clientHeight - current.offsetHeight) / 2;
    const top = current.getBoundingClientRect().top - element.getBoundingClientRect().top;
    element.scrollBy(0, top - above);
  }

  /**
   * Goes along the variation that is on the board, and from its start back to the game.
   * @param {number} plies
   * @returns {boolean} False if this step is one for the game itself.
   */
  stepAside(plies) {
    if (!this.aside || Math.abs(plies) !== 1) return false;
    const { words, word } = this.aside;
    const moves = words.filter((each) => each.ply && each.branch === word.branch);
    const next = moves[Math.min(moves.indexOf(word) + plies, moves.length - 1)];
    const index = this.#plies.findIndex((ply) => variationsAt(ply).includes(words));
    if (index < 0) return false;
    if (next) this.#enter(words, next, index);
    else this.look(index);
    return true;
  }

  /**
   * @param {Word[]} words
   * @param {Word} word
   * @param {number} index
   */
  #enter(words, word, index) {
    this.aside = { words, word };
    this.lookAside(index);
  }

  /**
   * @param {Listed} ply
   * @param {number} index
   * @param {boolean} isShown
   */
  #move(ply, index, isShown) {
    const { san, turn, comment, notes } = ply;
    const isWhites = turn === "black";
    const followsNotes = index === 1 || hasNotes(this.#plies[index - 1]);
    const signs = notes?.signs.length ? notes.signs : [SIGNS[comment?.kind ?? ""] ?? ""];
    const label = [
      h("small", { class: isWhites || followsNotes ? "" : "unseen" }, numberOf(ply)),
      san + signs.map((sign) => (/^[!?]*$/.test(sign) ? sign : ` ${sign}`)).join(""),
      notes?.clock &&
        h("small", { class: "left", title: say("chess.web.clock-left") }, notes.clock),
    ];
    const attributes = {
      "aria-current": isShown && !this.aside,
      tabindex: isShown ? 0 : -1,
      "data-key": index,
      "data-kind": comment?.kind,
    };
    return h(
      "li",
      { class: isWhites ? "white" : "black" },
      button(label, () => this.look(index), attributes),
    );
  }

  /**
   * @param {Listed} ply
   * @param {number} index
   */
  #notes(ply, index) {
    if (!hasNotes(ply)) return [];
    const comments = (ply.notes?.comments ?? []).map((words) => h("p", { dir: "auto" }, words));
    const variations = variationsAt(ply).map((words, place) =>
      this.#variation(words, index, place),
    );
    return [h("li", { class: "notes" }, comments, variations)];
  }

  /**
   * One button, as its moves are too small to be targets of their own. A tap that hits none of
   * them, or a key, shows the first.
   * @param {Word[]} words
   * @param {number} index
   * @param {number} place
   */
  #variation(words, index, place) {
    const spans = words.flatMap((word, number) => [
      spaceBetween(words[number - 1], word),
      h(
        word.is_comment ? "i" : word.ply ? "b" : "span",
        { "data-word": number, "aria-current": word === this.aside?.word || undefined },
        word.text,
      ),
    ]);
    /** @param {MouseEvent} event */
    const onclick = ({ target }) => {
      // `fill` keeps a button that looks the same, so its words are looked up anew.
      const current = variationsAt(this.#plies[index])[place];
      const hit = current[Number(target instanceof HTMLElement ? target.dataset.word : -1)];
      const word = hit?.ply ? hit : current.find((each) => each.ply);
      if (word) this.#enter(current, word, index);
    };
    const attributes = { type: "button", class: "variation", "data-key": `${index}-${place}` };
    return h("button", { ...attributes, onclick }, spans);
  }
}

/**
 * A move stays on the line of its number.
 * @param {Word | undefined} before
 * @param {Word} word
 */
function spaceBetween(before, word) {
  if (/^[!?)]+$/.test(word.text) || before?.text === "(") return "";
  return /^\d+(\.+|…)$/.test(before?.text ?? "") ? "\u00a0" : " ";
}

/** @param {Listed} ply */
function variationsAt({ notes, tried }) {
  return [...(notes?.variations ?? []), ...(tried ?? [])];
}

/** @param {Listed} ply */
function hasNotes(ply) {
  return Boolean(ply.notes?.comments.length || variationsAt(ply).length);
}
