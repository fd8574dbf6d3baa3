/** Choosing whom to play and how. It opens as it was left, so that one tap starts a game. */

import { loadGame, withPoster } from "../arcade.js";
import { fill, h, row, stack } from "../dom.js";
import { HAS_SERVER } from "../edition.js";
import { icon } from "../icons.js";
import { nickname, recallPlayer, signIn } from "../player.js";
import { ask } from "../server.js";
import {
  button,
  choices,
  field,
  form,
  linkButton,
  nameInput,
  showRules,
  showSheet,
} from "../widgets.js";
import { ownKey, say } from "../words.js";
import { lessonsLink } from "./lessons.js";
import { SeatNames } from "./seat-names.js";
import { Questions } from "./set-up-questions.js";

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const game = await loadGame(visit.name);
  let way = game.ways.find((each) => each === visit.query.get("way")) ?? game.ways[0];
  let isSlow = false;
  const name = nameInput(nickname());
  const questions = new Questions(game, way, showTheRest);
  const names = new SeatNames();
  const start = h("button", { class: "primary start" });
  const paces = ["live", "slow"].map((value) => ({ value, label: say(`web.pace.${value}`) }));
  const nameField = stack(field(say("web.your-name"), name));
  const forFriends = stack(
    !game.real_time &&
      choices(say("web.pace"), paces, "live", (pace) => {
        isSlow = pace === "slow";
      }),
  );

  /** @param {import("../protocol.d.ts").SetUpForm} setUp */
  function showTheRest(setUp) {
    names.show(setUp);
    forFriends.hidden = nameField.hidden = name.disabled = way !== "friend" || !HAS_SERVER;
    const inviting = HAS_SERVER ? "web.get-link" : "pocket.hosting.title";
    fill(start, say(way === "friend" ? inviting : "common.start"));
  }

  async function begin() {
    const options = await questions.options();
    const isForFriends = way === "friend";
    if (isForFriends && !HAS_SERVER) return visit.go("/party");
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
    way = questions.way = chosen;
    return questions.answer();
  });
  tabs.classList.add("tabs");
  await questions.show();
  const rules = button(say("window.rules"), () => showRules(game.name));
  const solve = () => visit.enter(`/api/puzzles/${game.name}`);
  const puzzles =
    game.has_puzzles && button([icon("hint"), say(ownKey(game.name, "puzzles.solve"))], solve);
  const themes =
    game.has_themes && linkButton(say("puzzles.themes.short"), `/puzzles/${game.name}`);
  const controls = form(
    "stack",
    begin,
    game.has_lessons && (await lessonsLink(game.name)),
    puzzles && row(puzzles, themes),
    tabs,
    nameField,
    questions.element,
    names.element,
    forFriends,
    start,
  );
  showSheet(visit, game.title, withPoster(game.name, [h("p", {}, game.summary), rules], controls));
}
