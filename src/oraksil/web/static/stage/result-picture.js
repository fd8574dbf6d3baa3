/** A party's result as a picture to keep: the podium, everyone's place, the awards and the date. */

import { h } from "../dom.js";
import { download } from "../downloads.js";
import { memberColour } from "../party/live-picture.js";
import { dotted, say } from "../words.js";
import { stepsOf } from "./podium.js";
import { whoIs } from "./scene.js";

/** @import { Member, PartyState } from "../protocol.d.ts" */

const [WIDTH, MARGIN, GAP] = [1200, 60, 20];
const INNER_WIDTH = WIDTH - 2 * MARGIN;
const [NAME_HEIGHT, ROW_HEIGHT] = [68, 60];
const [NIGHT, CARD, INK, FADED] = ["#16132b", "#262144", "#f7f1e3", "#b7afd3"];
/** By place. */
const MEDALS = ["", "#ffc83d", "#cfd6e6", "#ffa862"];
const STEP_HEIGHTS = [0, 250, 205, 165];
/** Where more share a step, the rest are counted there, and named in the standings. */
const MOST_ON_A_STEP = 4;

/**
 * @param {PartyState} state
 * @param {string} link The party's.
 */
export async function saveResultPicture(state, link) {
  const logo = h("img", { src: "/static/logo.svg" });
  const hasLogo = await logo.decode().then(
    () => true,
    () => false,
  );
  const canvas = h("canvas", { width: WIDTH });
  // The first pass only finds out how tall the picture is.
  canvas.height = new Poster(canvas).draw(state, link, null);
  new Poster(canvas).draw(state, link, hasLogo ? logo : null);
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  download(png, `oraksil-party-${link.split("/").at(-1)}.png`);
}

class Poster {
  /** How far down it has been drawn. */
  #y = 0;
  #font = getComputedStyle(document.body).fontFamily;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /**
   * @param {PartyState} state
   * @param {string} link
   * @param {HTMLImageElement | null} logo
   * @returns {number} Its height.
   */
  draw(state, link, logo) {
    this.#box(NIGHT, 0, 0, WIDTH, this.pen.canvas.height, 0);
    this.#sign(state, logo);
    this.#podium(state.members);
    this.#awards(state);
    this.#standings(state.members);
    this.#text(link, WIDTH / 2, this.#y + 40, INNER_WIDTH, 24, FADED);
    return this.#y + 90;
  }

