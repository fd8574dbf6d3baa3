/** A stored match, played again. The server sends it a stretch at a time. */

import { loadGame } from "../arcade.js";
import { fill, h, quiet } from "../dom.js";
import { wantsMotion } from "../preferences.js";
import { ask, pause } from "../server.js";
import { linkToShare } from "../sharing.js";
import { momentOf, Reel, TICK_MILLISECONDS } from "../table/reel.js";
import { reviewOf } from "../table/review.js";
import { loadPage, nameOf, STEP_KEYS, Table, toolButtons } from "../table/table.js";
import { withNames } from "../table/with-names.js";
import { attempt, iconButton, openDialog, speak } from "../widgets.js";
import { say, useWording } from "../words.js";
import { redirect } from "./codes.js";

/** @import { Tool } from "../game-page.js" */

/**
 * What a page finds as `host.replay`.
 * @template Overview
 * @typedef {object} Replaying
 * @property {Overview} overview What its presenter tells of the steps around this one.
 * @property {number} position The step that is shown.
 * @property {string | null} ownSeat Where this visitor sat.
 * @property {(step: number) => void} jump
 */

/**
 * What a page may add for replays.
 * @typedef {object} InReplay
 * @property {() => Tool[]} [replayTools] They stand beside the slider.
 * @property {() => string} [replayStatus] In place of the step's number, unless it is empty.
 * @property {(steps: number) => boolean} [stepAside] True if it has stepped along a variation.
 */

const SPEEDS = [1, 2, 4, 0.5];
const TURN_MILLISECONDS = 700;
const FETCH_AHEAD = { turns: 5, frames: 100 };

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const path = /** @type {const} */ (`/api/replays/${visit.name}`);
  const reel = new Reel(path);
  const [match, opening] = await Promise.all([ask("GET", path), reel.open()]);
  const game = await loadGame(match.game);
  if (game.has_analysis && match.can_review && visit.query.has("review")) {
    return redirect(visit, `/analysis/${visit.name}`);
  }
  if (match.forfeited.length) useWording(game.name, "forfeit");
  const Page = await loadPage(game);
  let [position, speed, run] = [0, SPEEDS[0], 0];

  /** @type {Replaying<any>} */
  const replay = { overview: opening.overview, position, ownSeat: match.own_seat ?? null, jump };
  const host = {
    replay,
    supplies: game.supplies,
    isReplay: true,
    name: visit.name,
    signal: visit.signal,
    act: () => false,
    send() {},
    refresh,
    roundTrip: () => 0,
  };
  /** @type {import("../game-page.js").GamePage & InReplay} */
  const page = new Page(host, momentOf(opening, match.seats, true));
  const table = new Table(game, page);
  const keys = h("div", { class: "tools" });
  const review = h("section", { class: "review", "aria-label": say("common.review") });
  const slider = h("input", {
    type: "range",
    max: reel.last,
    value: 0,
    "aria-label": say("web.position"),
    oninput: ({ target }) => jump(target.valueAsNumber),
  });

  /** @param {number} number */
  async function show(number, animates = false) {
    position = Math.max(0, Math.min(number, reel.last));
    const wanted = position;
    reel
      .shot(Math.min(wanted + FETCH_AHEAD[game.real_time ? "frames" : "turns"], reel.last))
      .catch(() => null);
    const shot = await reel.shot(wanted);
    if (wanted !== position) return;
    page.moment = momentOf(shot, match.seats, !run);
    Object.assign(replay, { overview: shot.overview, position });
    if (!game.real_time && !run)
      for (const event of shot.events) speak(say(withNames(game.name, page.moment, event)));
    await page.show(animates && wantsMotion());
    refresh();
  }

  /** @param {number} number */
  function jump(number) {
    run = 0;
    attempt(() => show(number, number === position + 1));
  }

  /** @param {number} steps */
  function step(steps) {
    if (!page.stepAside?.(steps)) jump(position + steps);
  }

  async function playOn() {
    const own = performance.now();
    const each = game.real_time ? reel.ticks * TICK_MILLISECONDS : TURN_MILLISECONDS;
    run = own;
    if (position === reel.last) await show(0);
    refresh();
    for (let due = own; position < reel.last; ) {
      due = Math.max(due + each / speed, performance.now());
      await pause(due - performance.now());
      if (run !== own || visit.signal.aborted) return;
      await show(position + 1, speed <= 1);
    }
    jump(position);
  }

  async function toggleReview() {
    const isShown = table.element.classList.toggle("reviewing");
    refresh();
    if (!isShown || review.querySelector("button, svg")) return;
    fill(review, quiet(say("web.reviewing")));
    fill(review, reviewOf(await ask("GET", `${path}/review`), match, jump));
  }

  /** @param {number} number */
  function reading(number) {
    const time = new Date(number * reel.ticks * TICK_MILLISECONDS).toISOString();
    return game.real_time ? time.slice(11, 19).replace(/^00:/, "") : number;
  }

  function refresh() {
    const { verdict } = page.moment.scene;
    const stride = game.real_time ? 100 : 1;
    const deed = run ? "pause" : "play";
    const playOrPause = () => (run ? jump(position) : playOn());
    const changeSpeed = () => {
      speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
      refresh();
    };
    /** @type {(Tool | false)[]} */
    const tools = [
      { icon: "left", label: say("web.step-back"), press: () => step(-stride) },
      { icon: deed, label: say(`window.replay.${deed}`), press: playOrPause, isLit: true },
      { icon: "right", label: say("web.step-on"), press: () => step(stride) },
      { icon: "dials", label: `×${speed}`, press: changeSpeed },
      match.can_review && {
        icon: "chart",
        label: say("common.review"),
        press: game.has_analysis ? () => visit.go(`/analysis/${visit.name}`) : toggleReview,
        isLit: table.element.matches(".reviewing"),
      },
      Boolean(match.link) && {
        icon: "link",
        label: say("web.link"),
        press: () => openDialog(say("web.link"), linkToShare(match.link)),
      },
    ];
    fill(keys, toolButtons(tools));
    const where = `${say("web.replay")} ${reading(position)} / ${reading(reel.last)}`;
    const names = match.forfeited.map((seat) => nameOf(game.name, page.moment, seat));
    const forfeit = position === reel.last && names.length > 0 && say("files.forfeited", { names });
    fill(table.status, page.replayStatus?.() || forfeit || (verdict ? say(verdict) : where));
    slider.valueAsNumber = position;
    table.showSeats();
    for (const remark of review.querySelectorAll("button")) {
      remark.setAttribute("aria-current", String(remark.dataset.step === String(position)));
    }
  }

  /** @param {KeyboardEvent} event */
  function stepByKey({ key, target }) {
    const steps = STEP_KEYS[key];
    if (steps && !(target instanceof HTMLInputElement)) step(steps);
  }

  addEventListener("keydown", stepByKey, { signal: visit.signal });
  table.tools.className = "transport";
  const pagesOwn = page
    .replayTools?.()
    .map((tool) => iconButton(tool.icon, tool.label, tool.press));
  table.tools.append(h("div", { class: "track" }, slider, pagesOwn), keys);
  table.element.classList.add("replay");
  page.panel.after(review);
  visit.show(say("window.replay.title", { game: game.title }), table.element);
  if (visit.query.has("review") && match.can_review) {
    await show(reel.last);
    attempt(toggleReview);
  } else {
    await show(0);
    if (!opening.overview?.has_notes) attempt(playOn);
  }
}
