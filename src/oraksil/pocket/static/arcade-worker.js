/** The worker in which the server's handlers run. It tells the page nothing before it is stored. */

import { KeptFiles, Replaced } from "./kept-files.js";
import { HOME, loadPython } from "./python.js";

const loading = loadPython((share) => postMessage({ type: "progress", share }));
const kept = new KeptFiles();
/** @type {any} */
let python;
/** @type {any} `pocket/adapter.py`. */
let adapter;
/** @type {Promise<any>} */
let started;
let sending = Promise.resolve();
let isKept = true;

/**
 * Messages keep their order. If storage fails, play goes on, and the page is told.
 * @param {{postMessage(message: unknown): void}} port
 * @param {unknown} message
 */
function sendOnceStored(port, message) {
  sending = sending.then(async () => {
    const failure = await kept.keep(python.FS, HOME).then(
      () => null,
      (error) => error ?? new Error(),
    );
    if (failure instanceof Replaced) return postMessage({ type: "replaced" });
    if (isKept !== !failure) postMessage({ type: failure ? "not-kept" : "kept" });
    isKept = !failure;
    port.postMessage(message);
  });
}

/** @param {any} given A `BrowserWorker` of `pocket/workers.py`. */
function startBotWorker(given) {
  const listener = given.copy(); // Pyodide frees an argument when the call returns.
  const worker = new Worker(new URL("bot-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => listener.hear(python.toPy(data));
  worker.onerror = (event) => {
    event.preventDefault(); // It costs one job, and is no failure of this worker.
    listener.fail();
  };
  return {
    post: (/** @type {any} */ job) => worker.postMessage(job.toJs()),
    terminate: () => worker.terminate(),
  };
}

/** @param {{link: string, token: string, name: string}} owner */
async function start({ link, token, name }) {
  const reading = kept.open(`oraksil ${new URL(link).pathname}`).catch(console.warn);
  python = await loading;
  await reading;
  python.FS.mkdirTree(HOME);
  kept.writeInto(python.FS);
  adapter = python.pyimport("oraksil.pocket.adapter");
  const pocket = adapter.Pocket(link, startBotWorker);
  await pocket.start(token, name);
  sendOnceStored(self, { type: "ready" });
  return pocket;
}

/**
 * @param {{method: string, address: string, headers: object, body?: Blob | string}} request
 * @param {MessagePort} port
 */
async function answer({ method, address, headers, body }, port) {
  const [pocket, bytes] = await Promise.all([started, new Response(body).arrayBuffer()]);
  const sent = python.toPy(new Uint8Array(bytes));
  const reply = await pocket.answer(method, address, JSON.stringify(headers), sent);
  const [content, status, type] = reply.toJs();
  for (const proxy of [sent, reply]) proxy.destroy();
  sendOnceStored(port, { body: content, status, type });
}

/**
 * @param {{address: string}} request
 * @param {MessagePort} port
 */
async function attend({ address }, port) {
  const pocket = await started;
  const socket = adapter.PageSocket((/** @type {string} */ text) => sendOnceStored(port, text));
  port.onmessage = ({ data }) => (data === null ? socket.close() : socket.hear(data));
  await pocket.attend(address, socket).catch(console.error);
  port.onmessage = null;
  socket.destroy();
  sendOnceStored(port, null);
}

self.onmessage = ({ data, ports: [port] }) => {
  // A file that the player has picked may no longer be readable.
  if (data.type === "request") answer(data, port).catch(() => port.postMessage({ status: 500 }));
  if (data.type === "socket") attend(data, port);
  if (data.type === "start") {
    started = start(data);
    started.catch(reportError);
  }
};
