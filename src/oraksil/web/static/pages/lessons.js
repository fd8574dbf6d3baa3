/** A game's lessons with the player's progress, and the way to them from set-up. */

import { cabinet, loadGame } from "../arcade.js";
import { h, quiet } from "../dom.js";
import { icon } from "../icons.js";
import { ask } from "../server.js";
import { loadStyles } from "../styles.js";
import { button, showSheet } from "../widgets.js";
import { say } from "../words.js";
import { roomOfLesson } from "./lesson-rooms.js";
import { playerBar } from "./switching.js";

/** @import { LessonCard } from "../protocol.d.ts" */

/** @param {string} game */
async function loadLessons(game) {
  const styled = loadStyles("/static/pages/lessons.css");
  return (await Promise.all([ask("GET", `/api/lessons/${game}`), styled]))[0];
}

/** @param {LessonCard} lesson */
function emblem({ picture, is_done }) {
  const image = h("img", { src: `data:image/svg+xml,${encodeURIComponent(picture)}`, alt: "" });
  return h("span", { class: "emblem" }, image, is_done && icon("tick"));
}

/**
 * It stands out for someone who has never played the game here.
 * @param {string} game
 */
export async function lessonsLink(game) {
  const { lessons, next, progress, is_recommended } = await loadLessons(game);
  const [href, title] = [`/lessons/${game}`, say(`${game}.lessons.title`)];
  if (!is_recommended) return h("a", { class: "button", href }, icon("books"), title);
  const hasBegun = lessons.some((each) => each.is_done);
  const lines = [
    h("b", {}, hasBegun ? title : say(`${game}.lessons.invitation`)),
    h("small", {}, hasBegun ? progress : title),
  ];
  const picture = emblem(lessons.find((each) => each.name === next) ?? lessons[0]);
  return h("a", { class: "button primary lesson-card", href }, picture, h("span", {}, lines));
}

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const game = (await loadGame(visit.name)).name;
  const who = await playerBar(() => open(visit));
  const { lessons, next, progress } = await loadLessons(game);
  /** @param {string} name */
  async function begin(name) {
    const lesson = lessons.find((each) => each.name === name);
    const code = lesson && (await roomOfLesson(game, lesson));
    if (code) visit.go(`/r/${code}`);
    else await visit.enter(`/api/lessons/${game}/${name}`);
  }
  const cards = lessons.map((lesson, index) => {
    const { name, title, about, is_done } = lesson;
    const isFirstMatch = index === lessons.length - 1; // It follows the lessons, but is not one.
    const heading = isFirstMatch ? title : `${index + 1}. ${title}`;
    const words = h("span", {}, h("b", {}, heading), h("small", {}, about));
    const done = is_done && h("span", { class: "unseen" }, say(`${game}.lessons.done`));
    const attributes = { class: "lesson-card", "aria-current": name === next && "step" };
    return h(
      "li",
      {},
      button([emblem(lesson), words, done], () => begin(name), attributes),
    );
  });
  const title = lessons.find((each) => each.name === next)?.title;
  const value = lessons.filter((each) => each.is_done).length;
  const content = h(
    "div",
    { class: "stack lessons", ...cabinet(game) },
    h("p", {}, say(`${game}.lessons.about`)),
    button(say(`${game}.lessons.start`, { title }), () => begin(next), { class: "primary" }),
    h(
      "div",
      { class: "lessons-progress" },
      h("span", { "--share": value / (lessons.length - 1) }),
      quiet(progress),
    ),
    h("ol", {}, cards),
  );
  showSheet(visit, say(`${game}.lessons.title`), who, content);
}
