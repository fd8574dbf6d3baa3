/** This browser's settings, and who is playing. */

import { h, quiet } from "../dom.js";
import { HAS_SERVER } from "../edition.js";
import { ownName, player } from "../player.js";
import { changeLanguage, recall, remember } from "../preferences.js";
import { ask } from "../server.js";
import { CHIME, play } from "../sound.js";
import { button, choices, confirm, showSheet, toast } from "../widgets.js";
import { say } from "../words.js";
import { backupButton } from "./backup.js";
import { askNewPlayer, askToRename, playerBar } from "./switching.js";

/**
 * @param {string} name
 * @param {string[]} values The first is the default.
 */
function setting(name, values) {
  const offers = values.map((value) => ({ value, label: say(`web.${name}.${value}`) }));
  return choices(say(`web.${name}`), offers, recall(name, values[0]), (value) =>
    remember(name, value),
  );
}

async function signOutOthers() {
  if (!(await confirm(say("web.sign-out-question"), say("web.sign-out")))) return;
  toast(say("web.signed-out", await ask("DELETE", "/api/players/me/other-tokens")));
}

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const refresh = () => open(visit);
  const who = await playerBar(refresh);
  const languages = [
    { value: "ko", label: h("span", { lang: "ko" }, "한국어") },
    { value: "en", label: h("span", { lang: "en" }, "English") },
  ];
  const sounds = ["on", "off"].map((value) => ({ value, label: say(`window.settings.${value}`) }));
  const { lang } = document.documentElement;
  showSheet(
    visit,
    say("window.settings"),
    h(
      "div",
      { class: "stack settings" },
      who,
      ownName()
        ? button(say("players.rename"), () => askToRename(refresh))
        : button(say("players.new"), () => askNewPlayer(refresh)),
      choices(say("window.settings.language"), languages, lang, changeLanguage),
      setting("theme", ["auto", "light", "dark"]),
      choices(say("web.sound"), sounds, recall("muted", false) ? "off" : "on", (sound) => {
        remember("muted", sound === "off");
        play(CHIME);
      }),
      setting("motion", ["auto", "full", "reduced"]),
      quiet(say("web.kept-here")),
      player?.owner && backupButton(),
      HAS_SERVER && player && button(say("web.sign-out-others"), signOutOthers),
    ),
  );
}
