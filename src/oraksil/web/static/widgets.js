/** The pieces that several pages are made of. */

import { byId, fill, h, listItems, quiet, row, stack } from "./dom.js";
import { hrefOf } from "./edition.js";
import { icon } from "./icons.js";
import { Refusal, Unreachable } from "./server.js";
import { waitForStillFingers } from "./taps.js";
import { knows, say } from "./words.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/**
 * A press is ignored while the one before it is still at work, so a double tap does it once.
 * @param {() => unknown} press
 */
function oneAtATime(press) {
  let isBusy = false;
  return async () => {
    if (isBusy) return;
    isBusy = true;
    await attempt(press).finally(() => {
      isBusy = false;
    });
  };
}

/**
 * @param {Child | Child[]} label
 * @param {(() => unknown) | null} press Without it, the button is disabled.
 * @param {Attributes} attributes
 */
export function button(label, press, attributes = {}) {
  const onclick = press && oneAtATime(press);
  return h("button", { type: "button", disabled: !press, onclick, ...attributes }, label);
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {(() => unknown) | null} press
 */
export function iconButton(name, label, press) {
  const attributes = { class: "round", "aria-label": label, title: label, "data-key": name };
  return button(icon(name), press, attributes);
}

/**
 * @param {string} label
 * @param {string} href
 */
export function linkButton(label, href) {
  return h("a", { class: "button", href }, label);
}

export function homeLink() {
  const label = say("web.home");
  return h(
    "a",
    { class: "button round", href: "/", "aria-label": label, title: label },
    icon("back"),
  );
}

/**
 * Shows a page of text and forms, under its title.
 * @param {import("./router.js").Visit} visit
 * @param {string} title
 * @param {...(Child | Child[])} content
 */
export function showSheet(visit, title, ...content) {
  const header = h("header", {}, homeLink(), h("h1", {}, title));
  visit.show(title, h("main", { class: "sheet" }, header, ...content));
}

/**
 * @param {string} look Its class.
 * @param {() => unknown} submit
 * @param {...Child} content
 */
export function form(look, submit, ...content) {
  const element = h("form", { class: look }, content);
  element.addEventListener("submit", (event) => event.preventDefault());
  element.addEventListener("submit", oneAtATime(submit));
  // The Enter that only ends a Korean syllable submits nothing.
  element.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.isComposing) event.preventDefault();
  });
  return element;
}

/**
 * One of a few values, as radio buttons that look like keys.
 * @param {string} legend
 * @param {{value: string, label: Child | Child[]}[]} offers
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export function choices(legend, offers, chosen, choose) {
  const keys = offers.map(({ value, label }) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name: legend,
        checked: value === chosen,
        "data-key": `${legend}=${value}`,
        onchange: () => attempt(() => choose(value)),
      }),
      h("span", {}, label),
    ),
  );
  const isScale = offers.length > 4 && offers.every(({ label }) => /^\d /.test(String(label)));
  return h(
    "fieldset",
    { class: isScale ? "choices scale" : "choices" },
    h("legend", {}, legend),
    h("div", {}, keys),
  );
}

/**
 * @param {string} label
 * @param {HTMLElement} input
 */
export function field(label, input) {
  return h("label", { class: "field" }, h("span", {}, label), input);
}

/**
 * It has no `maxlength`, which would count one emoji as several letters. The server checks.
 * @param {string} name
 */
export function nameInput(name) {
  return h("input", { value: name, required: true, autocomplete: "nickname" });
}

let toastTimer = 0;

/** @param {string} words */
export function toast(words) {
  const note = byId("toast");
  // Behind an open dialog it could be neither seen nor heard.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(note);
  note.textContent = words;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => note.replaceChildren(), 2500 + 40 * words.length);
}

/**
 * Has a screen reader say the words, without showing them.
 * @param {string} words
 */
export function speak(words) {
  const spoken = byId("spoken");
  spoken.append(h("p", {}, words));
  if (spoken.childElementCount > 8) spoken.firstElementChild?.remove();
}

/**
 * Runs `deed`. If the server refuses it or cannot be reached, a toast says so.
 * @param {() => unknown} deed
 */
export async function attempt(deed) {
  try {
    await deed();
  } catch (error) {
    if (error instanceof Refusal) toast(error.message);
    else if (error instanceof Unreachable) toast(say("web.unreachable.short"));
    else throw error;
  }
}

/**
 * @param {string} title
 * @param {(Child | Child[])[]} content
 * @param {Attributes} attributes
 */
export function openDialog(title, content, attributes = {}) {
  const heading = h("h2", { tabindex: -1, autofocus: true }, title);
  const close = iconButton("close", say("web.close"), () => dialog.close());
  const dialog = h(
    "dialog",
    { "aria-label": title, ...attributes },
    h("header", {}, heading, close),
    h("div", { class: "content" }, ...content),
  );
  dialog.addEventListener("close", () => {
    document.body.append(byId("toast"));
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * @param {string} question
 * @param {string} deed What the button for yes says.
 * @returns {Promise<boolean>}
 */
export function confirm(question, deed) {
  const no = button(say("window.cancel"), () => dialog.close());
  const yes = button(deed, () => dialog.close("yes"), { class: "primary" });
  const dialog = openDialog(deed, [h("p", {}, question), row(no, yes)]);
  waitForStillFingers(dialog, 500); // The button for yes may lie where the finger has just tapped.
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/**
 * A tab for each game, which the address remembers.
 * @param {{name: string, title: string}[]} games
 * @param {URLSearchParams} query
 * @param {(game: string) => Promise<Child | Child[]>} draw
 */
export async function gameTabs(games, query, draw) {
  const body = stack();
  let shown = games.find((game) => game.name === query.get("game"))?.name ?? games[0].name;
  /** @param {string} game */
  async function show(game) {
    shown = game;
    const content = await draw(game);
    if (shown === game) fill(body, content);
  }
  const offers = games.map(({ name, title }) => ({ value: name, label: title }));
  const tabs = choices(say("web.filter.game"), offers, shown, (game) => {
    history.replaceState(null, "", hrefOf(`?game=${game}`));
    return show(game);
  });
  tabs.classList.add("tabs");
  await show(shown);
  return [tabs, body];
}

/**
 * @param {string} game
 * @param {string[]} ofThisMatch Further rules, which follow from its options.
 */
export function showRules(game, ofThisMatch = []) {
  const lines = say(`${game}.rules`).match(/[\s\S]+?(?:[.!](?=\n)|$)/g) ?? [];
  const keys = `${game}.web.keys`;
  openDialog(say("web.rules-of", { game: say(`${game}.title`) }), [
    h("ul", { class: "rules" }, listItems([...ofThisMatch, ...lines])),
    knows(keys) && quiet(say(keys)),
  ]);
}
