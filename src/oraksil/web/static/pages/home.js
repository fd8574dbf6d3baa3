/** Home, in the order of what people come for: to play now, today, friends, and getting better. */

import { cabinet, games, listingOf, picture, trainings } from "../arcade.js";
import { h, row } from "../dom.js";
import { HAS_SERVER, noteForHome } from "../edition.js";
import { icon } from "../icons.js";
import { partyPicture } from "../party/listings.js";
import { ownName, player } from "../player.js";
import { changeLanguage } from "../preferences.js";
import { ask } from "../server.js";
import { button } from "../widgets.js";
import { dotted, say } from "../words.js";
import { daresOf } from "./dares.js";
import { calendar, playDaily } from "./day.js";
import { joinForm } from "./join-form.js";
import { playerBar } from "./switching.js";
import { toContinue } from "./unfinished.js";

/** @import { Child } from "../dom.js" */
/** @import { Visit } from "../router.js" */

/**
 * @param {string} key Of its heading.
 * @param {string} kind
 * @param {...(Child | Child[])} content
 */
export function section(key, kind, ...content) {
  return h("section", { class: `home-part ${kind}` }, h("h2", {}, say(key)), ...content);
}

/**
 * @param {string} key
 * @param {HTMLElement[]} entries
 */
function unfinishedList(key, entries) {
  return entries.length > 0 && section(key, "wide", h("ul", { class: "unfinished" }, entries));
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
    "div",
    { class: "card today" },
    h(
      "a",
      { href: "/daily" },
      h("h3", {}, say("daily.title")),
      h("span", {}, dotted(ownName(), say("daily.streak", { streak: day.streak }))),
      icon("right"),
    ),
    day.streak === 0 && h("small", { class: "quiet" }, say("daily.about")),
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

/** On a phone, the box for a code is far down the page. */
function wayToCodeBox() {
  const focus = () => /** @type {HTMLElement} */ (document.querySelector(".join input")).focus();
  return button(say("web.have-code"), focus, { class: "have-code" });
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

/**
 * @param {Visit} visit
 * @param {HTMLElement | null} dares
 */
function withFriends(visit, dares) {
  const invite = h(
    "a",
    { class: "button", href: "/?invite" },
    icon("friend"),
    say("common.home.invite"),
  );
  const join = h("div", {}, h("h3", {}, say("web.join-title")), joinForm(visit));
  const ways = HAS_SERVER
    ? [partyBanner(), !visit.query.has("invite") && invite, join]
    : noteForHome();
  return section("common.home.friends", "", ways, dares);
}

/** @param {Visit} visit */
function gettingBetter(visit) {
  const keys = trainings.map(({ game, kind, title }) => {
    const start = () =>
      kind === "lessons" ? visit.go(`/lessons/${game}`) : visit.enter(`/api/puzzles/${game}`);
    return button([icon(kind === "lessons" ? "books" : "hint"), title], start, cabinet(game));
  });
  const label = [icon("chart"), say("common.home.review")];
  const review = h("a", { class: "button", href: "/library" }, label);
  return section("common.home.train", "wide", h("div", { class: "trainings" }, keys, review));
}

function otherPages() {
  /** @type {[import("../icons.js").IconName, string, string][]} */
  const places = [
    ["solo", "/me", "players.mine"],
    ["chart", "/ladder", "players.ladder"],
    ["books", "/library", "files.library"],
    ["cup", "/records", "common.records"],
    ["dials", "/settings", "window.settings"],
  ];
  const links = places.map(([name, href, key]) =>
    h("a", { class: "button tool", href }, icon(name), say(key)),
  );
  const guests =
    HAS_SERVER &&
    player?.owner &&
    h(
      "a",
      { class: "button guests", href: "/guests" },
      icon("shared"),
      say("players.roster.title"),
    );
  return section("common.home.more", "wide", h("nav", { class: "row" }, links), guests);
}

/** @param {Visit} visit */
export async function open(visit) {
  const invites = visit.query.has("invite");
  const who = await playerBar(() => open(visit));
  const [going, day, dares, practice] = await Promise.all([
    toContinue(visit),
    ask("GET", "/api/daily"),
    daresOf(visit),
    ask("GET", "/api/practice"),
  ]);
  const top = invites
    ? h("p", { class: "standing" }, say("web.pick-to-invite"))
    : HAS_SERVER && wayToCodeBox();
  const challenges = day.games.length > 0 && todaysChallenges(visit, day);
  visit.show(
    "",
    marquee(),
    h(
      "main",
      { class: "home" },
      who,
      !invites && unfinishedList("common.continue", going.slice(0, 1)),
      section(`common.home.${invites ? "invite" : "play"}`, "wide", top, cabinets(invites)),
      section("common.home.today", "", challenges, practiceBanner(practice)),
      withFriends(visit, dares),
      gettingBetter(visit),
      unfinishedList("web.more-unfinished", going.slice(invites ? 0 : 1)),
      otherPages(),
    ),
  );
}
