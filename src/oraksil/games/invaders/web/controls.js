/** What is held, on a keyboard, a touch screen and gamepads together. */

import { h } from "/static/dom.js";
import { icon } from "/static/icons.js";
import { say } from "/static/words.js";

const DEEDS = ["left", "right", "fire"];
/** By their place on the keyboard, so that any layout steers. One set for each ship of a team. */
const KEYS = [
  { left: ["KeyA"], right: ["KeyD"], fire: ["Space", "KeyW"] },
  { left: ["ArrowLeft"], right: ["ArrowRight"], fire: ["Enter", "ArrowUp"] },
];
const [PAD_FIRE, PAD_START, PAD_LEFT, PAD_RIGHT, DEAD_ZONE] = [0, 9, 14, 15, 0.4];

export class Controls {
  /** @type {Set<string>} */
  #keys = new Set();
  /** @type {Map<number, HTMLElement>} */
  #fingers = new Map();
  #wasStartDown = false;

  /**
   * @param {number} ships How many are flown from here.
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(ships, onChange, signal) {
    this.ships = ships;
    this.onChange = onChange;
    this.pads = Array.from({ length: ships }, (_, ship) => this.#pad(ship));
    addEventListener("keyup", ({ code }) => this.#keys.delete(code) && onChange(), { signal });
    for (const kind of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(kind, ({ pointerId }) => this.#fingers.delete(pointerId) && onChange(), {
        signal,
      });
    }
  }

  /** @param {number} ship */
  #pad(ship) {
    /** @param {PointerEvent} event */
    const touch = (event) => {
      // A thumb slides from one key to the next without lifting.
      const key = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-deed]");
      if (event.buttons && key instanceof HTMLElement) this.#fingers.set(event.pointerId, key);
      this.onChange();
    };
    const keys = DEEDS.map((deed) =>
      h(
        "span",
        { "data-deed": deed, "data-ship": ship },
        deed === "left" || deed === "right" ? icon(deed) : say("invaders.side.fire"),
      ),
    );
    const events = { onpointerdown: touch, onpointermove: touch };
    const pad = h("div", { class: `touch-pad ship-${ship}`, "aria-hidden": true, ...events }, keys);
    pad.addEventListener("contextmenu", (event) => event.preventDefault());
    return pad;
  }

  /**
   * @param {string} code
   * @returns Whether it is one of the game's keys.
   */
  press(code) {
    const isOurs = KEYS.some((keys) => Object.values(keys).flat().includes(code));
    if (isOurs) this.#keys.add(code);
    if (isOurs) this.onChange();
    return isOurs;
  }

  release() {
    this.#keys.clear();
    this.#fingers.clear();
  }

  get #gamepads() {
    return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
  }

  /** True once for each press of a gamepad's Start. */
  takeStart() {
    const wasDown = this.#wasStartDown;
    this.#wasStartDown = this.#gamepads.some((pad) => pad.buttons[PAD_START]?.pressed);
    return this.#wasStartDown && !wasDown;
  }

  /** @param {number} ship */
  held(ship) {
    /** @type {<Each>(all: Each[]) => Each[]} A ship that is alone has them all. */
    const own = (all) => (this.ships === 1 ? all : all.slice(ship, ship + 1));
    const byKey = own(KEYS).flatMap((keys) =>
      Object.entries(keys).flatMap(([deed, codes]) =>
        codes.some((code) => this.#keys.has(code)) ? deed : [],
      ),
    );
    const byFinger = [...this.#fingers.values()].map(
      ({ dataset }) => dataset.ship === `${ship}` && dataset.deed,
    );
    const byPad = own(this.#gamepads).flatMap(({ axes, buttons }) => [
      (axes[0] < -DEAD_ZONE || buttons[PAD_LEFT]?.pressed) && "left",
      (axes[0] > DEAD_ZONE || buttons[PAD_RIGHT]?.pressed) && "right",
      buttons[PAD_FIRE]?.pressed && "fire",
    ]);
    const held = DEEDS.filter((deed) => [...byKey, ...byFinger, ...byPad].includes(deed));
    for (const [place, deed] of DEEDS.entries())
      this.pads[ship].children[place].classList.toggle("down", held.includes(deed));
    return held;
  }
}
