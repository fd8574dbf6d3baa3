/** Only one tab plays at a time, since each has its own copy of the database in memory. */

const MILLISECONDS_FOR_A_RELOAD = 700;
const LOCK = `oraksil ${new URL(".", location.href).pathname}`;

/**
 * Resolves once this tab may play. `kept-files.js` guards the data even where there are no locks.
 * @param {(takeOver: () => void) => void} onTaken Called if another tab is playing.
 * @param {() => void} onLost Called when another tab has taken over.
 * @returns {Promise<void>}
 */
export function becomeOnlyTab(onTaken, onLost) {
  if (!navigator.locks) return Promise.resolve();
  return new Promise((resolve) => {
    const waiting = new AbortController();
    const timer = setTimeout(() => onTaken(takeOver), MILLISECONDS_FOR_A_RELOAD);

    /** @param {LockOptions} how */
    function request(how) {
      let isHeld = false;
      const holdForEver = () => {
        isHeld = true;
        clearTimeout(timer);
        resolve();
        return new Promise(() => {});
      };
      navigator.locks.request(LOCK, how, holdForEver).catch((error) => {
        if (isHeld) onLost();
        else if (error.name === "SecurityError") holdForEver(); // Storage is blocked.
      });
    }

    function takeOver() {
      waiting.abort();
      request({ steal: true });
    }

    request({ signal: waiting.signal });
  });
}
