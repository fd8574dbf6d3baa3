/** Starts Pyodide in a worker, with Oraksil's packages in its files. */

import { dropSnapshot, findDecompressed, keepDecompressed, readSnapshot } from "./snapshot.js";

/** @import { Build } from "./build.d.ts" */

const PACKAGES = "/lib/packages";
export const HOME = "/data";

const RELEASE = new URL("../../", import.meta.url);
const urlOf = (/** @type {string} */ path) => new URL(path, RELEASE);
const usualFetch = fetch.bind(globalThis);

/**
 * Writes the files of an archive that `scripts/site/archives.py` has made.
 * @param {any} files Pyodide's file system.
 * @param {Uint8Array} archive
 */
function unpack(files, archive) {
  let place = archive.indexOf(10) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(archive.subarray(0, place)));
  for (const [name, size] of Object.entries(sizes)) {
    const path = `${PACKAGES}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, archive.subarray(place, place + size), { canOwn: true });
    place += size;
  }
}

/**
 * An import in Python cannot wait for a promise, and in a worker this blocks no page.
 * @param {URL} url
 */
function fetchAndWait(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${url} could not be fetched`);
  return new Uint8Array(request.response);
}

/** What `stand_ins/regex.py` asks of JavaScript. */
const TEXT = {
  replace: (/** @type {string[]} */ ...[text, pattern, replacement]) =>
    text.replace(new RegExp(pattern, "gu"), replacement),
  graphemes: (/** @type {string} */ text) =>
    [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment),
};

/**
 * The large files are compressed already, since a plain file host may compress nothing.
 * @param {URL} url
 * @param {(bytes: number) => void} arrived
 */
async function fetchCompressed(url, arrived) {
  const known = await findDecompressed(url);
  if (known) return known;
  const { ok, body } = await usualFetch(url);
  if (!ok || !body) throw new Error(`${url} could not be fetched`);
  const counting = new TransformStream({
    transform(piece, out) {
      arrived(piece.length);
      out.enqueue(piece);
    },
  });
  const whole = body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  return new Response(whole, { headers: { "Content-Type": "application/wasm" } });
}

/** So that later starts need not decompress them. */
export async function keepFilesDecompressed() {
  for (const url of neededAtStart(await readBuild()).map(urlOf)) {
    await keepDecompressed(url, await fetchCompressed(url, () => {}));
  }
}

/** @param {Build} build */
function neededAtStart(build) {
  return [build.glue, build.wasm, build.library, ...build.archives];
}

/** @returns {Promise<Build>} */
async function readBuild() {
  return (await usualFetch(urlOf("build.json"))).json();
}

/**
 * @param {object} how Options for Pyodide.
 * @param {(share: number) => void} progress Of the download.
 * @returns {Promise<{python: any, late: Build["late"]}>}
 */
export async function startPyodide(how, progress = () => {}) {
  const build = await readBuild();
  let arrived = 0;
  const download = (/** @type {string} */ path) =>
    fetchCompressed(urlOf(path), (bytes) => {
      arrived += bytes;
      progress(arrived / build.bytes);
    });
  const [glue, wasm, library, ...archives] = neededAtStart(build).map(download);
  const contents = Promise.all(archives.map(async (each) => (await each).arrayBuffer()));

  // Pyodide asks for these two by name, and has no option to be handed them.
  /** @type {Record<string, Promise<Response>>} */
  const held = { "pyodide.asm.wasm": wasm, "python_stdlib.zip": library };
  globalThis.fetch = (url, how) =>
    held[String(url).split("/").at(-1) ?? ""] ?? usualFetch(url, how);
  const { loadPyodide } = await import(urlOf(build.loader).href);
  const script = new Blob([await (await glue).arrayBuffer()], { type: "text/javascript" });
  const { default: createPyodideModule } = await import(URL.createObjectURL(script));
  const env = { ORAKSIL_HOME: HOME, PYTHONPATH: PACKAGES };
  const loading = loadPyodide({ ...how, env, createPyodideModule, lockFileContents: build.lock });
  const [python, unpacked] = await Promise.all([loading, contents, wasm, library]);

  for (const archive of unpacked) unpack(python.FS, new Uint8Array(archive));
  python.runPython(`import sys; sys.path_importer_cache.pop("${PACKAGES}", None)`);
  return { python, late: build.late };
}

/**
 * A snapshot saves half of the start. If it cannot be used, it is dropped.
 * @param {(share: number) => void} [progress] Of the download.
 * @returns {Promise<any>} Pyodide.
 */
export async function loadPython(progress) {
  const afresh = () => startPyodide({}, progress);
  const snapshot = await readSnapshot();
  const { python, late } = await (snapshot
    ? startPyodide({ _loadSnapshot: snapshot }, progress).catch(() => dropSnapshot().then(afresh))
    : afresh());
  python.registerJsModule("pocket_text", TEXT);
  python.pyimport("oraksil.pocket.late_packages").install(
    python.toPy(late),
    (/** @type {string} */ path) => python.toPy(fetchAndWait(urlOf(path))),
    (/** @type {any} */ archive) => unpack(python.FS, archive.toJs()),
  );
  return python;
}
