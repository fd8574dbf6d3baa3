/** Links and results to send to someone. A link that no other device can open says so. */

import { guestsLink, openToNetwork } from "./arcade.js";
import { fill, h, stack } from "./dom.js";
import { HAS_SERVER } from "./edition.js";
import { player } from "./player.js";
import { ask } from "./server.js";
import { attempt, button, confirm, openDialog, toast } from "./widgets.js";
import { say } from "./words.js";

/**
 * The QR codes drawn so far, by their links, so that a page that is drawn again does not flicker.
 * @type {Map<string, string>}
 */
const pictures = new Map();

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {string} done
 */
async function copy(box, done) {
  box.select();
  // At a plain http:// address, as on a home network, there is no `navigator.clipboard`.
  const isCopied = await (navigator.clipboard
    ?.writeText(box.value)
    .then(() => true)
    .catch(() => false) ?? document.execCommand("copy"));
  toast(say(isCopied ? done : "web.not-copied"));
}

/** @param {string} link */
function linkToCopy(link) {
  const input = h("input", { value: link, readonly: true, "aria-label": say("web.link") });
  return h(
    "div",
    { class: "with-button" },
    input,
    button(say("web.copy"), () => copy(input, "web.copied")),
  );
}

/** @param {{beside_par: string, to_paste: string}} report Of a daily challenge. */
export function dailyReport({ beside_par, to_paste }) {
  const attributes = {
    readonly: true,
    rows: Math.min(9, to_paste.split("\n").length),
    "aria-label": say("daily.to-paste"),
  };
  const box = h("textarea", attributes, to_paste);
  return [
    h("p", { class: "standing" }, beside_par),
    button(say("daily.copy"), () => copy(box, "daily.copied"), { class: "primary" }),
    box,
  ];
}

/** @param {string} link */
function isForThisMachineOnly(link) {
  return HAS_SERVER && ["127.0.0.1", "localhost", "[::1]"].includes(new URL(link).hostname);
}

/** @param {string} link */
function pathOf(link) {
  const { pathname, search, hash } = new URL(link);
  return pathname + search + hash;
}

/**
 * @param {HTMLImageElement} picture
 * @param {string} link
 */
async function drawQrCode(picture, link) {
  if (!pictures.has(link)) {
    const { qr } = await ask("POST", "/api/qr", { path: pathOf(link) });
    pictures.set(link, `data:image/svg+xml,${encodeURIComponent(qr)}`);
  }
  picture.src = pictures.get(link) ?? "";
}

/** @param {() => void} redraw */
function warningAndOffer(redraw) {
  async function open() {
    const question = `${say("challenge.network.question")} ${say("server.not-encrypted")}`;
    if (!(await confirm(question, say("challenge.network.confirm")))) return;
    await openToNetwork();
    redraw();
  }
  const warning = say(player?.owner ? "challenge.network.local" : "challenge.network.ask-owner");
  return [
    h("p", { class: "warning" }, warning),
    player?.owner && button(say("challenge.network.offer"), open),
  ];
}

/**
 * Returns the link's QR code, if that is wanted, and a box with the link and its buttons. Both
 * change to the network's link when the owner opens the server to it.
 * @param {string} link One that the server has given.
 * @param {{withQrCode?: boolean}} [wishes]
 * @returns {[HTMLImageElement | false, HTMLElement]}
 */
export function linkToShare(link, { withQrCode = false } = {}) {
  const picture = withQrCode && h("img", { class: "pass", alt: say("challenge.network.qr-code") });
  const box = stack();

  function draw() {
    // The link may have been given before the server was opened to the network.
    const url = isForThisMachineOnly(link) ? guestsLink + pathOf(link) : link;
    const share = () => navigator.share({ url }).catch(() => null); // They may cancel.
    const more = isForThisMachineOnly(url)
      ? warningAndOffer(draw)
      : "share" in navigator && button(say("web.share"), share, { class: "primary" });
    fill(box, linkToCopy(url), more);
    if (picture) attempt(() => drawQrCode(picture, url));
  }

  draw();
  return [picture, box];
}

/** @param {string} link Of a dare. */
export function offerDare(link) {
  openDialog(say("challenge.send"), [h("p", {}, say("challenge.how")), linkToShare(link)]);
}
