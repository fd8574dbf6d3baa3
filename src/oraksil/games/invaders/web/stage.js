/** Invaders on a party's stage: everyone's score as a bar, beside the leader's field. */

import { fill, h } from "/static/dom.js";
import { icon } from "/static/icons.js";
import { LivePicture } from "/static/party/live-picture.js";
import { fittedName, NameGrid, placeBadge, THIN_ROWS } from "/static/party/name-grid.js";
import { say } from "/static/words.js";
import { TICKS_A_MILLISECOND } from "./clock.js";
import { forecast } from "./forecast.js";
import { Painter } from "./painter.js";

/** @import { Live } from "/static/protocol.d.ts" */
/** @import { Supplies, View } from "./forecast.js" */

const MOST_BESIDE_A_LARGE_FIELD = 14;
/** The first kill does not fill a bar. */
const LEAST_FULL_SCORE = 300;
/** The field moves on by itself between two pictures, but no further than this. */
const MOST_TICKS_AHEAD = 6;

class LeadersField {
  #caption = h("figcaption");
  /** @type {{id: number, view: View, heardAt: number} | null} */
  #latest = null;
  /** @type {number | null} */
  #shipX = null;

  /**
   * @param {Supplies} supplies
   * @param {AbortSignal} signal
   */
  constructor(supplies, signal) {
    this.painter = new Painter(supplies);
    this.painter.showsTime = false; // The stage has the round's own clock.
    this.element = h("figure", { class: "leaders-field" }, this.#caption, this.painter.canvas);
    const everyFrame = () => {
      if (signal.aborted) return;
      requestAnimationFrame(everyFrame);
      if (this.element.isConnected) this.#draw();
    };
    everyFrame();
  }

  /**
   * @param {Omit<View, "enemies"> & {enemies: [number, number, string, boolean][]}} picture
   * @param {{id: number, name: string, colour: string}} leader
   */
  show(picture, { id, name, colour }) {
    fill(this.#caption, picture.score > 0 && icon("cup"), fittedName(name));
    this.element.style.setProperty("--colour", colour);
    const enemies = picture.enemies.map(([x, y, kind, alive]) => ({ x, y, kind, alive }));
    const before = this.#latest?.id === id ? this.#latest : null;
    if (!before) this.#shipX = null;
    // A field that stands still is told again and again, and must not be moved on each time.
    const heardAt = before?.view.tick === picture.tick ? before.heardAt : performance.now();
    this.#latest = { id, view: { ...picture, enemies }, heardAt };
  }

  #draw() {
    if (!this.#latest) return;
    const { view: latest, heardAt } = this.#latest;
    const ahead = latest.over ? 0 : (performance.now() - heardAt) * TICKS_A_MILLISECOND;
    const now = latest.tick + Math.min(ahead, MOST_TICKS_AHEAD);
    const view = forecast(latest, now, [], this.painter.supplies);
    const [ship] = view.ships;
    ship.x = this.#shipX = (ship.x + (this.#shipX ?? ship.x)) / 2;
    this.painter.paint(view, now, document.documentElement.dataset.motion === "full");
  }
}

export default class InvadersPicture extends LivePicture {
  #bars = new NameGrid(16, this.stage.signal, THIN_ROWS);
  #field = new LeadersField(this.stage.supplies, this.stage.signal);
  #heat = h("div", { class: "invaders-heat" }, this.#bars.element, this.#field.element);

  /** @param {Live} live */
  show({ players, featured: [id], picture }) {
    if (!this.element.firstChild) this.element.append(this.#heat);
    const fullScore = Math.max(LEAST_FULL_SCORE, ...players.map(({ score }) => score ?? 0));
    this.#heat.classList.toggle("is-crowded", players.length > MOST_BESIDE_A_LARGE_FIELD);
    this.#bars.showPlayers(players, this.stage.whoIs, (player, name) => {
      const score = player.score ?? 0;
      const points = h("b", { class: "points" }, score.toLocaleString("en"));
      return {
        look: player.picture?.is_hit && !player.is_done ? "is-hit" : "",
        share: score / fullScore,
        content: [placeBadge(score ? player.place : null), name, points],
      };
    });
    this.#field.element.hidden = !picture;
    if (picture) this.#field.show(picture, { id, ...this.stage.whoIs(id) });
  }

  /** @param {Supplies} supplies */
  static howToPlay(supplies) {
    const painter = new Painter(supplies);
    const { points } = supplies;
    /** @type {(sprite: string, kind: string) => HTMLElement} */
    const target = (sprite, kind) =>
      h("div", {}, painter.picture(sprite, kind), h("b", {}, `+${points[kind]}`));
    const targets = ["A", "B", "C"].map((kind) => target(`${kind}0`, kind));
    /** @type {(bullet: string, ship: string) => HTMLElement} */
    const shot = (bullet, ship) =>
      h("div", { class: "how-shot" }, painter.picture(bullet), painter.picture(ship, "ship0"));
    const keys = [icon("left"), icon("right"), say("invaders.side.fire")];
    const picture = h(
      "div",
      {},
      h("div", { class: "how-targets" }, targets, target("special", "special")),
      h(
        "div",
        { class: "how-ships" },
        shot("ours", "ship0"),
        h(
          "div",
          { class: "how-keys" },
          keys.map((key) => h("span", {}, key)),
        ),
        shot("theirs", "wreck"),
        h("b", { class: "how-cost" }, `−${supplies.hit_cost}`),
      ),
    );
    const label = say("invaders.party.heat.picture", { cost: supplies.hit_cost });
    return h("div", { class: "invaders-how", role: "img", "aria-label": label }, picture);
  }
}
