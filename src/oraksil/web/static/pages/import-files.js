/** The dialog that sends files to the server's library, and tells what came of each. */

import { fill, h } from "../dom.js";
import { ask } from "../server.js";
import { button, openDialog } from "../widgets.js";
import { say } from "../words.js";

/** @typedef {{file: File, encoding?: string}} Upload */

/**
 * @param {Upload} upload
 * @param {boolean} skipsBad
 * @param {HTMLElement} report Shows the progress meanwhile.
 * @returns {Promise<{notes: string[], could_skip?: boolean, readings?: Record<string, string>}>}
 */
async function send({ file, encoding }, skipsBad, report) {
  const bar = h("progress", { "aria-label": say("web.importing") });
  fill(report, h("p", {}, say("web.importing")), bar);
  const polls = setInterval(async () => {
    const told = await ask("GET", "/api/import").catch(() => null);
    if (told?.progress) bar.value = told.progress;
  }, 500);
  const query = new URLSearchParams({ name: file.name });
  if (encoding) query.set("encoding", encoding);
  else query.set("ask", "");
  if (skipsBad) query.set("skip-bad", "");
  return ask("POST", `/api/import?${query}`, file)
    .catch((error) => ({
      notes: [`${file.name}: ${error.message || say("web.unreachable.short")}`],
    }))
    .finally(() => clearInterval(polls));
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {HTMLElement} report
 * @param {string} question
 * @param {Record<string, string>} readings A few of the file's words, by encoding.
 * @returns {Promise<string | undefined>} Undefined if the dialog is closed instead.
 */
function pickEncoding(dialog, report, question, readings) {
  return new Promise((resolve) => {
    if (!dialog.open) return resolve(undefined);
    dialog.addEventListener("close", () => resolve(undefined));
    const choices = Object.entries(readings).map(([encoding, words]) =>
      button(say("files.encoding.reading", { encoding, words }), () => resolve(encoding)),
    );
    fill(report, h("p", {}, question), choices);
  });
}

/**
 * @param {Upload[]} uploads
 * @param {() => Promise<void>} reload
 * @param {boolean} skipsBad
 */
export async function importFiles(uploads, reload, skipsBad = false) {
  const report = h("div", { class: "stack", role: "status" });
  const dialog = openDialog(say("window.import"), [report]);
  /** @type {string[]} */
  const notes = [];
  /** @type {Upload[]} */
  const partlyBad = [];
  for (const upload of uploads) {
    let told = await send(upload, skipsBad, report);
    if (told.readings && Object.keys(told.readings).length) {
      upload.encoding = await pickEncoding(dialog, report, told.notes[0], told.readings);
      if (!upload.encoding) continue;
      told = await send(upload, skipsBad, report);
    }
    notes.push(...told.notes);
    if (told.could_skip) partlyBad.push(upload);
  }
  function importTheRest() {
    dialog.close();
    return importFiles(partlyBad, reload, true);
  }
  fill(
    report,
    notes.map((note) => h("p", {}, note)),
    partlyBad.length > 0 && button(say("window.skip-bad"), importTheRest),
    button(say("window.ok"), () => dialog.close(), { class: "primary" }),
  );
  await reload();
}
