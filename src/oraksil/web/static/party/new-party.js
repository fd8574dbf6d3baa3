/** Starting a party: what it plays, and whether this screen is a player's or the stage. */

import { fill, h, quiet, stack } from "../dom.js";
import { icon } from "../icons.js";
import { nickname, signIn } from "../player.js";
import { ask } from "../server.js";
import { button, choices, field, form, nameInput, showSheet } from "../widgets.js";
import { say } from "../words.js";
import { eveningLabel } from "./evenings.js";
import { loadMenu, PlaylistEditor } from "./playlist-editor.js";

const USUAL_EVENING = "half-hour";

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const menu = await loadMenu();
  const name = nameInput(nickname());
  const nameField = field(say("web.your-name"), name);
  const [arrangement, aboutScreen] = [stack(), quiet()];
  /** @type {{playlist: import("../protocol.d.ts").PlannedRound[]}} */
  let chosen;
  let plays = false;

  /** @param {string} evening */
  function chooseEvening(evening) {
    chosen = menu.evenings.find((each) => each.name === evening) ?? menu.evenings[0];
    fill(arrangement, button([icon("pencil"), say("party.new.arrange")], arrange));
  }

  function arrange() {
    const editor = new PlaylistEditor(menu, chosen.playlist);
    chosen = editor;
    for (const each of evenings.querySelectorAll("input")) each.checked = false;
    fill(arrangement, quiet(say("party.new.arrange-about")), editor.element);
  }

  /** @param {string} screen */
  function chooseScreen(screen) {
    plays = screen === "player";
    nameField.hidden = name.disabled = !plays;
    fill(aboutScreen, say(`party.new.${screen}-about`));
  }

  async function start() {
    await signIn(plays ? name.value : undefined);
    const { code } = await ask("POST", "/api/parties", { playlist: chosen.playlist });
    visit.go(plays ? `/p/${code}?play` : `/stage/${code}`);
  }

  const offers = menu.evenings.map((each) => ({ value: each.name, label: eveningLabel(each) }));
  const evenings = choices(say("party.new.evening"), offers, USUAL_EVENING, chooseEvening);
  evenings.classList.add("evenings");
  const usualScreen = matchMedia("(pointer: coarse)").matches ? "player" : "stage";
  const screens = [
    { value: "player", label: [icon("friend"), say("party.new.player")] },
    { value: "stage", label: [icon("screen"), say("party.new.stage")] },
  ];
  chooseEvening(USUAL_EVENING);
  chooseScreen(usualScreen);
  const questions = form(
    "stack new-party",
    start,
    evenings,
    arrangement,
    h("div", {}, choices(say("party.new.screen"), screens, usualScreen, chooseScreen), aboutScreen),
    nameField,
    h("button", { class: "primary start" }, say("party.new.open")),
  );
  showSheet(visit, say("party.new.title"), questions);
}
