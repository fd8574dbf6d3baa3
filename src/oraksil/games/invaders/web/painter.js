/** Draws a view on a canvas, in the field's own pixels. */

import { h } from "/static/dom.js";
import { say } from "/static/words.js";

/** @import { Message } from "/static/protocol.d.ts" */
/** @import { Supplies, View } from "./forecast.js" */

/** @typedef {{born: number, x: number, y: number, colour: string, points?: number}} Burst */

const [WHITE, GREY, SKY, RED] = ["#f0f0f0", "#a0a0b0", "#07060f", "#ff6b5e"];
const [BURST_TICKS, SPARKS, STARS] = [36, 14, 50];
/** Turning by this scatters things evenly, with no pattern to see. */
const GOLDEN_ANGLE = 2.39996;
const [TICKS_A_SECOND, COUNT_FROM, LAST_SECONDS] = [60, 3, 10];

export class Painter {
  canvas = h("canvas", { role: "img", "aria-label": say("invaders.title") });
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
  /** @type {Map<string, HTMLCanvasElement>} */
  #stamps = new Map();
  /** @type {Burst[]} */
  #bursts = [];
  #scale = 1;
  /** @type {number[]} The ships that are flown from this screen. */
  ownShips = [];
  /** Whether a heat's seconds stand where the lives would. */
  showsTime = true;
  /** What the latest hit cost, in a heat. */
  #cost = 0;

  /** @param {Supplies} supplies */
  constructor(supplies) {
    this.supplies = supplies;
    this.width = supplies.sizes.field[0];
    this.height = supplies.sizes.field[1];
  }

