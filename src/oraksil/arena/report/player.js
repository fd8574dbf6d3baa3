/** In a report's frame, this takes the place of `web/static/main.js`. It opens one replay. */

import { loadArcade } from "/static/arcade.js";
import { h } from "/static/dom.js";
import { open } from "/static/pages/replay.js";
import { applyPreferences } from "/static/preferences.js";
import { loadStyles } from "/static/styles.js";

const SHEETS = ["base", "controls", "table/table", "table/review", "table/result"];

const page = h("div", { id: "page" });
document.body.append(
  page,
  h("div", { id: "toast", role: "status" }),
  h("div", { id: "spoken", class: "unseen", "aria-live": "polite" }),
);
document.documentElement.dataset.theme = "light";
applyPreferences();
await Promise.all([loadArcade(), ...SHEETS.map((name) => loadStyles(`/static/${name}.css`))]);
await open({
  name: /** @type {any} */ (window).report.key,
  query: new URLSearchParams(),
  signal: new AbortController().signal,
  show(_title, ...content) {
    page.replaceChildren(...content);
    // The report has no home page to go to.
    page.querySelector('a[href="/"]')?.replaceWith(h("span"));
  },
  go() {},
  async enter() {},
});
