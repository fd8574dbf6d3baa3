/** A worker in which a bot or a review thinks. It does one pickled job at a time. */

import { loadPython } from "./python.js";

const started = loadPython().then((python) => {
  python.pyimport("oraksil.server.workers.jobs");
  const worker = python.pyimport("oraksil.server.workers.worker");
  worker.replies.deliver = (/** @type {any} */ frame) => postMessage(frame.toJs());
  return (/** @type {Uint8Array} */ job) => worker.carry_out(python.toPy(job));
});

self.onmessage = ({ data }) => started.then((carryOut) => carryOut(data)).catch(reportError);
