/** Choosing whom to play and how. It opens as it was left, so that one tap starts a game. */

import { cabinet, loadGame, picture } from "../arcade.js";
import { fill, h, submitting } from "../dom.js";
import { icon } from "../icons.js";
import { nickname, signIn } from "../player.js";
import { recall, remember } from "../preferences.js";
import { ask } from "../server.js";
import { attempt, button, choices, field, nameInput, sheet, showRules } from "../widgets.js";
import { say } from "../words.js";

/** @typedef {{name: string, label: string, value: string, about: string, offers: {value: string, label: string}[]}} Question */

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const game = await loadGame(visit.name);
  let way = game.ways.find((each) => each === visit.query.get("way")) ?? game.ways[0];
  let options = {};
  let isSlow = false;
  /** @type {Promise<unknown>} */
  let asking = Promise.resolve();
  const name = nameInput(nickname());
  const questions = h("div", { class: "stack" });
  const start = h("button", { class: "primary start" });
  const paces = ["live", "slow"].map((value) => ({ value, label: say(`web.pace.${value}`) }));
  const forFriends = h(
    "div",
    { class: "stack" },
    field(say("web.your-name"), name),
    !game.real_time &&
      choices(say("web.pace"), paces, "live", (pace) => {
        isSlow = pace === "slow";
      }),
  );

  /** One after the other, so that quick taps cannot be answered out of order. */
  function answer(changed = {}) {
    asking = asking.then(() => attempt(() => showQuestions(changed)));
    return asking;
  }

  /** @param {Record<string, string>} changed */
  async function showQuestions(changed) {
    const memory = `set-up ${game.name} ${way}`;
    const answers = { ...recall(memory, {}), ...changed };
    /** @type {{questions: Question[], options: object}} */
    const form = await ask("POST", `/api/games/${game.name}/set-up`, { way, answers });
    options = form.options;
    remember(memory, Object.fromEntries(form.questions.map((each) => [each.name, each.value])));
    const asked = form.questions.map(({ name, label, value, about, offers }) =>
      h(
        "div",
        {},
        choices(label, offers, value, (chosen) => answer({ [name]: chosen })),
        about && h("p", { class: "quiet" }, about),
      ),
    );
    fill(questions, h("p", {}, say(`web.way.${way}.about`)), asked);
    forFriends.hidden = name.disabled = way !== "friend";
    fill(start, say(way === "friend" ? "web.get-link" : "common.start"));
  }

  async function begin() {
    await asking;
    const isForFriends = way === "friend";
    await signIn(isForFriends ? name.value : undefined);
    const room = { game: game.name, options, shared: !isForFriends, slow: isForFriends && isSlow };
    visit.go(`/r/${(await ask("POST", "/api/rooms", room)).code}`);
  }

  async function beginOnce() {
    start.disabled = true;
    await attempt(begin);
    start.disabled = false;
  }

  const ways = game.ways.map((value) => ({
    value,
    label: [icon(/** @type {import("../icons.js").IconName} */ (value)), say(`web.way.${value}`)],
  }));
  const tabs = choices(say("web.way"), ways, way, (chosen) => {
    way = chosen;
    return answer();
  });
  tabs.classList.add("tabs");
  await showQuestions({});
  const rules = button(say("window.rules"), () => showRules(game.name));
  const page = sheet(
    game.title,
    h(
      "div",
      { class: "set-up", ...cabinet(game.name) },
      h("div", { class: "poster" }, picture(game.name), h("p", {}, game.summary), rules),
      h("form", { class: "stack", ...submitting(beginOnce) }, tabs, questions, forFriends, start),
    ),
  );
  visit.show(game.title, page);
}
