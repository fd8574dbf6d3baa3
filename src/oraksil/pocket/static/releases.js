/** Keeps the site for use offline, and notices a new release, which waits until it is wanted. */

import { findSnapshot } from "./snapshot.js";

/** @type {{worksOffline: boolean, next: ServiceWorker | null}} */
export const releases = { worksOffline: false, next: null };

/** @param {() => void} changed */
export async function keepForOffline(changed) {
  // There is none at a plain http:// address, and blocked storage refuses it.
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  if (!registration) return;
  const look = () => {
    releases.worksOffline = Boolean(registration.active);
    releases.next = registration.active && registration.waiting;
    changed();
  };
  const watch = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", watch);
  watch();
  look();
  await registration.update().catch(() => {}); // It fails offline.
  await navigator.serviceWorker.ready;
  if (await findSnapshot()) return;
  new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module" });
}

export function takeNextRelease() {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  releases.next?.postMessage("take over");
}
