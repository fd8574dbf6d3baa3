/** The questions of set-up, with a preview of what the answers make. */

import { fill, h, quiet, stack } from "../dom.js";
import { recall, remember } from "../preferences.js";
import { ask, Unreachable } from "../server.js";
import { loadStyles } from "../styles.js";
import { loadPage } from "../table/table.js";
import { attempt, choices } from "../widgets.js";
import { say } from "../words.js";
import { opponentPicker } from "./opponent-picker.js";
import { OwnFile } from "./own-file.js";

/** @import { Question, SetUpForm } from "../protocol.d.ts" */

/** Among the offers, a guest's file. The server lists no such offer, since it has not kept it. */
const SENT_FILE = "";

/**
 * Such an answer is not remembered, so that next time it follows the player's rating.
 * @param {Question} question
 */
function isSuggestedOpponent({ opponents, value }) {
  return opponents?.some((each) => each.is_suggested && each.name === value);
}

export class Questions {
  #list = stack();
  #file;
  /** @type {OwnFile["added"]} A guest's file, which each request has to carry. */
  #sent = null;
  #playsSent = false;
  #fileOption = "";
  /** @type {Promise<unknown>} */
  #asking = Promise.resolve();
  #options = {};

  /**
   * @param {import("../arcade.js").Game} game
   * @param {string} way
   * @param {(setUp: SetUpForm) => void} shown
   */
  constructor(game, way, shown) {
    this.game = game;
    this.way = way;
    this.shown = shown;
    this.#file = new OwnFile(game.name, (fault) => this.#takeFile(fault));
    this.element = h("div", {}, this.#list, this.#file.input);
  }

  /** For a room, once every answer has been dealt with. */
  async options() {
    await this.#asking;
    return this.#options;
  }

  /** Sends answers one at a time, so that the replies to quick taps cannot arrive out of order. */
  answer(changed = {}, fault = "") {
    this.#asking = this.#asking.then(async () => {
      await attempt(() => this.show(changed, fault));
      // A tap has moved the mark already, even if its answer was not taken.
      for (const radio of this.#list.querySelectorAll("input"))
        radio.checked = radio.defaultChecked;
    });
    return this.#asking;
  }

  /** @param {string} fault */
  #takeFile(fault) {
    const { added } = this.#file;
    if (fault || !added) return this.answer({}, fault);
    if (this.#fileOption in added.answers) return this.answer(added.answers);
    this.#sent = added;
    return this.answer({ [this.#fileOption]: SENT_FILE });
  }

  /**
   * @param {Record<string, string>} changed
   * @param {string} fault Of a file that was turned down.
   * @returns {Promise<void>}
   */
  async show(changed = {}, fault = "") {
    const { game, way } = this;
    const memory = `set-up ${game.name} ${way}`;
    const picked = changed[this.#fileOption];
    const playsSent = picked === undefined ? this.#playsSent : picked === SENT_FILE;
    const answers = {
      ...recall(memory, {}),
      ...changed,
      ...(playsSent ? this.#sent?.answers : {}),
    };
    const setUp = await ask("POST", `/api/games/${game.name}/set-up`, { way, answers });
    const aboutFile = setUp.questions.find((each) => each.takes_file);
    // The earlier choice stands, and not the default that the server has put in its place.
    if (aboutFile?.fault && picked !== undefined) return this.show({}, aboutFile.fault);
    const preview = setUp.preview && (await this.#draw(setUp.preview));
    if (setUp.questions.some((each) => each.opponents))
      await loadStyles("/static/pages/opponents.css");
    this.#options = setUp.options;
    this.#playsSent = playsSent;
    this.#fileOption = aboutFile?.name ?? "";
    const kept = setUp.questions.filter((each) => !isSuggestedOpponent(each));
    remember(memory, Object.fromEntries(kept.map((each) => [each.name, each.value])));
    const asked = setUp.questions.map((question) =>
      question === aboutFile
        ? this.#fileQuestion(question, fault || question.fault, preview)
        : this.#question(question),
    );
    fill(this.#list, h("p", {}, say(`web.way.${way}.about`)), asked, !aboutFile && preview);
    this.#list.querySelector(".fault")?.scrollIntoView({ block: "nearest" });
    this.shown(setUp);
  }

  /** @param {unknown} preview What the game's presenter has worked out. */
  async #draw(preview) {
    const { name, supplies } = this.game;
    const loading = Promise.all([import(`/games/${name}/preview.js`), loadPage(this.game)]);
    const [module] = await loading.catch(() => Promise.reject(new Unreachable()));
    return h("div", { "data-game": name }, module.default(preview, supplies));
  }

  /** @param {Question} question */
  #question(question) {
    const { name, label, value, about, advice, offers } = question;
    /** @param {string} chosen */
    const choose = (chosen) => this.answer({ [name]: chosen });
    if (question.opponents) return opponentPicker(question, choose);
    return h(
      "div",
      {},
      choices(label, offers, value, choose),
      about && quiet(about),
      advice && quiet(advice),
    );
  }

  /**
   * @param {Question} question
   * @param {string} fault
   * @param {HTMLElement | null} preview
   */
  #fileQuestion(question, fault, preview) {
    const sent = this.#sent ? [{ value: SENT_FILE, label: this.#sent.name }] : [];
    const chosen = this.#playsSent
      ? { value: SENT_FILE, about: say(`${this.game.name}.web.file.sent`) }
      : {};
    return h(
      "div",
      { class: "stack file-question" },
      this.#question({ ...question, ...chosen, offers: [...question.offers, ...sent] }),
      fault && h("p", { class: "fault", role: "alert" }, fault),
      preview,
      this.#file.button(),
    );
  }
}
