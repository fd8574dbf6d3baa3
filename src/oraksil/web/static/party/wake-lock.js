/** Keeping a screen on while its owner only watches. */

/**
 * A browser drops the lock when the page is hidden, refuses it on a low battery, and has none at a
 * plain http:// address.
 * @param {AbortSignal} signal Ends it.
 */
export function keepScreenOn(signal) {
  async function lock() {
    if (document.hidden) return;
    const held = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) held?.release();
    else signal.addEventListener("abort", () => held?.release());
  }
  document.addEventListener("visibilitychange", lock, { signal });
  lock();
}
