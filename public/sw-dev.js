// Stands in for sw.js under `trunk serve`, and removes a worker that a release build left at the same address.
const retiring = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function retire() {
  await retiring.registration.unregister();
  for (const tab of await retiring.clients.matchAll({ type: "window" })) tab.navigate(tab.url.split("#")[0]);
}

retiring.addEventListener("install", () => retiring.skipWaiting());
retiring.addEventListener("activate", (event) => event.waitUntil(retire()));
