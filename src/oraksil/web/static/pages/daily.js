/** One day's challenges: playing them, how they went, and the calendar. */

import { cabinet, games, picture } from "../arcade.js";
import { fill, h } from "../dom.js";
import { ask } from "../server.js";
import { attempt, button, dailyReport, sheet } from "../widgets.js";
import { say } from "../words.js";
import { calendar, playDaily } from "./day.js";

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const day = await ask("GET", `/api/daily?${visit.query}`);
  const cards = day.games.map(({ game, state, status, about }) => {
    const report = h(
      "div",
      { class: "stack" },
      h("p", {}, state === "done" ? say("daily.finding-par") : about),
    );
    if (state === "done")
      attempt(async () =>
        fill(report, dailyReport(await ask("GET", `/api/daily/${game}?date=${day.date}`))),
      );
    const title = games.find((each) => each.name === game)?.title;
    return h(
      "section",
      { class: "card chapter stack", ...cabinet(game) },
      h("header", {}, picture(game), h("div", {}, h("h2", {}, title), h("p", {}, status))),
      report,
      h(
        "div",
        { class: "row" },
        button(say(`daily.play.${state}`), () => playDaily(visit, game, day), {
          class: state === "done" ? "" : "primary",
        }),
        state === "done" &&
          day.date === day.today &&
          h("a", { class: "button", href: `/ladder?game=${game}` }, say("players.ladder")),
      ),
    );
  });
  const month = h(
    "section",
    { class: "month stack" },
    h("h2", {}, say("daily.streak", { streak: day.streak })),
    calendar(day, day.calendar, true),
  );
  const about = h(
    "p",
    { class: "quiet" },
    day.whose && [h("bdi", {}, h("b", {}, day.whose)), " · "],
    h("b", {}, day.date),
    ` · ${say(day.date === day.today ? "daily.about" : "daily.past")}`,
  );
  visit.show(
    say("daily.title"),
    sheet(say("daily.title"), about, h("div", { class: "cards" }, cards, month)),
  );
}
