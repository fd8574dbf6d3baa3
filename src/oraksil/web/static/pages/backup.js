/** The owner's whole arcade as one file. The library's import takes it back in. */

import { saveFile } from "../downloads.js";
import { icon } from "../icons.js";
import { request } from "../server.js";
import { button } from "../widgets.js";
import { say } from "../words.js";

export function backupButton() {
  const name = `oraksil-${new Date().toLocaleDateString("sv")}.backup`; // As 2026-12-31.
  const save = async () => saveFile(await request("GET", "/api/backup"), name);
  return button([icon("download"), say("files.backup.save")], save);
}
