/** One day's challenges: playing them, how they went, and the calendar. */

import { gameCard } from "../arcade.js";
import { fill, h, quiet, row, stack } from "../dom.js";
import { ask } from "../server.js";
import { dailyReport } from "../sharing.js";
import { attempt, button, linkButton, showSheet } from "../widgets.js";
import { say } from "../words.js";
import { calendar, playDaily } from "./day.js";
import { playerBar } from "./switching.js";

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const who = await playerBar(() => open(visit));
  const day = await ask("GET", `/api/daily?${visit.query}`);
  const cards = day.games.map(({ game, state, status, about }) => {
    const isDone = state === "done";
    const report = stack(h("p", {}, isDone ? say("daily.finding-par") : about));
    if (isDone)
      attempt(async () =>
        fill(report, dailyReport(await ask("GET", `/api/daily/${game}?date=${day.date}`))),
      );
    const play = button(say(`daily.play.${state}`), () => playDaily(visit, game, day), {
      class: isDone ? "" : "primary",
    });
    const ladder = linkButton(say("players.ladder"), `/ladder?game=${game}`);
    return gameCard(game, status, report, row(play, isDone && day.date === day.today && ladder));
  });
  const month = h(
    "section",
    { class: "month stack" },
    h("h2", {}, say("daily.streak", { streak: day.streak })),
    calendar(day, day.calendar, true),
  );
  const about = quiet(
    day.whose && [h("bdi", {}, h("b", {}, day.whose)), " · "],
    h("b", {}, day.date),
    ` · ${say(day.date === day.today ? "daily.about" : "daily.past")}`,
  );
  showSheet(visit, say("daily.title"), who, about, h("div", { class: "cards" }, cards, month));
}
