/**
 * A snapshot of Python's memory, made on this device. It is kept in the service worker's cache for
 * this release, and so is deleted with that.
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
