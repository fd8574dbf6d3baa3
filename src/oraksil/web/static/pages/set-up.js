/** Choosing whom to play and how. It opens as it was left, so that one tap starts a game. */

import { loadGame, withPoster } from "../arcade.js";
import { fill, h, quiet, stack } from "../dom.js";
import { icon } from "../icons.js";
import { nickname, recallPlayer, signIn } from "../player.js";
import { recall, remember } from "../preferences.js";
import { ask } from "../server.js";
import {
  attempt,
  button,
  choices,
  field,
  form,
  nameInput,
  showRules,
  showSheet,
} from "../widgets.js";
import { say } from "../words.js";

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const game = await loadGame(visit.name);
  let way = game.ways.find((each) => each === visit.query.get("way")) ?? game.ways[0];
  let options = {};
  let isSlow = false;
  /** @type {Promise<unknown>} */
  let asking = Promise.resolve();
  const name = nameInput(nickname());
  const questions = stack();
  const names = h("div", { class: "names" });
  const start = h("button", { class: "primary start" });
  const paces = ["live", "slow"].map((value) => ({ value, label: say(`web.pace.${value}`) }));
  const forFriends = stack(
    field(say("web.your-name"), name),
    !game.real_time &&
      choices(say("web.pace"), paces, "live", (pace) => {
        isSlow = pace === "slow";
      }),
  );

  /** Sends answers one at a time, so that the replies to quick taps cannot arrive out of order. */
  function answer(changed = {}) {
    asking = asking.then(() => attempt(() => showQuestions(changed)));
    return asking;
  }

  /** @param {Record<string, string>} changed */
  async function showQuestions(changed) {
    const memory = `set-up ${game.name} ${way}`;
    const answers = { ...recall(memory, {}), ...changed };
    const setUp = await ask("POST", `/api/games/${game.name}/set-up`, { way, answers });
    options = setUp.options;
    remember(memory, Object.fromEntries(setUp.questions.map((each) => [each.name, each.value])));
    const asked = setUp.questions.map(({ name, label, value, about, advice, offers }) =>
      h(
        "div",
        {},
        choices(label, offers, value, (chosen) => answer({ [name]: chosen })),
        about && quiet(about),
        advice && quiet(advice),
      ),
    );
    fill(questions, h("p", {}, say(`web.way.${way}.about`)), asked);
    showNames(setUp.seats ?? [], setUp.household ?? []);
    forFriends.hidden = name.disabled = way !== "friend";
    fill(start, say(way === "friend" ? "web.get-link" : "common.start"));
  }

  /**
   * @param {import("../protocol.d.ts").NamedSeat[]} seats
   * @param {string[]} household Those who can be picked.
   */
  function showNames(seats, household) {
    const typed = typedNames();
    const fields = seats.map(({ label, name }, place) => {
      const attributes = {
        value: typed[place] ?? name,
        list: "household",
        maxlength: 20,
        placeholder: say("players.nobody"),
        autocomplete: "off",
      };
      return field(seats.length > 1 ? label : say("players.name"), h("input", attributes));
    });
    const suggestions = household.map((value) => h("option", { value }));
    names.replaceChildren(...fields, h("datalist", { id: "household" }, suggestions));
    names.hidden = !seats.length;
  }

  function typedNames() {
    return [...names.querySelectorAll("input")].map((input) => input.value);
  }

  async function begin() {
    await asking;
    const isForFriends = way === "friend";
    await signIn(isForFriends ? name.value : undefined);
    const room = { game: game.name, options, shared: !isForFriends, slow: isForFriends && isSlow };
    const { code } = await ask("POST", "/api/rooms", { ...room, names: typedNames() });
    if (!names.hidden) await recallPlayer();
    visit.go(`/r/${code}`);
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
  const solve = () => visit.enter(`/api/puzzles/${game.name}`);
  const puzzles = game.has_puzzles && button([icon("hint"), say("puzzles.solve")], solve);
  const controls = form("stack", beginOnce, puzzles, tabs, questions, names, forFriends, start);
  showSheet(visit, game.title, withPoster(game.name, [h("p", {}, game.summary), rules], controls));
}
