/** The owner's page of everyone on this server, and of its open rooms and its parties. */

import { listingOf } from "../arcade.js";
import { fill, h, quiet, row, stack } from "../dom.js";
import { askNewName } from "../name-dialogs.js";
import { aboutParty, askToDeleteParty } from "../party/listings.js";
import { recallPlayer } from "../player.js";
import { ask, request } from "../server.js";
import {
  attempt,
  button,
  confirm,
  field,
  linkButton,
  openDialog,
  showSheet,
  toast,
} from "../widgets.js";
import { dotted, say } from "../words.js";

/** @import { Child } from "../dom.js" */
/** @import { ListedPlayer, PartyListing, RoomInfo } from "../protocol.d.ts" */

/** @param {string} search */
function findPlayers(search) {
  return ask("GET", `/api/roster?${new URLSearchParams({ search })}`);
}

/**
 * A box, and below it whatever is found for its words.
 * @param {string} label
 * @param {(words: string) => Promise<(Child | Child[])[]>} find
 */
function searchBox(label, find) {
  const found = stack();
  const input = h("input", { type: "search", oninput: () => attempt(refresh) });
  async function refresh() {
    const words = input.value;
    const content = await find(words);
    if (words === input.value) fill(found, ...content);
  }
  return { elements: [field(label, input), found], refresh };
}

/** @param {HTMLElement[]} entries */
function listOf(entries) {
  return entries.length ? h("ul", { class: "roster" }, entries) : quiet(say("players.roster.none"));
}

/**
 * @param {string} id Without it, `fill` would take two namesakes for the same entry.
 * @param {string} title
 * @param {string} detail
 * @param {HTMLElement[]} keys
 */
function entry(id, title, detail, keys) {
  const words = h("div", {}, h("b", {}, h("bdi", {}, title)), h("small", {}, detail));
  return h("li", { class: "card", "data-id": id }, words, row(keys));
}

/**
 * @param {ListedPlayer} who
 * @param {HTMLElement[]} keys
 */
function playerEntry(who, keys) {
  const detail = say(who.is_guest ? "players.roster.guest" : "players.roster.local", who);
  return entry(String(who.id), who.name, detail, keys);
}

/**
 * @param {ListedPlayer} who
 * @param {(news: string) => Promise<void>} changed
 */
async function askToMerge(who, changed) {
  /** @param {ListedPlayer} other */
  async function merge(other) {
    const question = say("players.merge-question", { name: who.name, other: other.name });
    dialog.close();
    if (!(await confirm(question, say("players.merge")))) return;
    await changed((await ask("POST", `/api/roster/${who.id}/merge`, { into: other.id })).message);
  }
  const { elements, refresh } = searchBox(say("players.name"), async (words) => {
    const others = (await findPlayers(words)).filter(({ id }) => id !== who.id);
    const choose = (/** @type {ListedPlayer} */ other) =>
      playerEntry(other, [button(say("players.merge"), () => merge(other))]);
    return [listOf(others.map(choose))];
  });
  await refresh();
  const dialog = openDialog(say("players.merge-with", who), elements, { class: "naming" });
}

/**
 * @param {ListedPlayer} who
 * @param {(news: string) => Promise<void>} changed
 */
function playerKeys(who, changed) {
  /** @param {string} name */
  async function rename(name) {
    const given = (await ask("PATCH", `/api/roster/${who.id}`, { name })).name;
    const key = given === name.trim() ? "players.renamed" : "players.numbered";
    await changed(say(key, { typed: name.trim(), name: given }));
  }
  async function remove() {
    if (!(await confirm(say("players.remove-question", who), say("players.remove")))) return;
    await changed((await ask("DELETE", `/api/roster/${who.id}`)).message);
  }
  return [
    button(say("players.rename"), () => askNewName(who.name, rename)),
    button(say("players.merge"), () => askToMerge(who, changed)),
    button(say("players.remove"), remove),
  ];
}

/**
 * @param {RoomInfo} room
 * @param {(news: string) => Promise<void>} changed
 */
function roomEntry({ code, game, seats }, changed) {
  async function close() {
    const question = say("players.roster.close-question", { code });
    if (!(await confirm(question, say("players.roster.close")))) return;
    await request("DELETE", `/api/rooms/${code}`);
    await changed(say("players.roster.closed", { code }));
  }
  const names = Object.values(seats).map((who) =>
    who ? (who.name ?? say("files.the-computer")) : say("web.empty-seat"),
  );
  return entry(code, dotted(code, listingOf(game)?.title ?? game), names.join(", "), [
    linkButton(say("players.roster.watch"), `/r/${code}`),
    button(say("players.roster.close"), close),
  ]);
}

/**
 * @param {PartyListing} party
 * @param {(news: string) => Promise<void>} changed
 */
function partyEntry(party, changed) {
  const { code, over } = party;
  async function remove() {
    if (await askToDeleteParty(party)) await changed(say("party.deleted", { code }));
  }
  return entry(code, dotted(code, !over && say("party.under-way")), aboutParty(party), [
    linkButton(say("players.roster.watch"), `/stage/${code}`),
    button(say("files.delete"), remove),
  ]);
}

/** @param {RoomInfo} room */
function namesIn({ seats }) {
  return Object.values(seats).map((who) => who?.name ?? "");
}

/**
 * @param {string[]} texts
 * @param {string} words
 */
function mentions(texts, words) {
  return texts.some((each) => each.toLowerCase().includes(words.trim().toLowerCase()));
}

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  /** @param {string} news */
  async function changed(news) {
    await Promise.all([refresh(), recallPlayer()]);
    toast(news);
  }
  const { elements, refresh } = searchBox(say("players.roster.search"), async (words) => {
    const [people, allRooms, allParties] = await Promise.all([
      findPlayers(words),
      ask("GET", "/api/rooms?all"),
      ask("GET", "/api/parties?all"),
    ]);
    const rooms = allRooms.filter((room) => mentions([room.code, ...namesIn(room)], words));
    const parties = allParties.filter(({ code, winners }) => mentions([code, ...winners], words));
    return [
      h("h2", {}, say("players.roster.people")),
      listOf(people.map((who) => playerEntry(who, playerKeys(who, changed)))),
      h("h2", {}, say("players.roster.rooms")),
      listOf(rooms.map((room) => roomEntry(room, changed))),
      parties.length > 0 && [
        h("h2", {}, say("party.parties")),
        listOf(parties.map((party) => partyEntry(party, changed))),
      ],
    ];
  });
  await refresh();
  showSheet(visit, say("players.roster.title"), elements);
}
