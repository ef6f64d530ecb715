// The service worker: one whole build in one cache, served without asking the network.
// crates/site puts BUILD (a digest of the site) and FILES (each path with its SHA-256) before this text.
const DOWNLOAD_LIMIT_MS = 180000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// No address holds a space, so no copy of the game in another folder shares this prefix.
const PREFIX = `patolli ${scope} `;
const CACHE = PREFIX + BUILD;

/**
 * Pages are known by their build mark, since some hosts and school proxies add to HTML.
 * @param {string} path
 * @param {ArrayBuffer} bytes
 */
async function isOfThisBuild(path, bytes) {
  if (path.endsWith(".html")) {
    const text = new TextDecoder().decode(bytes);
    if (text.includes(BUILD) && text.includes("</html>")) return true;
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest)) === FILES[path];
}

/** @param {string} path */
async function download(path) {
  // What the browser already holds will do, if it proves to be the right file.
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const signal = AbortSignal.timeout?.(DOWNLOAD_LIMIT_MS);
    const response = await fetch(path === "index.html" ? "./" : path, { cache, signal });
    const bytes = await response.arrayBuffer();
    if (!(await isOfThisBuild(path, bytes))) continue;
    // A new response forgets any redirect, which a navigation would refuse.
    const type = path.endsWith(".wasm") ? "application/wasm" : (response.headers.get("Content-Type") ?? "");
    return new Response(bytes, { headers: { "Content-Type": type } });
  }
  throw new Error(`${path} on the server is not of build ${BUILD}`);
}

// All or nothing: the cache is not made until every file has arrived.
async function precache() {
  const paths = Object.keys(FILES);
  const responses = await Promise.all(paths.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, index) => cache.put(path, responses[index])));
}

async function isComplete() {
  const held = await Promise.all(Object.keys(FILES).map((path) => caches.match(path, { cacheName: CACHE })));
  return held.every(Boolean);
}

// Other builds are kept while one is on its way in, or another tab may be running one.
async function dropOtherBuilds() {
  const tabs = await worker.clients.matchAll();
  const names = await caches.keys();
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(names.filter((name) => name.startsWith(PREFIX) && name !== CACHE).map((name) => caches.delete(name)));
}

/**
 * @param {Client} page
 * @param {string} pageBuild
 */
async function greet(page, pageBuild) {
  // The browser, or a careless app on the same origin, may have emptied the cache.
  if (!(await isComplete())) await precache().catch(() => {});
  if (pageBuild === BUILD) await dropOtherBuilds();
  page.postMessage(/** @satisfies {WorkerStatus} */ ({ build: BUILD, complete: await isComplete() }));
}

/**
 * The file of the site that an address means, whatever its query. Some hosts drop ".html".
 * @param {URL} url
 */
function fileAt(url) {
  if (!url.href.startsWith(scope)) return undefined;
  const path = (url.origin + url.pathname).slice(scope.length) || "index.html";
  return [path, `${path}.html`].find((name) => Object.keys(FILES).includes(name));
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function respond(request, path) {
  const asked = request.mode === "navigate" ? null : new URL(request.url).searchParams.get("build");
  const older = asked && (await caches.match(path, { cacheName: PREFIX + asked }));
  return older || (await caches.match(path, { cacheName: CACHE })) || fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(precache()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data.type === "activate") event.waitUntil(worker.skipWaiting());
  if (event.data.type === "hello") event.waitUntil(greet(/** @type {Client} */ (event.source), event.data.build));
});

worker.addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && fileAt(new URL(event.request.url));
  if (path) event.respondWith(respond(event.request, path));
});
