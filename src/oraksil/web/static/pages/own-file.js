/** A player's own file in set-up. The server keeps the owner's, and only reads a guest's. */

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { ask, Refusal } from "../server.js";
import { attempt, button, confirm } from "../widgets.js";
import { say } from "../words.js";

export class OwnFile {
  /** @type {{name: string, answers: Record<string, string>} | null} The latest that was good. */
  added = null;
  /** It stays in the page while its dialog is open, whatever is drawn again meanwhile. */
  input = h("input", { type: "file", hidden: true, onchange: () => attempt(() => this.#take()) });

  /**
   * @param {string} game
   * @param {(fault: string) => unknown} done Called once a file is added, or turned down.
   */
  constructor(game, done) {
    this.game = game;
    this.done = done;
  }

  button() {
    const label = [icon("upload"), say(`${this.game}.web.file.add`)];
    return button(label, () => this.input.click(), { "data-key": "add-file" });
  }

  async #take() {
    const [file] = this.input.files ?? [];
    this.input.value = ""; // So that the same file can be picked again, once it is mended.
    if (!file) return;
    try {
      if (await this.#send(file)) await this.done("");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await this.done(error.message);
    }
  }

  /**
   * @param {File} file
   * @returns {Promise<boolean>} False if the owner would rather keep the file of that name.
   */
  async #send(file, mayReplace = false) {
    const query = new URLSearchParams({ name: file.name });
    if (mayReplace) query.set("replace", "");
    const { answers, question } = await ask("POST", `/api/games/${this.game}/files?${query}`, file);
    if (question)
      return (
        (await confirm(question, say(`${this.game}.web.file.replace`))) && this.#send(file, true)
      );
    this.added = { name: file.name, answers };
    return true;
  }
}
