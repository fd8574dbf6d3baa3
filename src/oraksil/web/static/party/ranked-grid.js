/** A card for each member, in columns that fill the space. Cards glide as the order changes. */

import { h } from "../dom.js";

/** @import { PlayerProgress } from "../protocol.d.ts" */
/** @import { WhoIs } from "./live-picture.js" */

/**
 * @typedef {object} Card
 * @property {HTMLElement} element
 * @property {(player: PlayerProgress, name: string) => void} show
 */

/** Its styles are in `ranked-grid.css`, which a game's `stage.css` imports. */
export class RankedGrid {
  element = h("ol", { class: "ranked-grid" });
  /** @type {Map<number, {cell: HTMLElement, card: Card}>} */
  #members = new Map();

  /**
   * @param {WhoIs} whoIs
   * @param {() => Card} makeCard
   */
  constructor(whoIs, makeCard) {
    this.whoIs = whoIs;
    this.makeCard = makeCard;
  }

  /**
   * @param {PlayerProgress[]} players Those who share a place keep their order.
   * @param {number} columns
   */
  show(players, columns) {
    const rows = Math.ceil(players.length / columns);
    setProperties(this.element, { columns, rows });
    for (const [id, { cell }] of this.#members) {
      if (players.some((player) => player.id === id)) continue;
      cell.remove();
      this.#members.delete(id);
    }
    for (const [index, player] of players.toSorted((a, b) => a.place - b.place).entries()) {
      const { cell, card } = this.#members.get(player.id) ?? this.#add(player.id);
      const { name, colour } = this.whoIs(player.id);
      setProperties(cell, { colour, column: Math.floor(index / rows), row: index % rows });
      card.show(player, name);
    }
  }

  /** @param {number} id */
  #add(id) {
    const card = this.makeCard();
    const member = { cell: h("li", {}, card.element), card };
    this.element.append(member.cell);
    this.#members.set(id, member);
    return member;
  }
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} properties For CSS, without their `--`.
 */
function setProperties(element, properties) {
  for (const [name, value] of Object.entries(properties))
    element.style.setProperty(`--${name}`, String(value));
}
