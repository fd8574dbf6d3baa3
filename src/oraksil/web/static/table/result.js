/** The end of a match, as a card. */

import { cabinet } from "../arcade.js";
import { fill, h, quiet, row, stack } from "../dom.js";
import { recall, remember } from "../preferences.js";
import { ask } from "../server.js";
import { dailyReport, offerDare } from "../sharing.js";
import { waitForStillFingers } from "../taps.js";
import { attempt, button, form, linkButton, openDialog } from "../widgets.js";
import { say } from "../words.js";
import { nextPartyOffer, openOffer } from "./questions.js";
import { howItEnded } from "./status.js";

/** @import { Session } from "./session.js" */
/** @import { Result } from "../protocol.d.ts" */

const CONFETTI = 28;

/**
 * A puzzle pays less than nothing for each wrong try, and its rating then falls.
 * @param {Session} session
 */
function puzzleHeadline({ state: { seat, payoffs, mood, assisted, sequel } }) {
  if (!seat) return say("web.table.puzzle-over");
  if (mood === "lost") return say("puzzles.unsolved");
  // A daily challenge, which has no sequel, may be unranked without any help.
  if (assisted && sequel) return say("puzzles.solved-with-help");
  return say(payoffs?.[seat] ? "puzzles.solved-late" : "puzzles.solved");
}

/** @param {Session} session */
function headline(session) {
  const { mood, payoffs, shared } = session.state;
  if (session.state.is_puzzle) return puzzleHeadline(session);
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

/** @param {Result} result */
function highScores({ high_scores }) {
  const rows = high_scores.map(({ name, score, is_this }) =>
    h(
      "li",
      { "aria-current": is_this },
      h("bdi", {}, name),
      h("b", {}, score.toLocaleString("en")),
    ),
  );
  const attributes = { class: "high-scores", "aria-label": say("web.high-scores") };
  return rows.length > 0 && h("ol", attributes, rows);
}

function initialsInput() {
  return h("input", {
    value: recall("initials", ""),
    placeholder: "AAA",
    maxlength: 3,
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
    "aria-label": say("web.initials"),
  });
}

/**
 * Set-up then opens with that opponent too.
 * @param {Session} session
 * @param {import("../protocol.d.ts").NamedOpponent} opponent
 * @param {() => Promise<unknown>} play
 */
function nextOpponentButton(session, { name, title, face }, play) {
  const picture = h("img", { src: face, alt: "", width: 36, height: 36 });
  return button([picture, say("players.next-opponent", { name: say(title.key) })], () => {
    const memory = `set-up ${session.game.name} computer`;
    remember(memory, { ...recall(memory, {}), opponent: name });
    return play();
  });
}

/**
 * @param {Session} session
 * @param {Partial<Result>} result Empty until the server has answered.
 * @param {() => Promise<void>} beforeGoing
 */
function waysOn(session, result, beforeGoing) {
  const { replay, can_review, next_skill, next_opponent, challenge } = result;
  const { sequel, alone, is_open, next_party } = session.state;
  async function anotherGame() {
    await beforeGoing();
    await (await import("../party/another-game.js")).askForAnotherGame(session.room.code);
  }
  const hasPeopleToTake = session.isSeated && is_open && !alone && !next_party;
  const review = (sequel === "next-mistake" || sequel === "to-rated") && recall("review", "");
  const again = (harder = false) => beforeGoing().then(() => session.playAgain(harder));
  const href = `/replay/${replay}`;
  return [
    nextPartyOffer(session) ??
      openOffer(session) ??
      (session.isSeated &&
        sequel &&
        row(
          button(session.againLabel, () => again(), { class: "primary", "data-key": "again" }),
          next_skill &&
            !next_opponent &&
            button(say("window.next-skill", { skill: next_skill }), () => again(true)),
          hasPeopleToTake && button(say("party.another.title"), anotherGame),
        )),
    next_opponent && nextOpponentButton(session, next_opponent, () => again(true)),
    review && !session.room.practice && linkButton(say("puzzles.to-review"), review),
    challenge && button(say("challenge.send"), () => offerDare(challenge)),
    row(
      can_review && linkButton(say("common.review"), `${href}?review`),
      replay && linkButton(say("web.replay"), href),
      linkButton(say("web.home"), "/"),
    ),
  ];
}

/**
 * @param {Session} session
 * @param {{isUnasked?: boolean}} how It opens unasked when the match ends.
 */
export function showResult(session, { isUnasked = false } = {}) {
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
        howItEnded(session).map((words) => h("p", { class: "verdict" }, words)),
        quiet(
          game.title,
          state.caption && [" · ", h("span", { class: "caption" }, say(state.caption))],
        ),
        !state.alone && players.length === 2 && quiet(players.join(" · ")),
      ),
      stack(report, scores, buttons),
    ],
    { class: "result", "data-game": game.name, ...cabinet(game.name) },
  );
  /** @type {Partial<Result>} */
  let result = {};
  const showButtons = () => fill(buttons, ...waysOn(session, result, signIfFilledIn));
  const initials = initialsInput();
  const signButton = h("button", { class: "primary" }, say("web.sign"));
  const signing = [
    h("p", {}, say("web.initials")),
    form("with-button", sign, initials, signButton),
  ];

  /** @param {Result} told */
  function show(told) {
    result = told;
    const lines = told.lines.map((line) => h("p", {}, line));
    const standing = lines.length > 0 && h("div", { class: "standing" }, lines);
    fill(scores, standing, told.asks_initials && signing, highScores(told));
    showButtons();
    if (told.is_daily && !report.firstChild) {
      fill(report, quiet(say("daily.finding-par")));
      attempt(async () =>
        fill(report, dailyReport(await ask("GET", `/api/rooms/${room.code}/daily`))),
      );
    }
  }

  async function sign() {
    show(await ask("PUT", `/api/rooms/${room.code}/initials`, { name: initials.value }));
    remember("initials", initials.value.toUpperCase());
  }

  /** Letters that stand in the box are meant, even if nobody has pressed Sign. */
  async function signIfFilledIn() {
    const isSameMatch = Boolean(session.state.payoffs);
    if (result.asks_initials && isSameMatch && /^[a-z]{3}$/i.test(initials.value)) {
      await attempt(sign);
    }
  }

  dialog.addEventListener("close", signIfFilledIn);
  if (isUnasked) waitForStillFingers(dialog, game.real_time ? 900 : 400);
  session.whileOpen(dialog, showButtons);
  attempt(async () => show(await ask("GET", `/api/rooms/${room.code}/result`)));
}
