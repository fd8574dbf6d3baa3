/** Taps that were not meant for what is under the finger by the time they land. */

export const DOUBLE_TAP_MILLISECONDS = 350;
const DOUBLE_TAP_PIXELS = 24;

/** @param {Event} event */
function controlOf({ target }) {
  return target instanceof Element ? target.closest("button, a") : null;
}

/**
 * The first tap of a double tap often puts another button in the same place, as "Cancel" follows
 * "Rematch". The second tap does not press that one.
 */
export function ignoreSecondTaps() {
  /** @type {{click: MouseEvent, control: Element | null} | undefined} */
  let first;
  let isTouch = false;

  /** @param {MouseEvent} click */
  function isSecondTap(click) {
    // A mouse's clicks are counted by the browser. Not every browser counts a finger's.
    if (!isTouch || !first) return click.detail > 1;
    const pixels = Math.hypot(click.x - first.click.x, click.y - first.click.y);
    const milliseconds = click.timeStamp - first.click.timeStamp;
    return pixels < DOUBLE_TAP_PIXELS && milliseconds < DOUBLE_TAP_MILLISECONDS;
  }

  /** @param {MouseEvent} click */
  function filter(click) {
    const control = controlOf(click);
    const isReplaced =
      first?.control?.isConnected === false && first.control.textContent !== control?.textContent;
    if (isReplaced && isSecondTap(click)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else first = { click, control };
  }

  /** @param {PointerEvent} event */
  function notePointer(event) {
    isTouch = event.pointerType === "touch";
  }

  addEventListener("pointerdown", notePointer, { capture: true });
  addEventListener("click", filter, { capture: true });
}

/**
 * A card that appears during play takes no tap until the player has stopped tapping for a moment.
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
