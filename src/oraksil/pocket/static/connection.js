/** The page's side of the worker in which the handlers run. Each request has a channel of its own. */

/** @type {Worker | undefined} */
let worker;
/** @type {(news: {type: string, share?: number}) => void} */
let tell = () => {};
let hasFailed = false;

/** Whether the site's files come from this device. */
export function isReturnVisit() {
  return Boolean(navigator.serviceWorker?.controller);
}

/** It loads Python, but touches no data until `startPython`. */
export function loadWorker() {
  worker = new Worker(new URL("arcade-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => tell(data);
  worker.onerror = () => {
    hasFailed = true;
    tell({ type: "failed" });
  };
}

/**
 * @param {{link: string, token: string, name: string}} owner
 * @param {typeof tell} hear Of `progress`, `ready`, `failed`,
 *   `kept`, `not-kept` and `replaced`.
 */
export function startPython(owner, hear) {
  tell = hear;
  if (!worker || hasFailed) loadWorker();
  worker?.postMessage({ type: "start", ...owner });
}

export function stopPython() {
  worker?.terminate();
}

/** @param {object} message */
function channelFor(message) {
  const { port1, port2 } = new MessageChannel();
  worker?.postMessage(message, [port2]);
  return port1;
}

/**
 * @param {URL} url
 * @param {{method: string, headers: Record<string, string>, body?: Blob | string}} request
 * @returns {Promise<Response>}
 */
export function askPython(url, request) {
  const port = channelFor({ type: "request", address: url.pathname + url.search, ...request });
  return new Promise((resolve) => {
    port.onmessage = ({ data: { body, status, type } }) => {
      port.close();
      resolve(new Response(body, { status, headers: { "Content-Type": type ?? "" } }));
    };
  });
}

/** As much of a WebSocket as `table/socket.js` uses. */
export class PythonSocket {
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {((event: MessageEvent) => void) | null} */
  onmessage = null;
  /** @type {(() => void) | null} */
  onclose = null;
  #port;

  /** @param {URL} url */
  constructor(url) {
    this.#port = channelFor({ type: "socket", address: url.pathname + url.search });
    this.#port.onmessage = (event) => {
      if (event.data !== null) return this.onmessage?.(event);
      this.#port.close();
      this.onclose?.();
    };
    queueMicrotask(() => this.onopen?.());
  }

  /** @param {string} message */
  send(message) {
    this.#port.postMessage(message);
  }

  close() {
    this.#port.postMessage(null);
  }
}