  /**
   * @param {PartyState} state
   * @param {HTMLImageElement | null} logo
   */
  #sign({ members, round }, logo) {
    for (let stripe = 0; stripe < WIDTH / 60; stripe++) {
      this.#box(stripe % 2 ? "#fff4dd" : "#f04e45", 60 * stripe, -30, 60, 80, 30);
    }
    if (logo) this.pen.drawImage(logo, WIDTH / 2 - 171, 90, 342, 108);
    const date = new Date().toLocaleDateString(document.documentElement.lang, {
      dateStyle: "long",
    });
    const facts = dotted(
      date,
      say("web.stage.people", { count: members.length }),
      say("web.stage.rounds", { rounds: round?.number ?? 0 }),
    );
    this.#text(facts, WIDTH / 2, 240, INNER_WIDTH, 32, FADED);
    this.#y = 300;
  }

  /** @param {Member[]} everyone */
  #podium(everyone) {
    const steps = stepsOf(everyone);
    const heights = steps.map(
      ({ place, members }) =>
        STEP_HEIGHTS[place] + NAME_HEIGHT * Math.min(members.length, MOST_ON_A_STEP),
    );
    const floor = this.#y + Math.max(0, ...heights);
    const width = (INNER_WIDTH - 2 * GAP) / 3;
    for (const [index, { place, members }] of steps.entries()) {
      const middle = WIDTH / 2 + (index - (steps.length - 1) / 2) * (width + GAP);
      const [left, top] = [middle - width / 2, floor - STEP_HEIGHTS[place]];
      const centre = (top + floor) / 2;
      this.#box(MEDALS[place], left, top, width, floor - top);
      this.#text(String(place), middle, centre - 18, width, 88, NIGHT);
      const points = say("web.stage.points", { points: members[0].points });
      this.#text(points, middle, centre + 44, width, 30, NIGHT);
      const named =
        members.length > MOST_ON_A_STEP ? members.slice(0, MOST_ON_A_STEP - 1) : members;
      const lines = named.map(({ name }) => name);
      if (named !== members) lines.push(`+${members.length - named.length}`);
      for (const [line, words] of lines.entries()) {
        const y = top - NAME_HEIGHT * (lines.length - line - 0.5) - 6;
        this.#text(words, middle, y, width, place === 1 ? 56 : 44, MEDALS[place]);
      }
    }
    this.#y = floor + 2 * GAP;
  }

  /** @param {PartyState} state */
  #awards(state) {
    const { awards } = state;
    if (!awards.length) return;
    const width = (INNER_WIDTH + GAP) / awards.length - GAP;
    const height = 110 + 44 * Math.max(...awards.map(({ ids }) => ids.length));
    for (const [index, { ids, title, words }] of awards.entries()) {
      const left = MARGIN + index * (width + GAP);
      const [middle, room] = [left + width / 2, width - 2 * GAP];
      this.#box(CARD, left, this.#y, width, height);
      this.#text(`★ ${say(title)}`, middle, this.#y + 34, room, 26, MEDALS[1]);
      for (const [line, id] of ids.entries()) {
        this.#text(whoIs(state, id).name, middle, this.#y + 78 + 44 * line, room, 34, INK);
      }
      this.#text(say(words), middle, this.#y + height - 32, room, 24, FADED);
    }
    this.#y += height + 2 * GAP;
  }

  /** @param {Member[]} members */
  #standings(members) {
    const columns = members.length > 6 ? 2 : 1;
    const [rows, width] = [
      Math.ceil(members.length / columns),
      (INNER_WIDTH + GAP) / columns - GAP,
    ];
    for (const [index, { name, number, place, points }] of members.entries()) {
      const left = MARGIN + Math.floor(index / rows) * (width + GAP);
      const top = this.#y + (index % rows) * ROW_HEIGHT;
      const y = top + 27;
      this.#box(CARD, left, top, width, ROW_HEIGHT - 8);
      this.#box(memberColour(number), left + 62, top + 12, 8, 28, 4);
      this.#text(String(place), left + 32, y, 50, 28, MEDALS[place] ?? FADED);
      this.#text(name, left + 84, y, width - 190, 28, INK, "left");
      this.#text(String(points), left + width - 18, y, 80, 28, INK, "right");
    }
    this.#y += rows * ROW_HEIGHT;
  }

  /**
   * @param {string} colour
   * @param {number} left
   * @param {number} top
   * @param {number} width
   * @param {number} height
   */
  #box(colour, left, top, width, height, radius = 14) {
    const { pen } = this;
    const [right, bottom] = [left + width, top + height];
    pen.fillStyle = colour;
    pen.beginPath();
    pen.moveTo(left + radius, top);
    pen.arcTo(right, top, right, bottom, radius);
    pen.arcTo(right, bottom, left, bottom, radius);
    pen.arcTo(left, bottom, left, top, radius);
    pen.arcTo(left, top, right, top, radius);
    pen.fill();
  }

  /**
   * One line, in smaller type if it would be too wide.
   * @param {string} words
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} size
   * @param {string} colour
   * @param {CanvasTextAlign} textAlign
   */
  #text(words, x, y, width, size, colour, textAlign = "center") {
    const { pen } = this;
    pen.font = `800 ${size}px ${this.#font}`;
    pen.font = `800 ${size * Math.min(1, width / pen.measureText(words).width)}px ${this.#font}`;
    Object.assign(pen, { fillStyle: colour, textAlign, textBaseline: "middle" });
    pen.fillText(words, x, y);
  }
}
