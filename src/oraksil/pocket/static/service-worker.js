/**
 * Serves one release from the cache, with or without a network. The build copies this file to the
 * site's root, with `RELEASE` and `FILES` written before it.
 */

/** @type {any} */
const worker = self;
/** @type {{RELEASE: string, FILES: string[]}} */
const { RELEASE, FILES } = worker;
const SITE = new URL(".", location.href);
const PREFIX = `oraksil ${SITE.pathname} `;
const CACHE = PREFIX + RELEASE;

/** All or nothing. A path never gets new contents, so what an older release has is still good. */
async function install() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ path) => {
    const known = await caches.match(path);
    await (known ? cache.put(path, known) : cache.add(path));
  };
  await Promise.all(FILES.map(keep));
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const isHome = [SITE.pathname, `${SITE.pathname}index.html`].includes(
    new URL(request.url).pathname,
  );
  const wanted = isHome ? `${RELEASE}/index.page` : request;
  const kept = await caches.match(wanted, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  // The page is kept under a name that no host would redirect, and so has no type of its own.
  return isHome ? new Response(kept.body, { headers: { "Content-Type": "text/html" } }) : kept;
}

addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
addEventListener("fetch", (/** @type {any} */ event) => event.respondWith(respond(event.request)));
addEventListener("message", () => worker.skipWaiting());
