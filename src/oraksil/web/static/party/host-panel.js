/** The host's controls, in a dialog that a phone and the stage share. */

import { fill, h, quiet, row, stack } from "../dom.js";
import { askName } from "../name-dialogs.js";
import { Refusal } from "../server.js";
import { attempt, button, confirm, openDialog, toast } from "../widgets.js";
import { dotted, say } from "../words.js";
import { COUNTDOWN_SECONDS } from "./countdown.js";
import { formWords, gameTitle, loadWordsOf } from "./games.js";
import { memberOf, nameTag } from "./members.js";
import { loadMenu, PlaylistEditor } from "./playlist-editor.js";

/** @import { Member, PartyRequest, PartyState } from "../protocol.d.ts" */

/**
 * @typedef {object} Party
 * @property {() => PartyState} state The latest.
 * @property {(request: PartyRequest) => boolean} send False while offline.
 * @property {AbortSignal} signal Aborted when the page is left.
 */

/**
 * @param {Pick<Party, "send">} party
 * @param {PartyRequest} request
 */
export function sendOrTell(party, request) {
  const isSent = party.send(request);
  if (!isSent) toast(say("web.table.not-sent"));
  return isSent;
}

/**
 * The request is made before the question is asked, so that it names the round that was meant.
 * @param {Party} party
 * @param {"finish" | "skip" | "end" | "remove" | "hand-over"} deed
 * @param {PartyRequest} request
 * @param {Record<string, unknown>} [details] For the question.
 */
async function sendIfSure(party, deed, request, details) {
  const question = say(`party.host.${deed}-question`, details);
  return (await confirm(question, say(`party.host.${deed}`))) && sendOrTell(party, request);
}

/** @param {PartyState} state */
function isCountingDown({ next_in }) {
  return next_in !== null && next_in <= COUNTDOWN_SECONDS;
}

/**
 * Null unless a round can be started now.
 * @param {Party} party
 */
export function nextRoundButton(party) {
  const { phase, upcoming, members } = party.state();
  if (phase === "round" || !upcoming.length) return null;
  const { number } = upcoming[0];
  const start = () => sendOrTell(party, { type: "next", round: number, countdown: true });
  const isAnyoneHere = members.some(({ present, left }) => present && !left);
  const mayStart = isAnyoneHere && !isCountingDown(party.state());
  const attributes = { class: "primary start", "data-key": "next" };
  return button(say("party.host.next", { number }), mayStart ? start : null, attributes);
}

/** @param {Party} party */
export function takeOverButton(party) {
  const { can_take_over, you } = party.state();
  if (!can_take_over || you === null) return null;
  return button(say("party.host.take-over"), () => sendOrTell(party, { type: "host", id: you }));
}

/**
 * @param {Party} party
 * @param {{adds: boolean}} how Whether it begins by asking which round to add.
 */
export async function askToArrange(party, { adds }) {
  const menu = await loadMenu();
  const { round, upcoming } = party.state();
  const editor = new PlaylistEditor(menu, upcoming, (round?.number ?? 0) + 1);
  function save() {
    const { firstNumber, playlist } = editor;
    if (sendOrTell(party, { type: "arrange", round: firstNumber, playlist })) dialog.close();
  }
  const saveButton = button(say("web.save"), save, { class: "primary start" });
  const content = [editor.element, saveButton];
  const dialog = openDialog(say("party.host.arrange"), content, { class: "arranging" });
  if (adds) editor.askToAdd();
}

/**
 * Resolves once the member has the new name, and rejects if the server will not have it.
 * @param {Party} party
 * @param {number} id
 * @param {string} name
 */
function renameMember(party, id, name) {
  const currentName = () => memberOf(party.state(), id)?.name;
  const before = currentName();
  const waiting = new AbortController();
  const { signal } = waiting;
  return new Promise((resolve, reject) => {
    const fail = (words = say("web.table.not-sent")) => reject(new Refusal("name", words));
    const check = () => {
      if (currentName() !== before || before === name.trim().replace(/\s+/g, " ")) resolve(null);
    };
    document.addEventListener("party-changed", check, { signal });
    document.addEventListener(
      "party-request-failed",
      (event) => fail(/** @type {CustomEvent} */ (event).detail.message),
      { signal },
    );
    if (!party.send({ type: "rename", id, name })) fail();
  }).finally(() => waiting.abort());
}

