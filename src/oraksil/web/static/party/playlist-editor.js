/** Arranging rounds: adding, moving and removing them, and setting their time and options. */

import { cabinet, picture } from "../arcade.js";
import { fill, h, quiet, stack } from "../dom.js";
import { ask } from "../server.js";
import { minutesAndSeconds } from "../table/status.js";
import { button, field, iconButton, openDialog } from "../widgets.js";
import { dotted, say } from "../words.js";
import { formWords, gameTitle, loadWordsOf } from "./games.js";

/** @import { FormOffer, PartyMenu, PlannedRound } from "../protocol.d.ts" */

const USUAL_SECONDS = [30, 60, 90, 120, 180, 300, 600, 900];

/** What a party can play, with the words for all of it. */
export async function loadMenu() {
  const menu = await ask("GET", "/api/party-menu");
  await loadWordsOf(menu.forms);
  return menu;
}

/**
 * @param {Pick<PlannedRound, "game" | "form">} round
 * @param {string} detail
 * @param {() => unknown} press
 */
function roundButton(round, detail, press) {
  const words = h("span", {}, h("b", {}, gameTitle(round)), h("small", {}, detail));
  return button([picture(round.game), words], press, { class: "planned", ...cabinet(round.game) });
}

/**
 * A button for each form of each game.
 * @param {PartyMenu} menu
 * @param {(round: PlannedRound) => unknown} choose
 */
export function formButtons(menu, choose) {
  return menu.forms.map(({ game, form, seconds }) =>
    roundButton({ game, form }, formWords({ game, form }, "title"), () =>
      choose({ game, form, seconds, options: {} }),
    ),
  );
}

/**
 * @param {string} label
 * @param {string[][]} offers Values and their labels.
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function dropDown(label, offers, chosen, choose) {
  const options = offers.map(([value, words]) =>
    h("option", { value, selected: value === chosen }, words),
  );
  return field(label, h("select", { onchange: (event) => choose(event.target.value) }, options));
}

export class PlaylistEditor {
  #list = h("ol", { class: "playlist" });
  element = stack(
    button(say("party.arrange.add"), () => this.askToAdd()),
    this.#list,
  );
  #menu;

  /**
   * @param {PartyMenu} menu
   * @param {PlannedRound[]} rounds They are copied.
   * @param {number} firstNumber
   */
  constructor(menu, rounds, firstNumber = 1) {
    this.#menu = menu;
    this.firstNumber = firstNumber;
    /** @type {PlannedRound[]} */
    this.playlist = rounds.map(({ game, form, seconds, options }) => {
      return { game, form, seconds, options: { ...options } };
    });
    this.#draw();
  }

  askToAdd() {
    const keys = formButtons(this.#menu, (round) => {
      this.playlist.push(round);
      dialog.close();
      this.#draw();
      this.#list.lastElementChild?.scrollIntoView({ block: "center" });
    });
    const dialog = openDialog(say("party.arrange.add"), keys);
  }

  /**
   * @param {PlannedRound} round
   * @returns {FormOffer["choices"]}
   */
  #choicesOf({ game, form }) {
    return this.#menu.forms.find((each) => each.game === game && each.form === form)?.choices ?? [];
  }

  /** @param {PlannedRound} round */
  #askForSettings(round) {
    const times = [...new Set([...USUAL_SECONDS, round.seconds])].sort((a, b) => a - b);
    const time = dropDown(
      say(round.form === "pairs" ? "party.arrange.time-each" : "party.arrange.time"),
      times.map((seconds) => [String(seconds), minutesAndSeconds(seconds)]),
      String(round.seconds),
      (seconds) => Object.assign(round, { seconds: Number(seconds) }),
    );
    const options = this.#choicesOf(round).map(({ name, title, values, labels, default: usual }) =>
      dropDown(
        title,
        values.map((value, index) => [value, labels[index]]),
        round.options[name] ?? usual,
        (value) => Object.assign(round.options, { [name]: value }),
      ),
    );
    const done = button(say("party.arrange.done"), () => dialog.close(), { class: "primary" });
    const about = quiet(formWords(round, "how"));
    const dialog = openDialog(gameTitle(round), [about, time, options, done]);
    dialog.addEventListener("close", () => this.#draw());
  }

  /** @param {number} index */
  #row(index) {
    const { playlist } = this;
    const [round, number] = [playlist[index], this.firstNumber + index];
    const chosen = this.#choicesOf(round).map(({ name, title, values, labels }) => {
      return name in round.options && `${title} ${labels[values.indexOf(round.options[name])]}`;
    });
    const detail = dotted(formWords(round, "title"), minutesAndSeconds(round.seconds), ...chosen);
    const moveUp = () => {
      playlist.splice(index - 1, 0, ...playlist.splice(index, 1));
      this.#draw();
    };
    const remove = () => {
      playlist.splice(index, 1);
      this.#draw();
    };
    return h(
      "li",
      {},
      h("b", {}, number),
      roundButton(round, detail, () => this.#askForSettings(playlist[index])),
      iconButton("up", say("party.arrange.earlier", { number }), index ? moveUp : null),
      iconButton("bin", say("party.arrange.remove", { number }), remove),
    );
  }

  #draw() {
    fill(
      this.#list,
      this.playlist.map((_, index) => this.#row(index)),
    );
  }
}
