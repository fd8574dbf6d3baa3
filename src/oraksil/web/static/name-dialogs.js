/** The questions that are asked about a name. */

import { h, quiet, stack } from "./dom.js";
import { ask } from "./server.js";
import { button, field, form, nameInput, openDialog } from "./widgets.js";
import { say } from "./words.js";

/**
 * @template Answer
 * @param {string} title
 * @param {string} question
 * @param {[string, Answer][]} answers Each with its label. The first is the likeliest.
 * @returns {Promise<Answer | null>} Null if the dialog was closed.
 */
export function askWhich(title, question, answers) {
  const keys = answers.map(([label], place) =>
    button(label, () => dialog.close(String(place)), { class: place ? "" : "primary" }),
  );
  const cancel = button(say("window.cancel"), () => dialog.close());
  const dialog = openDialog(title, [h("p", {}, question), stack(keys, cancel)], {
    class: "naming",
  });
  return new Promise((resolve) => {
    dialog.addEventListener("close", () =>
      resolve(dialog.returnValue ? answers[Number(dialog.returnValue)][1] : null),
    );
  });
}

/**
 * Asks the owner before a name makes a new player of this computer's.
 * @param {string} typed
 * @returns {Promise<string | null>} The name to play under, or null if they would rather not.
 */
export async function settleName(typed) {
  const { name, is_new, similar } = await ask("POST", "/api/household/check", { name: typed });
  if (!is_new) return typed;
  /** @type {[string, string][]} */
  const answers = [[say("players.add-named", { name }), typed]];
  if (similar) answers.unshift([say("players.choose", { name: similar }), similar]);
  const key = similar ? "players.new-or-similar" : "players.new-question";
  return askWhich(say("players.new"), say(key, { name, similar }), answers);
}

/**
 * @param {string} title
 * @param {string} name What the box holds at first.
 * @param {(name: string) => Promise<unknown>} take If it is refused, the dialog stays.
 * @param {string} [about]
 */
export function askName(title, name, take, about) {
  const input = nameInput(name);
  const save = () => take(input.value).then(() => dialog.close());
  const saveButton = h("button", { class: "primary" }, say("web.save"));
  const typing = form("with-button", save, field(say("players.name"), input), saveButton);
  const dialog = openDialog(title, [typing, about && quiet(about)], { class: "naming" });
  input.select();
}

/**
 * @param {string} name
 * @param {(name: string) => Promise<unknown>} take
 */
export function askNewName(name, take) {
  askName(say("players.rename"), name, take, say("players.rename-about", { name }));
}
