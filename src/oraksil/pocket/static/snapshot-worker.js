/** Makes the snapshot, once for each release, and then ends. Without one, starts are only slower. */

import { keepFilesDecompressed, startPyodide } from "./python.js";
import { keepSnapshot } from "./snapshot.js";

async function makeSnapshot() {
  await keepFilesDecompressed();
  const { python } = await startPyodide({ _makeSnapshot: true });
  python.runPython("from oraksil.pocket.preloading import preload; preload()");
  await keepSnapshot(python.makeMemorySnapshot());
}

makeSnapshot().catch(console.warn).finally(close);
