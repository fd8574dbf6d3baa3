/** Stored matches: going on with them, watching them, and taking them in and out. */

import { cabinet, games, picture } from "../arcade.js";
import { fill, h, row, stack } from "../dom.js";
import { saveFile } from "../downloads.js";
import { hrefOf } from "../edition.js";
import { icon } from "../icons.js";
import { askToDeleteParty, finishedParties, ownParties } from "../party/listings.js";
import { player } from "../player.js";
import { ask, request } from "../server.js";
import { offerDare } from "../sharing.js";
import {
  attempt,
  button,
  confirm,
  field,
  iconButton,
  linkButton,
  openDialog,
  showSheet,
  toast,
} from "../widgets.js";
import { dotted, say } from "../words.js";
import { importFiles } from "./import-files.js";

/** @import { Entry } from "../protocol.d.ts" */

/** A search of many games takes the server a moment, so it waits for a pause in the typing. */
const TYPING_PAUSE = 250;

/** @param {Entry} entry */
function offerExport({ id, game, suffixes = [], export_costs_rank }) {
  /** @param {string} suffix */
  async function save(suffix) {
    const file = await request("POST", `/api/matches/${id}/export`, { suffix });
    await saveFile(file, `${game}-${id}${suffix}`);
    dialog.close();
  }
  const kinds = suffixes.map((suffix) =>
    button(say("web.save-as", { suffix }), () => save(suffix)),
  );
  const dialog = openDialog(say("window.export"), [
    export_costs_rank && h("p", {}, say("files.export-question")),
    row(kinds),
  ]);
}

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const list = h("ul", { class: "matches" });
  const footer = stack();
  const filters = visit.query;

  /**
   * @param {string} name
   * @param {string} value
   */
  function filter(name, value) {
    filters.set(name, value);
    if (visit.signal.aborted) return;
    history.replaceState(null, "", hrefOf(`?${filters}`));
    attempt(load);
  }

  /**
   * @param {string} name
   * @param {string[][]} offers Values and their labels.
   */
  function menu(name, offers) {
    const options = offers.map(([value, label]) =>
      h("option", { value, selected: value === filters.get(name) }, label),
    );
    return field(
      say(`web.filter.${name}`),
      h("select", { onchange: (event) => filter(name, event.target.value) }, options),
    );
  }

  /** @param {Entry} entry */
  async function remove({ id, delete_question }) {
    if (await confirm(delete_question, say("files.delete"))) {
      await request("DELETE", `/api/matches/${id}`);
      toast(say("files.deleted", { count: 1 }));
      await loadTo({ rows: shownCount() - 1, top: scrollY });
    }
  }

  /** @param {Entry} entry */
  function card(entry) {
    const href = `/replay/${entry.replay}`;
    const { dare } = entry;
    const resume = () => visit.enter(`/api/matches/${entry.id}/room`);
    return h(
      "li",
      { class: "card", ...cabinet(entry.game) },
      entry.face ? h("img", { class: "face", src: entry.face, alt: "" }) : picture(entry.game),
      h(
        "div",
        {},
        h("b", {}, entry.title),
        h("p", {}, dotted(entry.players, entry.result)),
        h("small", {}, dotted(entry.date, entry.event ?? "")),
      ),
      row(
        entry.replay && !entry.over && button(say("common.continue"), resume, { class: "primary" }),
        entry.replay && linkButton(say("web.replay"), href),
        entry.can_review && linkButton(say("common.review"), `${href}?review`),
        dare && button(say("challenge.send"), () => offerDare(dare)),
        entry.replay && iconButton("download", say("window.export"), () => offerExport(entry)),
        player?.owner && iconButton("bin", say("files.delete"), () => remove(entry)),
      ),
    );
  }

  const shownCount = () => list.querySelectorAll(".card").length;
  /** @type {readonly string[]} */
  let leagueNames = [];
  let latest = 0;
  async function load(skip = 0) {
    const own = ++latest;
    const { matches, count, why_empty, leagues } = player
      ? await ask("GET", `/api/matches?${filters}&no-puzzles&skip=${skip}`)
      : { matches: [], count: 0, why_empty: null, leagues: [] };
    if (own !== latest) return false;
    if (!skip) list.replaceChildren();
    leagueNames = leagues ?? [];
    for (const entry of matches) {
      const lastRound = [...list.querySelectorAll("h2")].at(-1)?.textContent;
      if (filters.get("league") && entry.event !== lastRound)
        list.append(h("li", { class: "round-heading" }, h("h2", {}, entry.event)));
      list.append(card(entry));
    }
    footer.replaceChildren();
    fill(
      footer,
      !count && h("p", { class: "empty" }, why_empty ?? say("web.no-matches")),
      shownCount() < count && button(say("files.older"), () => load(shownCount())),
    );
    return matches.length > 0 && shownCount() < count;
  }

  /** @param {{rows: number, top: number}} place How far the list had been opened and scrolled. */
  async function loadTo({ rows, top }) {
    let hasMore = await load();
    while (hasMore && shownCount() < rows && !visit.signal.aborted)
      hasMore = await load(shownCount());
    if (list.isConnected) scrollTo(0, top);
  }

  /** Kept with this entry of the browser's history, where Back and a reload find it. */
  function notePlace() {
    history.replaceState({ rows: shownCount(), top: scrollY }, "");
  }
  list.addEventListener("click", notePlace, { capture: true });
  addEventListener("pagehide", notePlace, { signal: visit.signal });

  /** @param {FileList | null | undefined} files */
  function upload(files) {
    const uploads = [...(files ?? [])].map((file) => ({ file }));
    if (uploads.length) attempt(() => importFiles(uploads, () => loadTo({ rows: 0, top: 0 })));
  }

  const picker = h("input", {
    type: "file",
    multiple: true,
    hidden: true,
    onchange() {
      upload(picker.files);
      picker.value = "";
    },
  });
  if (player?.owner) {
    const { signal } = visit;
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    /** @param {DragEvent} event */
    const drop = (event) => {
      event.preventDefault();
      upload(event.dataTransfer?.files);
    };
    addEventListener("drop", drop, { signal });
  }
  const ownersStates = player?.owner ? ["unfinished", "finished", "imported", "arena"] : [];
  const states = ["all", ...ownersStates, "puzzles"].map((state) => [
    state,
    say(`files.filter.${state}`),
  ]);
  let typing = 0;
  const search = h("input", {
    type: "search",
    value: filters.get("search"),
    placeholder: say("files.filter.search-by"),
    oninput() {
      clearTimeout(typing);
      typing = setTimeout(() => filter("search", search.value), TYPING_PAUSE);
    },
  });

  const parties = stack();
  async function loadParties() {
    const isOwner = player?.owner;
    const listed = await (isOwner ? ask("GET", "/api/parties?all") : ownParties());
    fill(parties, finishedParties(listed, isOwner ? removeParty : undefined));
    parties.hidden = !parties.hasChildNodes();
  }

  /** @param {import("../protocol.d.ts").PartyListing} party */
  async function removeParty(party) {
    if (!(await askToDeleteParty(party))) return;
    toast(say("party.deleted", { code: party.code }));
    await loadParties();
  }

  const place = { rows: 0, top: 0, ...history.state };
  await Promise.all([loadParties(), loadTo(place)]);
  showSheet(
    visit,
    say("files.library"),
    player?.owner &&
      h(
        "div",
        { class: "drop" },
        h("p", {}, say("web.drop")),
        button([icon("upload"), say("window.import")], () => picker.click()),
        picker,
      ),
    parties,
    h(
      "div",
      { class: "filters" },
      menu("game", [
        ["", say("files.filter.all")],
        ...games.map(({ name, title }) => [name, title]),
      ]),
      menu("state", states),
      leagueNames.length > 0 &&
        menu("league", [["", "–"], ...leagueNames.map((name) => [name, name])]),
      field(say("files.filter.search"), search),
    ),
    list,
    footer,
  );
  if (list.isConnected) scrollTo(0, place.top);
}
