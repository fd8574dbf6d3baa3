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
import { SeatNames } from "./seat-names.js";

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
  const names = new SeatNames();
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
    names.show(setUp);
    forFriends.hidden = name.disabled = way !== "friend";
    fill(start, say(way === "friend" ? "web.get-link" : "common.start"));
  }

  async function begin() {
    await asking;
    const isForFriends = way === "friend";
    await signIn(isForFriends ? name.value : undefined);
    const typed = await names.take();
    if (!typed) return;
    const room = { game: game.name, options, shared: !isForFriends, slow: isForFriends && isSlow };
    const { code } = await ask("POST", "/api/rooms", { ...room, names: typed });
    if (typed.length) await recallPlayer();
    visit.go(`/r/${code}`);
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
  const controls = form("stack", begin, puzzles, tabs, questions, names.element, forFriends, start);
  showSheet(visit, game.title, withPoster(game.name, [h("p", {}, game.summary), rules], controls));
}