  /**
   * @param {Message[]} events
   * @param {number} tick
   */
  burst(events, tick) {
    this.#bursts = this.#bursts.filter(({ born }) => born <= tick && tick - born < BURST_TICKS);
    for (const { details } of events.filter((event) => "x" in event.details)) {
      this.#cost = details.cost ?? this.#cost;
      const colour = this.supplies.colours[details.kind ?? `ship${details.seat ?? 0}`];
      this.#bursts.push({
        born: tick,
        x: details.x + 12,
        y: details.y + 8,
        colour,
        points: details.points,
      });
    }
  }

  /**
   * @param {View} view
   * @param {number} now
   * @param {boolean} hasMotion Whether to draw what is only for show.
   */
  paint(view, now, hasMotion) {
    // More pixels than this cost a phone its frame rate, and show nothing more.
    const pixels =
      Math.min(Math.round(this.canvas.clientWidth * devicePixelRatio), 2 * this.width) ||
      this.width;
    this.#scale = pixels / this.width;
    if (this.canvas.width !== pixels)
      Object.assign(this.canvas, { width: pixels, height: this.height * this.#scale });
    this.#pen.setTransform(this.#scale, 0, 0, this.#scale, 0, 0);
    this.#pen.imageSmoothingEnabled = false;
    this.#box(0, 0, this.width, this.height, SKY);
    for (let star = 0; star < STARS; star++) {
      const y = (star * star * 37 + (hasMotion ? now : 0) * (0.05 + (star % 3) / 20)) % this.height;
      this.#box((star * 173) % this.width, y, 1.5, 1.5, star % 3 ? "#34305a" : "#5a5590");
    }
    this.#field(view);
    if (hasMotion)
      for (const burst of this.#bursts) this.#sparks(burst, (now - burst.born) / BURST_TICKS);
    this.#status(view);
    this.#announcement(view);
    if (view.time_left !== undefined) this.#heatNews(view);
  }

  /** @param {View} view */
  #field({ bunkers, enemies, frame, special, boss, ships, lives, drops, bullets }) {
    const { colours, sizes } = this.supplies;
    for (const { x, y } of bunkers)
      this.#box(x, y, sizes.block[0] + 0.5, sizes.block[1] + 0.5, colours.bunker);
    for (const enemy of enemies)
      this.#sprite(enemy.alive ? enemy.kind + frame : "explosion", enemy, enemy.kind);
    if (special) this.#sprite(special.alive ? "special" : "special-explosion", special, "special");
    if (boss)
      this.#box(boss.x, boss.y - 14, (sizes.boss[0] * boss.health) / boss.full_health, 4, WHITE);
    if (boss) this.#sprite("boss", boss);
    const flying = [...ships.keys()].filter((index) => !(ships[index].out && lives));
    const own = flying.filter((index) => this.ownShips.includes(index));
    // The player's own comes last, and so lies on top.
    for (const index of [...flying.filter((each) => !own.includes(each)), ...own]) {
      const ship = ships[index];
      if (ship.shield && !ship.hit) this.#sprite("bubble", { x: ship.x, y: ship.y - 8 }, "shield");
      this.#sprite(ship.hit ? "wreck" : `ship${index}`, ship, `ship${index}`);
    }
    if (ships.length > 1) for (const index of own) this.#tag(index, ships[index]);
    for (const drop of drops) this.#sprite(drop.kind, drop);
    for (const bullet of bullets) this.#sprite(bullet.speed < 0 ? "ours" : "theirs", bullet);
  }

  /**
   * Two at one screen get a tag each, to either side, so that both show where the ships overlap.
   * @param {number} index
   * @param {{x: number, y: number}} ship
   */
  #tag(index, { x, y }) {
    const [width] = this.supplies.sizes.ship;
    const isShared = this.ownShips.length > 1;
    const words = say(isShared ? "invaders.web.tag" : "web.you", { seat: index + 1 });
    const aside = isShared ? (index - 0.5) * width : 0;
    const middle = Math.min(Math.max(x + width / 2 + aside, 16), this.width - 16);
    this.#text(words, middle, y - 13, 16, isShared ? this.supplies.colours[`ship${index}`] : WHITE);
  }

  /** @param {View} view */
  #status({ ships, mode, level, score, time_left }) {
    const { colours, motion } = this.supplies;
    this.#box(0, 0, this.width, motion.top, SKY);
    this.#box(0, motion.top - 2, this.width, 2, "#34305a");
    this.#text(say(`invaders.level.${mode}`, { level }), this.width / 2, 20, 18, GREY);
    this.#text(String(score).padStart(4, "0"), this.width - 12, 20, 22, WHITE, "right");
    if (time_left !== undefined && this.showsTime) {
      const seconds = Math.ceil(time_left / TICKS_A_SECOND);
      const colour = seconds > LAST_SECONDS ? WHITE : RED;
      this.#text(say("invaders.length.seconds", { seconds }), 12, 20, 24, colour, "left");
    }
    for (const [index, ship] of ships.entries()) {
      if (time_left === undefined) {
        this.#sprite(`ship${index}`, { x: 12 + 70 * index, y: 11 });
        this.#text(`×${ship.lives}`, 42 + 70 * index, 20, 18, WHITE, "left");
      }
      const timed = /** @type {const} */ (["rapid", "triple"]).filter((power) => ship[power]);
      const notes = timed.map(
        (power) => `${say(`invaders.power.${power}`)} ${Math.ceil(ship[power] / TICKS_A_SECOND)}`,
      );
      if (ship.streak > 1) notes.push(`×${ship.streak}`);
      const [x, colour] = [index ? this.width - 12 : 12, colours[`ship${index}`]];
      this.#text(notes.join(" · "), x, motion.top + 12, 15, colour, index ? "right" : "left");
    }
  }

  /** @param {View} view */
  #announcement({ landed, phase, ticks_left, mode, level, bonus_life, boss }) {
    const [middle, { colours }] = [this.width / 2, this.supplies];
    const count = Math.floor((ticks_left - 1) / TICKS_A_SECOND);
    if (landed) this.#text(say("invaders.event.landed"), middle, 266, 24, colours.special);
    if (phase !== "countdown" || this.canvas.dataset.paused) return;
    const counted = count > 0 ? String(count) : say("invaders.countdown.go");
    const words = count > COUNT_FROM ? say(`invaders.level.${mode}`, { level }) : counted;
    this.#text(words, middle, 350, 44, colours.ship0);
    const news = bonus_life ? "invaders.countdown.bonus-life" : "invaders.countdown.boss";
    if (bonus_life || boss) this.#text(say(news), middle, 310, 18, WHITE);
    if (this.canvas.dataset.skips) this.#text(say("invaders.web.skip"), middle, 392, 16, GREY);
  }

  /**
   * A heat never stands still, so its news is written over the play.
   * @param {View} view
   */
  #heatNews({ over, tick, level, enemies, boss, ships: [ship] }) {
    const [middle, green] = [this.width / 2, this.supplies.colours.ship0];
    if (over) return this.#text(say("invaders.event.time-up"), middle, 410, 44, WHITE);
    if (tick < TICKS_A_SECOND) this.#text(say("invaders.countdown.go"), middle, 350, 44, green);
    if (!(boss || enemies.some(({ alive }) => alive)))
      this.#text(say("invaders.level.plus", { level: level + 1 }), middle, 350, 44, green);
    if (!ship.hit) return;
    this.#box(0, 0, this.width, this.height, "#ff3b3026");
    const x = Math.min(Math.max(ship.x + this.supplies.sizes.ship[0] / 2, 44), this.width - 44);
    if (this.#cost) this.#text(`−${this.#cost}`, x, ship.y - 32, 36, RED);
  }

  /**
   * @param {Burst} burst
   * @param {number} age From 0 to 1.
   */
  #sparks({ born, x, y, colour, points }, age) {
    if (age < 0 || age >= 1) return;
    this.#pen.globalAlpha = 1 - age * age;
    for (let spark = 0; spark < SPARKS; spark++) {
      const [angle, reach] = [born + spark * GOLDEN_ANGLE, (14 + 2 * spark) * age * (2 - age)];
      this.#box(
        x + reach * Math.cos(angle),
        y + reach * Math.sin(angle) + 12 * age * age,
        3,
        3,
        colour,
      );
    }
    if (points) this.#text(`+${points}`, x, y - 14 - 10 * age, 15, WHITE);
    this.#pen.globalAlpha = 1;
  }

  /** @type {(x: number, y: number, width: number, height: number, colour: string) => void} */
  #box(x, y, width, height, colour) {
    this.#pen.fillStyle = colour;
    this.#pen.fillRect(x, y, width, height);
  }

  /** @type {(words: string, x: number, y: number, size: number, colour: string, align?: CanvasTextAlign) => void} */
  #text(words, x, y, size, colour, align = "center") {
    const style = {
      font: `800 ${size}px system-ui, sans-serif`,
      fillStyle: colour,
      textAlign: align,
      textBaseline: "middle",
    };
    Object.assign(this.#pen, style).fillText(words, x, y);
  }

  /**
   * @param {string} name
   * @param {{x: number, y: number}} at
   */
  #sprite(name, { x, y }, colour = name) {
    const stamp = this.#stamp(name, colour);
    const [dot] = this.supplies.sizes.dot;
    /** @param {number} place On a whole pixel of the screen, or its dots would shimmer. */
    const snapped = (place) => Math.round(place * this.#scale) / this.#scale;
    this.#pen.drawImage(stamp, snapped(x), snapped(y), stamp.width * dot, stamp.height * dot);
  }

  /** @param {string} name Of a sprite, to show outside the canvas. */
  picture(name, colour = name) {
    return h("img", { class: "sprite", src: this.#stamp(name, colour).toDataURL(), alt: "" });
  }

  /**
   * A sprite with one pixel for each dot.
   * @param {string} name
   */
  #stamp(name, colour = name) {
    let stamp = this.#stamps.get(`${name} ${colour}`);
    if (!stamp) {
      const rows = this.supplies.sprites[name];
      stamp = h("canvas", { width: rows[0].length, height: rows.length });
      const pen = /** @type {CanvasRenderingContext2D} */ (stamp.getContext("2d"));
      pen.fillStyle = this.supplies.colours[colour];
      for (const [y, row] of rows.entries()) {
        for (const [x, dot] of [...row].entries()) if (dot === "#") pen.fillRect(x, y, 1, 1);
      }
      this.#stamps.set(`${name} ${colour}`, stamp);
    }
    return stamp;
  }
}
