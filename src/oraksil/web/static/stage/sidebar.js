/** What the stage always shows: how to join, and the buttons for sound and the full screen. */

import { guestsLink } from "../arcade.js";
import { fill, h, svg } from "../dom.js";
import { recall, remember } from "../preferences.js";
import { linkToShare } from "../sharing.js";
import { button, homeLink, iconButton } from "../widgets.js";
import { say } from "../words.js";

const CORNERS = "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5";

export class Sidebar {
  #join = h("div", { class: "way-in" });
  #notes = h("div", { class: "notes" });
  #tools = h("div", { class: "buttons" });
  element = h(
    "aside",
    { class: "stage-sidebar" },
    h("img", { class: "logo", src: "/static/logo.svg", alt: "" }),
    this.#join,
    this.#notes,
    this.#tools,
  );
  #link = "";
  #isLocked = false;
  /** sound.js starts to play at the first touch or key. */
  #mayPlaySound = false;

  /**
   * @param {string} code
   * @param {AbortSignal} signal
   */
  constructor(code, signal) {
    this.code = code;
    for (const kind of ["pointerup", "keydown"]) {
      addEventListener(kind, () => (this.#mayPlaySound = true), { signal });
    }
  }

  /** It changes when the owner opens the server to the network. */
  get link() {
    return `${guestsLink}/p/${this.code}`;
  }

  /** @param {boolean} isLocked */
  show(isLocked) {
    if (this.link !== this.#link || isLocked !== this.#isLocked) this.#showJoin(isLocked);
    const isMuted = recall("muted", false);
    fill(
      this.#notes,
      !(this.#mayPlaySound || isMuted) && h("p", {}, say("web.stage.click-for-sound")),
    );
    fill(this.#tools, homeLink(), muteButton(), fullScreenButton());
  }

  /** @param {boolean} isLocked The code stays, since members need it to come back. */
  #showJoin(isLocked) {
    this.#isLocked = isLocked;
    this.#link = this.link;
    const src = `/api/parties/${this.code}/qr.svg?for=${encodeURIComponent(this.link)}`;
    const address = new URL(this.link).host;
    this.#join.replaceChildren(
      h("img", { class: "qr", src, alt: say("challenge.network.qr-code") }),
      isLocked
        ? h("p", { class: "locked" }, say("web.stage.locked"))
        : h("p", { class: "how" }, say("web.stage.join")),
      h("p", { class: "address", "--letters-count": address.length }, address),
      h("p", { class: "code", "--letters-count": this.code.length }, this.code),
      linkToShare(this.link)[1],
    );
  }
}

export function muteButton() {
  const isMuted = recall("muted", false);
  const toggle = () => remember("muted", !isMuted);
  return iconButton(isMuted ? "muted" : "sound", say(isMuted ? "web.unmute" : "web.mute"), toggle);
}

/** An iPhone has no full screen, and Safari before 16.4 has it under other names. */
export function fullScreenButton() {
  const [page, root] = /** @type {any[]} */ ([document, document.documentElement]);
  const enter = root.requestFullscreen ?? root.webkitRequestFullscreen;
  const leave = page.exitFullscreen ?? page.webkitExitFullscreen;
  const toggle = () =>
    page.fullscreenElement || page.webkitFullscreenElement ? leave.call(page) : enter.call(root);
  const label = say("web.stage.full-screen");
  const corners = svg("path", { d: CORNERS });
  const picture = svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, corners);
  const attributes = { class: "round", "aria-label": label, title: label, "data-key": "screen" };
  return enter && button(picture, toggle, attributes);
}
