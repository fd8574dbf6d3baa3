/** Taps that were not meant for what is under the finger by the time they land. */

export const DOUBLE_TAP_MILLISECONDS = 400;
export const DOUBLE_TAP_PIXELS = 20;
const CONTROLS = "button, a";

/** @typedef {{label: string | null, box: DOMRect}} Place */

/** @param {Element} control */
function placeOf(control) {
  return { label: control.textContent, box: control.getBoundingClientRect() };
}

/**
 * A button that is pressed sinks a little, so only its middle has to be where it was.
 * @param {Place} now
 * @param {Place} before
 */
function hasStayed({ label, box }, before) {
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const { left, right, top, bottom } = before.box;
  return label === before.label && left < x && x < right && top < y && y < bottom;
}

/**
 * The first tap of a double tap often puts another button in the same place, as "Cancel" follows
 * "Rematch". The second tap does not press a button that was elsewhere, or nowhere, at the first.
 */
export function ignoreSecondTaps() {
  /** @type {{click: MouseEvent, dialog: Element | null, places: Place[]} | null} */
  let first = null;
  let isTouch = false;

  /**
   * @param {MouseEvent} click
   * @param {MouseEvent} before
   */
  function isSecondTap(click, before) {
    // A mouse's clicks are counted by the browser. Not every browser counts a finger's.
    if (!isTouch) return click.detail > 1;
    const pixels = Math.hypot(click.x - before.x, click.y - before.y);
    const milliseconds = Math.abs(click.timeStamp - before.timeStamp);
    return pixels < DOUBLE_TAP_PIXELS && milliseconds < DOUBLE_TAP_MILLISECONDS;
  }

  /** @param {MouseEvent} click */
  function filter(click) {
    if (click.detail === 0) return; // It was made by a key.
    const control = click.target instanceof Element ? click.target.closest(CONTROLS) : null;
    const dialog = control?.closest("dialog") ?? null;
    const now = control && placeOf(control);
    const isNew =
      now && !(first?.dialog === dialog && first.places.some((each) => hasStayed(now, each)));
    if (first && isNew && isSecondTap(click, first.click)) {
      click.preventDefault();
      click.stopImmediatePropagation();
      return;
    }
    const places = [...document.querySelectorAll(CONTROLS)].map(placeOf);
    first = control && { click, dialog, places };
  }

  /** @param {PointerEvent} event */
  function notePointer(event) {
    isTouch = event.pointerType === "touch";
  }

  addEventListener("pointerdown", notePointer, { capture: true });
  addEventListener("click", filter, { capture: true });
}

/**
 * A dialog that appears under a finger takes no tap until the player has stopped tapping for a moment.
 * @param {HTMLDialogElement} dialog
 * @param {number} milliseconds
 */
export function waitForStillFingers(dialog, milliseconds) {
  const settled = new AbortController();
  let timer = 0;

  function settle() {
    dialog.classList.remove("settling");
    settled.abort();
  }

  function startAgain() {
    clearTimeout(timer);
    timer = setTimeout(settle, milliseconds);
  }

  dialog.classList.add("settling");
  addEventListener("pointerdown", startAgain, { capture: true, signal: settled.signal });
  startAgain();
}
