/** Today's practice: starting it, its plan, and how it went. */

import { cabinet, listingOf, picture } from "../arcade.js";
import { fill, h, quiet, row, stack } from "../dom.js";
import { icon } from "../icons.js";
import { signIn } from "../player.js";
import { ask } from "../server.js";
import { loadStyles } from "../styles.js";
import { goToNextItem } from "../table/practice-step.js";
import { button, linkButton, showSheet } from "../widgets.js";
import { learn, say } from "../words.js";
import { playerBar } from "./switching.js";

/** @import { Visit } from "../router.js" */

/**
 * @param {import("../protocol.d.ts").PracticeStep} step
 * @param {number} index
 */
function stepRow({ game, why, mark, mark_label }, index) {
  const sign = mark === "solved" ? icon("tick") : mark === "missed" ? icon("close") : index + 1;
  return h(
    "li",
    { class: mark, "aria-current": mark === "next", ...cabinet(game) },
    h("span", { class: "sign", role: "img", "aria-label": mark_label }, sign),
    h("span", {}, h("b", {}, why), h("small", {}, listingOf(game)?.title)),
    picture(game),
  );
}

/**
 * Has the server fix the day's plan. It first reviews the latest games, unless that is skipped.
 * @param {Visit} visit
 * @param {HTMLElement} place Where the wait is shown.
 */
async function begin(visit, place) {
  await signIn();
  let skips = false;
  const bar = h("progress", { value: 0, "aria-label": say("common.review") });
  const status = h("p", { role: "status" });
  const skip = button(say("practice.skip"), () => {
    skips = true;
  });
  const before = [...place.children];
  try {
    let answer = await ask("POST", "/api/practice");
    while (answer.reviewing) {
      if (visit.signal.aborted) return;
      if (!bar.isConnected) place.replaceChildren(status, bar, skip);
      bar.value = answer.progress;
      fill(status, answer.place ? say("server.queue", { place: answer.place }) : answer.reviewing);
      answer = await ask("POST", `/api/practice?${skips ? "skip" : ""}`);
    }
    await goToNextItem(visit);
  } catch (error) {
    place.replaceChildren(...before);
    throw error;
  }
}

/** @param {string} game */
function lessonsOffer(game) {
  return h(
    "section",
    { class: "card stack to-lessons", ...cabinet(game) },
    h("p", {}, say("practice.lessons", { game: listingOf(game)?.title })),
    linkButton(say("practice.to-lessons"), `/lessons/${game}`),
  );
}

/** @param {Visit} visit */
export async function open(visit) {
  const who = await playerBar(() => open(visit));
  const [{ day, summary, game_to_learn, words }] = await Promise.all([
    ask("GET", "/api/practice/page"),
    loadStyles("/static/pages/practice.css"),
  ]);
  learn(words);
  const { state, steps } = day;
  const ways = stack();
  fill(
    ways,
    state === "done"
      ? row(linkButton(say("practice.page.title"), "/me"), linkButton(say("web.home"), "/"))
      : button(say(`practice.play.${state}`), () => begin(visit, ways), { class: "primary" }),
  );
  const card = h(
    "section",
    { class: `card stack ${state}` },
    h("h2", {}, day.status),
    state === "new" && quiet(say("practice.about")),
    summary.map((line) => h("p", {}, line)),
    ways,
  );
  showSheet(
    visit,
    day.title,
    who,
    h(
      "div",
      { class: "cards practice" },
      stack(card, game_to_learn && lessonsOffer(game_to_learn)),
      steps.length > 0 && h("ol", { class: "card practice-plan" }, steps.map(stepRow)),
    ),
  );
}
