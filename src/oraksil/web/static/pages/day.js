/** The parts of a day's challenges that Home and their own page share. */

import { h } from "../dom.js";
import { say } from "../words.js";

/** @import { Day } from "../protocol.d.ts" */

/**
 * @param {import("../router.js").Visit} visit
 * @param {string} game
 * @param {Day} day
 */
export function playDaily(visit, game, { date, whose }) {
  return visit.enter(`/api/daily/${game}?${new URLSearchParams({ date, whose })}`);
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
