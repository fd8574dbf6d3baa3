/** The frame around a game's page, which a room and a replay share. */

import { cabinet } from "../arcade.js";
import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { recall, remember } from "../preferences.js";
import { loadStyles } from "../styles.js";
import { button, homeLink, iconButton, showRules } from "../widgets.js";
import { knows, say } from "../words.js";
import { clockFace } from "./clock.js";

/** @import { Game } from "../arcade.js" */
/** @import { GamePage, Moment, Tool } from "../game-page.js" */

/** @type {Record<string, number | undefined>} How far each key goes through a match's moves. */
export const STEP_KEYS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** With more seats, only your own has a card, and one more card stands for the others. */
const MOST_CARDS = 4;

/** Stands for a seat when a watcher reacts. */
export const WATCHERS = "watchers";

/**
 * @param {Game} game
 * @returns {Promise<typeof GamePage>}
 */
export async function loadPage(game) {
  if (!game.has_page) return (await import("./plain-page.js")).default;
  const styled = loadStyles(`/games/${game.name}/page.css`);
  const [module] = await Promise.all([import(`/games/${game.name}/page.js`), styled]);
  return module.default;
}

/**
 * @param {string} game
 * @param {Pick<Moment, "seats" | "seat" | "shared">} moment
 * @param {string} seat
 */
export function nameOf(game, { seats, seat: own, shared }, seat) {
  const sitter = seats[seat];
  const side = knows(`${game}.side.${seat}`) ? say(`${game}.side.${seat}`) : null;
  if (!sitter) return say("web.empty-seat");
  if (sitter.name) return sitter.name;
  if (sitter.kind === "computer") {
    const { skill, opponent } = sitter;
    const name = opponent
      ? say(opponent.title.key)
      : say(skill ? "web.computer" : "files.the-computer", { skill });
    const alike = Object.values(seats).filter(
      (who) => who?.kind === "computer" && who.skill === skill,
    );
    return alike.length > 1 ? `${name} (${side ?? seat})` : name;
  }
  if (seat === own && !shared) return say("web.you");
  return side ?? say("files.player", { seat });
}

/** @param {(Tool | false | null | undefined)[]} tools */
export function toolButtons(tools) {
  return tools.map((tool) => {
    if (!tool) return null;
    const attributes = { class: tool.isLit ? "tool primary" : "tool", "data-key": tool.icon };
    return button([icon(tool.icon), h("span", {}, tool.label)], tool.press, attributes);
  });
}

export class Table {
  status = h("p", { class: "status" });
  tools = h("div", { class: "tools" });
  homeLink = homeLink();
  #seats = h("ul", { class: "seats", "aria-label": say("web.seats") });
  #mute = h("span");
  /** @type {Map<string, {words: string, timer: number}>} */
  #bubbles = new Map();

  /**
   * @param {Game} game
   * @param {GamePage} page
   */
  constructor(game, page) {
    this.game = game;
    this.page = page;
    const help = iconButton("help", say("window.rules"), () => showRules(game.name, page.rules()));
    this.element = h(
      "main",
      { class: "table", "data-game": game.name, ...cabinet(game.name) },
      h("h1", { class: "unseen" }, game.title),
      h("header", {}, this.homeLink, this.status, this.#mute, help),
      this.#seats,
      page.board,
      page.panel,
      this.tools,
    );
    this.#showMute();
    const ticks = setInterval(() => page.moment.clock?.running && this.showSeats(), 100);
    page.host.signal.addEventListener("abort", () => clearInterval(ticks));
    addEventListener("keydown", (event) => this.#passKey(event), { signal: page.host.signal });
  }

  /** @param {KeyboardEvent} event */
  #passKey(event) {
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isTyping || isShortcut || document.querySelector("dialog[open]")) return;
    if (this.page.press(event)) event.preventDefault();
  }

  #showMute() {
    const isMuted = recall("muted", false);
    const toggle = () => {
      remember("muted", !isMuted);
      this.#showMute();
    };
    const label = say(isMuted ? "web.unmute" : "web.mute");
    fill(this.#mute, iconButton(isMuted ? "muted" : "sound", label, toggle));
  }

  showSeats() {
    const { seats, seat, watchers } = this.page.moment;
    const label = say("web.watchers", { count: watchers });
    const cheer = this.#bubbles.get(WATCHERS)?.words;
    const crowd = h(
      "li",
      { class: "watchers", title: label },
      icon("eye"),
      h("span", { role: "img", "aria-label": label }, watchers),
      cheer && h("bdi", { class: "bubble" }, cheer),
    );
    const everyone = Object.keys(seats);
    const shown = everyone.filter((each) => everyone.length <= MOST_CARDS || each === seat);
    const others = everyone.filter((each) => !shown.includes(each));
    const cards = shown.map((each) => this.#card(each));
    fill(
      this.#seats,
      cards,
      others.length > 0 && this.#othersCard(others),
      Boolean(watchers) && crowd,
    );
  }

  /** @param {string[]} seats */
  #othersCard(seats) {
    const { moment } = this.page;
    const count = seats.filter((seat) => moment.to_act.includes(seat)).length;
    const speaker = seats.find((seat) => this.#bubbles.has(seat));
    const words =
      speaker && `${nameOf(this.game.name, moment, speaker)}: ${this.#bubbles.get(speaker)?.words}`;
    return h(
      "li",
      {},
      h(
        "span",
        { class: "who" },
        icon("shared"),
        h("bdi", {}, say("party.others", { count: seats.length })),
      ),
      h("span", { class: "note" }, count > 0 && say("party.still-choosing", { count })),
      words && h("bdi", { class: "bubble" }, words),
    );
  }

  /** @param {string} seat */
  #card(seat) {
    const { moment } = this.page;
    const sitter = moment.seats[seat];
    const { token, note } = this.page.describe(seat);
    const isToAct = moment.to_act.includes(seat) && !this.game.real_time;
    const isAway = sitter?.present === false || sitter?.left;
    const isOwn = seat === moment.seat && !moment.shared && sitter?.name;
    const bubble = this.#bubbles.get(seat)?.words;
    const marks = [
      isOwn && say("web.you"),
      isAway && say(sitter?.left ? "web.table.gone" : "web.away"),
      sitter?.rating,
    ];
    return h(
      "li",
      { class: sitter && !isAway ? "" : "absent", "aria-current": isToAct, "data-seat": seat },
      h(
        "span",
        { class: "who" },
        sitter?.opponent && h("img", { class: "face", src: sitter.opponent.face, alt: "" }),
        token,
        h("bdi", {}, nameOf(this.game.name, moment, seat)),
        marks.map((mark) => Boolean(mark) && h("small", {}, mark)),
        sitter?.opponent && h("small", { class: "opponent-rating" }, sitter.opponent.rating),
      ),
      sitter && note && h("span", { class: "note" }, note),
      moment.clock && clockFace(moment.clock, seat),
      bubble && h("span", { class: "bubble" }, bubble),
    );
  }

  /**
   * @param {string} seat
   * @param {string} words
   */
  showReaction(seat, words) {
    clearTimeout(this.#bubbles.get(seat)?.timer);
    const timer = setTimeout(() => this.#bubbles.delete(seat) && this.showSeats(), 3000);
    this.#bubbles.set(seat, { words, timer });
    this.showSeats();
  }
}
