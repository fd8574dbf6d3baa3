/** The parts of a day's challenges that Home and their own page share. */

import { h } from "../dom.js";
import { ask } from "../server.js";
import { toast } from "../widgets.js";
import { say } from "../words.js";

/** @import { Day } from "../protocol.d.ts" */

/**
 * A page that showed today's asks for no date, since midnight may have passed while it was open.
 * @param {import("../router.js").Visit} visit
 * @param {string} game
 * @param {Day} day
 */
export async function playDaily(visit, game, { date, today, whose }) {
  const isPast = date !== today;
  const now = isPast ? today : (await ask("GET", "/api/daily")).today;
  const query = new URLSearchParams({ date: isPast ? date : "", whose });
  await visit.enter(`/api/daily/${game}?${query}`);
  if (now !== today) toast(say("daily.new-day", { date: now }));
}

/**
 * @param {Day} day
 * @param {Day["calendar"]} days Each leads to its own challenges, if `areLinks`.
 * @param {boolean} areLinks
 */
export function calendar(day, days, areLinks) {
  const weekdays = say("daily.weekdays").split(" ");
  const names = days.slice(0, 7).map(({ date }) => weekdays[(new Date(date).getUTCDay() + 6) % 7]);
  const headings = names.map((name) => h("small", {}, name));
  const cells = days.map(({ date, mark, label: number }) => {
    const isFuture = mark === "future";
    const label = isFuture ? undefined : `${date}, ${say(`daily.mark.${mark}`)}`;
    const looks = { class: `day ${mark}`, "aria-current": date === day.date, "aria-label": label };
    return areLinks && !isFuture
      ? h("a", { ...looks, href: `/daily?date=${date}` }, number)
      : h("span", { ...looks, role: label && "img" }, number);
  });
  return h("div", { class: "calendar" }, headings, cells);
}
