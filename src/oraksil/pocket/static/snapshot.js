/**
 * What this device prepares for a quick start: a snapshot of Python's memory, and its files without
 * their compression. They are in the service worker's cache for this release, and go with that.
 */

const RELEASE = new URL("../../", import.meta.url);
const CACHE = `oraksil ${new URL("..", RELEASE).pathname} ${RELEASE.pathname.split("/").at(-2)}`;
const ADDRESS = new URL("snapshot", RELEASE);

/** Undefined if there is none, as where storage is blocked or the address is plain http://. */
export async function findSnapshot() {
  return globalThis.caches?.match(ADDRESS, { cacheName: CACHE }).catch(() => undefined);
}

export async function readSnapshot() {
  return (await findSnapshot())?.arrayBuffer().catch(() => undefined);
}

/** @param {Uint8Array<ArrayBuffer>} memory */
export async function keepSnapshot(memory) {
  await (await caches.open(CACHE)).put(ADDRESS, new Response(memory));
}

export async function dropSnapshot() {
  await (await caches.open(CACHE)).delete(ADDRESS);
}

/** @param {URL} url Of the compressed file. */
export async function findDecompressed(url) {
  return globalThis.caches?.match(`${url}?whole`, { cacheName: CACHE }).catch(() => undefined);
}

/**
 * @param {URL} url
 * @param {Response} whole
 */
export async function keepDecompressed(url, whole) {
  await (await caches.open(CACHE)).put(`${url}?whole`, whole);
}
