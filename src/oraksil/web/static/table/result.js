/** The end of a match, as a card. */

import { cabinet } from "../arcade.js";
import { fill, h, quiet, row, stack } from "../dom.js";
import { recall, remember } from "../preferences.js";
import { ask } from "../server.js";
import {
  attempt,
  button,
  dailyReport,
  form,
  linkButton,
  linkToCopy,
  openDialog,
} from "../widgets.js";
import { dotted, say } from "../words.js";
import { openOffer } from "./room-tools.js";

/** @import { Session } from "./session.js" */
/** @import { Result } from "../protocol.d.ts" */

const CONFETTI = 28;

/** @param {Session} session */
function headline(session) {
  const { mood, payoffs, shared } = session.state;
  if (session.state.is_puzzle) return say(mood === "won" ? "puzzles.solved" : "puzzles.unsolved");
  const paid = Object.entries(payoffs ?? {});
  if (paid.length === 1 || session.game.real_time)
    return say(`web.end.alone.${mood === "won" ? "won" : "over"}`);
  const best = Math.max(...paid.map(([, payoff]) => payoff));
  const winners = paid
    .filter(([, payoff]) => payoff === best)
    .map(([seat]) => session.nameOf(seat));
  if (winners.length === paid.length) return say("web.end.level");
  return mood === "won" && !shared ? say("web.end.won") : say("web.end.winners", { winners });
}

/**
 * @param {Session} session
 * @param {Result} result
 * @param {(initials: string) => Promise<void>} sign
 */
function highScores(session, { high_scores }, sign) {
  const initials = h("input", {
    value: recall("initials", ""),
    placeholder: "AAA",
    maxlength: 3,
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
    "aria-label": say("web.initials"),
  });
  const signButton = h("button", { class: "primary" }, say("web.sign"));
  const rows = high_scores.map(({ name, score, is_this }) =>
    h(
      "li",
      { "aria-current": is_this },
      h("span", {}, name),
      h("b", {}, score.toLocaleString("en")),
    ),
  );
  const isUnsigned = high_scores.some((each) => each.is_this && each.name === "AAA");
  // A team has one signature, so a second player's would erase the first's.
  const { seat, seats, shared } = session.state;
  const asks = isUnsigned && seat !== null && (shared || seat === Object.keys(seats)[0]);
  return [
    asks && h("p", {}, say("web.initials")),
    asks && form("with-button", () => sign(initials.value), initials, signButton),
    rows.length > 0 &&
      h("ol", { class: "high-scores", "aria-label": say("web.high-scores") }, rows),
  ];
}

/**
 * @param {Session} session
 * @param {Partial<Result>} result Empty until the server has answered.
 */
function waysOn(session, { replay, can_review, next_skill, challenge }) {
  const { seat, sequel } = session.state;
  const review = (sequel === "next-mistake" || sequel === "to-rated") && recall("review", "");
  const again = (harder = false) => session.send({ type: "rematch", harder });
  const href = `/replay/${replay}`;
  const dare = () =>
    openDialog(say("challenge.send"), [
      h("p", {}, say("challenge.how")),
      linkToCopy(challenge ?? ""),
    ]);
  return [
    openOffer(session) ??
      (seat !== null &&
        sequel &&
        row(
          button(session.againLabel, () => again(), { class: "primary", "data-key": "again" }),
          next_skill && button(say("window.next-skill", { skill: next_skill }), () => again(true)),
        )),
    review && linkButton(say("puzzles.to-review"), review),
    challenge && button(say("challenge.send"), dare),
    row(
      can_review && linkButton(say("common.review"), `${href}?review`),
      replay && linkButton(say("web.replay"), href),
      linkButton(say("web.home"), "/"),
    ),
  ];
}

/** @param {Session} session */
export function showResult(session) {
  const { state, game, room } = session;
  const report = stack();
  const scores = stack();
  const buttons = h("div", { class: "stack ways-on" });
  const confetti = Array.from({ length: state.mood === "won" ? CONFETTI : 0 }, (_, index) =>
    h("i", {
      "--at": Math.random(),
      "--late": Math.random(),
      "--colour": `var(--cabinet-${index % 6})`,
    }),
  );
  const players = Object.keys(state.seats).map((seat) => session.nameOf(seat));
  const dialog = openDialog(
    headline(session),
    [
      h("div", { class: "confetti", "aria-hidden": true }, confetti),
      h(
        "div",
        { class: "keepsake" },
        session.table.page.keepsake(),
        state.scene.verdict && h("p", { class: "verdict" }, say(state.scene.verdict)),
        quiet(dotted(game.title, state.caption && say(state.caption))),
        !state.alone && quiet(players.join(" · ")),
      ),
      stack(report, scores, buttons),
    ],
    { class: "result", "data-game": game.name, ...cabinet(game.name) },
  );
  /** @type {Partial<Result>} */
  let result = {};
  const showButtons = () => fill(buttons, ...waysOn(session, result));

  /** @param {Result} told */
  function show(told) {
    result = told;
    const lines = told.lines.map((line) => h("p", {}, line));
    const standing = lines.length > 0 && h("div", { class: "standing" }, lines);
    fill(scores, standing, highScores(session, told, sign));
    showButtons();
    if (told.is_daily && !report.firstChild) {
      fill(report, quiet(say("daily.finding-par")));
      attempt(async () =>
        fill(report, dailyReport(await ask("GET", `/api/rooms/${room.code}/daily`))),
      );
    }
  }

  /** @param {string} name */
  async function sign(name) {
    show(await ask("PUT", `/api/rooms/${room.code}/initials`, { name }));
    remember("initials", name.toUpperCase());
  }

  document.addEventListener("room-changed", showButtons);
  dialog.addEventListener("close", () => document.removeEventListener("room-changed", showButtons));
  showButtons();
  attempt(async () => show(await ask("GET", `/api/rooms/${room.code}/result`)));
}
