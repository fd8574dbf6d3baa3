/** The games, what can be continued, and the way into a friend's room. */

import { cabinet, games, listingOf, picture } from "../arcade.js";
import { h, row } from "../dom.js";
import { HAS_SERVER, noteForHome } from "../edition.js";
import { icon } from "../icons.js";
import { aboutParty, ownParties, partyPicture } from "../party/listings.js";
import { ownName, player } from "../player.js";
import { changeLanguage } from "../preferences.js";
import { ask } from "../server.js";
import { button } from "../widgets.js";
import { dotted, say } from "../words.js";
import { daresOf } from "./dares.js";
import { calendar, playDaily } from "./day.js";
import { joinForm } from "./join-form.js";
import { playerBar } from "./switching.js";

/** @import { Visit } from "../router.js" */

const MOST_TO_CONTINUE = 6;

/**
 * @param {string | null} game Null for a party.
 * @param {string} title
 * @param {string} detail
 * @param {() => unknown} resume
 */
function unfinished(game, title, detail, resume) {
  const words = h("span", {}, h("b", {}, title), h("small", {}, detail));
  const label = [game ? picture(game) : partyPicture(), words, icon("right")];
  return h("li", {}, button(label, resume, game ? cabinet(game) : {}));
}

/** @param {Visit} visit */
async function toContinue(visit) {
  const [parties, rooms, matches] = await Promise.all([
    ownParties(),
    player ? ask("GET", "/api/rooms") : [],
    player?.owner ? ask("GET", "/api/matches/unfinished") : [],
  ]);
  const ofParties = parties
    .filter(({ over }) => !over)
    .slice(0, MOST_TO_CONTINUE)
    .map((party) =>
      unfinished(null, `${say("party.title")} ${party.code}`, aboutParty(party), () =>
        visit.go(`/p/${party.code}`),
      ),
    );
  // Today's practice has its own way back in.
  const others = rooms.filter(({ practice }) => !practice);
  const ofRooms = others.slice(0, MOST_TO_CONTINUE).map(({ code, game, caption, seats }) => {
    const title = listingOf(game)?.title ?? game;
    const names = Object.values(seats).map((who) => (who ? who.name : say("web.empty-seat")));
    const detail = dotted(caption, names.filter(Boolean).join(", "));
    return unfinished(game, title, detail, () => visit.go(`/r/${code}`));
  });
  const ofLibrary = matches.map(({ id, game, title, date, players, result }) =>
    unfinished(game, title, dotted(players, date, result), () =>
      visit.enter(`/api/matches/${id}/room`),
    ),
  );
  return [...ofParties, ...ofRooms, ...ofLibrary];
}

/**
 * @param {string} title
 * @param {HTMLElement[]} entries
 */
function list(title, entries) {
  return h("section", {}, h("h2", {}, say(title)), h("ul", { class: "unfinished" }, entries));
}

/**
 * @param {Visit} visit
 * @param {import("../protocol.d.ts").Day} day
 */
function todaysChallenges(visit, day) {
  const keys = day.games.map(({ game, state, status }) => {
    const label = [h("b", {}, listingOf(game)?.title), h("small", {}, status)];
    const press = () => (state === "done" ? visit.go("/daily") : playDaily(visit, game, day));
    return button(label, press, { class: `challenge ${state}`, ...cabinet(game) });
  });
  const week = day.calendar.filter(({ date }) => date <= day.today).slice(-7);
  return h(
    "section",
    { class: "card today" },
    h(
      "a",
      { href: "/daily" },
      h("h2", {}, say("daily.title")),
      h("span", {}, dotted(ownName(), say("daily.streak", { streak: day.streak }))),
      icon("right"),
    ),
    row(keys),
    calendar(day, week, false),
  );
}

/** @param {import("../protocol.d.ts").PracticeStatus} practice */
function practiceBanner({ title, status, steps }) {
  const marks = steps.map(({ mark }) => h("i", { class: mark }));
  const bar = marks.length > 0 && h("span", { class: "practice-marks" }, marks);
  const words = h("span", {}, h("b", {}, title), status, bar);
  const looks = { class: "party-banner practice-banner", href: "/practice" };
  return h("a", looks, icon("target"), words, icon("right"));
}

function partyBanner() {
  const words = h("span", {}, h("b", {}, say("party.new.title")), say("party.new.summary"));
  return h("a", { class: "party-banner", href: "/party" }, partyPicture(), words, icon("right"));
}

function otherLanguage() {
  const [lang, name] =
    document.documentElement.lang === "ko" ? ["en", "English"] : ["ko", "한국어"];
  return button(name, () => changeLanguage(lang), { lang, class: "language" });
}

export function marquee() {
  return h(
    "header",
    { class: "marquee" },
    h("h1", {}, h("img", { src: "/static/logo.svg", alt: say("common.title") })),
    h("p", {}, say("web.tagline")),
    otherLanguage(),
  );
}

export function cabinets(invites = false) {
  const cards = games.map(({ name, title, summary }) =>
    h(
      "a",
      { class: "cabinet", href: `/play/${name}${invites ? "?way=friend" : ""}`, ...cabinet(name) },
      picture(name),
      h("b", {}, title),
      h("span", {}, summary),
    ),
  );
  return h("div", { class: "cabinets" }, cards);
}

/** @param {Visit} visit */
export async function open(visit) {
  const invites = visit.query.has("invite");
  /** @type {[import("../icons.js").IconName, string, string][]} */
  const places = [
    ["solo", "/me", "players.mine"],
    ["chart", "/ladder", "players.ladder"],
    ["books", "/library", "files.library"],
    ["cup", "/records", "common.records"],
    ["dials", "/settings", "window.settings"],
  ];
  const who = await playerBar(() => open(visit));
  const [going, day, dares, practice] = await Promise.all([
    toContinue(visit),
    ask("GET", "/api/daily"),
    daresOf(visit),
    ask("GET", "/api/practice"),
  ]);
  visit.show(
    "",
    marquee(),
    h(
      "main",
      { class: "home" },
      who,
      invites && h("p", { class: "standing" }, say("web.pick-to-invite")),
      going.length > 0 && list("common.continue", going.slice(0, 1)),
      practiceBanner(practice),
      HAS_SERVER && partyBanner(),
      cabinets(invites),
      dares,
      day.games.length > 0 && todaysChallenges(visit, day),
      noteForHome() ?? h("section", {}, h("h2", {}, say("web.join-title")), joinForm(visit)),
      going.length > 1 && list("web.more-unfinished", going.slice(1)),
      h(
        "nav",
        { class: "row" },
        places.map(([name, href, key]) =>
          h("a", { class: "button tool", href }, icon(name), say(key)),
        ),
      ),
      HAS_SERVER &&
        player?.owner &&
        h(
          "a",
          { class: "button guests", href: "/guests" },
          icon("shared"),
          say("players.roster.title"),
        ),
    ),
  );
}