/**
 * @param {Party} party
 * @param {number} id
 */
function askAboutMember(party, id) {
  const member = memberOf(party.state(), id);
  if (!member) return;
  const { name, left } = member;
  const isHost = id === party.state().host;
  const rename = () =>
    askName(
      say("players.rename"),
      name,
      (typed) => renameMember(party, id, typed),
      say("party.host.rename-about"),
    );
  const handOver = () => sendIfSure(party, "hand-over", { type: "host", id }, { name });
  const remove = () => sendIfSure(party, "remove", { type: "remove", id }, { name });
  const key = (/** @type {string} */ label, /** @type {() => unknown} */ deed) =>
    button(say(label), () => {
      dialog.close();
      return deed();
    });
  const keys = [
    key("players.rename", rename),
    !(isHost || left) && key("party.host.hand-over", handOver),
    !isHost && key("party.host.remove", remove),
  ];
  const dialog = openDialog(name, keys, { class: "naming" });
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {() => unknown} flip
 */
function toggle(label, isOn, flip) {
  const attributes = { class: "toggle", role: "switch", "aria-checked": isOn, "data-key": label };
  return button(say(label), flip, attributes);
}

/** @param {Party} party */
function roundControls(party) {
  const { phase, round, upcoming, rounds } = party.state();
  const [next] = upcoming;
  const finish = () =>
    sendIfSure(party, "finish", { type: "finish", round: party.state().round?.number ?? 0 });
  const skip = () =>
    sendIfSure(
      party,
      "skip",
      { type: "skip", round: next.number, of: party.state().rounds },
      { number: next.number },
    );
  return [
    phase === "round" && button(say("party.host.finish"), finish, { "data-round": round?.number }),
    nextRoundButton(party),
    next &&
      quiet(say("party.up-next", { round: dotted(gameTitle(next), formWords(next, "title")) })),
    row(
      next && rounds > 1 && button(say("party.host.skip"), skip, { "data-round": next.number }),
      button(say(next ? "party.host.arrange" : "party.arrange.add"), () =>
        askToArrange(party, { adds: !next }),
      ),
    ),
  ];
}

/** @param {Party} party */
function switches(party) {
  const { auto, locked } = party.state();
  return [
    toggle("party.host.auto", auto, () => sendOrTell(party, { type: "auto", on: !auto })),
    toggle("party.host.lock", locked, () => sendOrTell(party, { type: "lock", locked: !locked })),
  ];
}

/** @param {Party} party */
function people(party) {
  // In the order of joining, so that nobody moves under the host's finger.
  const members = party.state().members.toSorted((a, b) => a.number - b.number);
  const key = (/** @type {Member} */ member) =>
    button(nameTag(member), () => askAboutMember(party, member.id), { "data-key": member.id });
  return members.length
    ? [quiet(say("party.host.people")), h("div", { class: "people" }, members.map(key))]
    : [];
}

/** @param {Party} party */
function ending(party) {
  const end = () => sendIfSure(party, "end", { type: "end" });
  const isUnderWay = ["round", "standings"].includes(party.state().phase);
  return isUnderWay ? [button(say("party.host.end"), end, { class: "drastic" })] : [];
}

/**
 * It is drawn again at each `party-changed` event on the document. It closes when a round starts
 * or ends, and when someone else becomes the host.
 * @param {Party} party
 */
export function openHostPanel(party) {
  const sections = [roundControls, switches, people, ending].map((of) => ({ of, box: stack() }));
  const boxes = sections.map(({ box }) => box);
  const dialog = openDialog(say("party.host.title"), boxes, { class: "host-panel" });
  const progress = () =>
    `${party.state().round?.number} ${party.state().phase} ${isCountingDown(party.state())}`;
  const openedAt = progress();

  function draw() {
    const { is_host, can_take_over } = party.state();
    if (progress() !== openedAt || !(is_host || can_take_over)) dialog.close();
    else if (is_host) for (const { of, box } of sections) fill(box, of(party));
    else for (const box of boxes) fill(box, box === boxes[0] && takeOverButton(party));
  }

  document.addEventListener("party-changed", draw, { signal: party.signal });
  dialog.addEventListener("close", () => document.removeEventListener("party-changed", draw));
  draw();
  attempt(() => loadWordsOf(party.state().upcoming).then(draw));
}
