// The service worker: one whole build in one cache, served without asking the network.
// crates/site puts BUILD (a digest of the site) and FILES (what to expect at each path) before this text.
const DOWNLOAD_LIMIT_MS = 180000;
// These describe one transfer. The host's other headers, its frame-ancestors among them, stay with the file.
const TRANSFER_HEADERS = ["Content-Encoding", "Content-Length", "Transfer-Encoding", "Vary"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// No address holds a space, so no copy of the game in another folder shares this prefix.
const PREFIX = `patolli ${scope} `;
const CACHE = PREFIX + BUILD;
// public/exhibit.js fills this cache, which outlasts every build.
const EXHIBIT = `${scope}exhibit/`;
const EXHIBIT_CACHE = `patolli-exhibit ${EXHIBIT}`;
const PATHS = Object.keys(FILES);

/**
 * @param {Client} page
 * @param {WorkerMessage} message
 */
const tell = (page, message) => page.postMessage(message);

/**
 * The file to keep, if these bytes are this build's. Some hosts and school proxies add to HTML,
 * so a page is known by its mark, and whatever follows the end of another file is dropped.
 * @param {string} path
 * @param {ArrayBuffer} bytes
 */
async function verified(path, bytes) {
  const { role, length, sha256 } = FILES[path];
  if (role === "page") {
    const text = new TextDecoder().decode(bytes);
    return text.includes(`data-build="${BUILD}" data-page="${path}"`) && text.includes("</html>") ? bytes : undefined;
  }
  const own = bytes.slice(0, length);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", own));
  return btoa(String.fromCharCode(...digest)) === sha256 ? own : undefined;
}

/**
 * Nothing, if the host does not give this build's file.
 * @param {string} path
 */
async function download(path) {
  // What the browser already holds will do, if it proves to be the right file.
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(path, { cache, signal: AbortSignal.timeout?.(DOWNLOAD_LIMIT_MS) });
    const bytes = await verified(path, await response.arrayBuffer());
    if (!bytes) continue;
    const headers = new Headers(response.headers);
    for (const name of TRANSFER_HEADERS) headers.delete(name);
    if (path.endsWith(".wasm")) headers.set("Content-Type", "application/wasm");
    // A new response forgets any redirect, which a navigation would refuse.
    return new Response(bytes, { headers });
  }
  return undefined;
}

/** @param {string} path */
async function failOn(path) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  for (const page of pages.filter((page) => fileAt(new URL(page.url)))) tell(page, { type: "fault", path });
  throw new Error(`${path} of build ${BUILD} could not be kept`);
}

// All or nothing: the cache is not made until every file that play needs has arrived.
async function precache() {
  const responses = await Promise.all(PATHS.map((path) => download(path).catch(() => undefined)));
  const missing = PATHS.find((path, index) => !responses[index] && FILES[path].role !== "optional");
  if (missing) await failOn(missing);
  const cache = await caches.open(CACHE);
  await Promise.all(PATHS.map((path, index) => responses[index] && cache.put(path, responses[index]).catch(() => failOn(path))));
}

/**
 * A broken cache is as good as an empty one.
 * @param {string} path
 * @param {string} cacheName
 */
const cached = (path, cacheName) => caches.match(path, { cacheName }).catch(() => undefined);

async function isComplete() {
  const needed = PATHS.filter((path) => FILES[path].role !== "optional");
  return (await Promise.all(needed.map((path) => cached(path, CACHE)))).every(Boolean);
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
  if (pageBuild === BUILD) await dropOtherBuilds().catch(() => {});
  tell(page, { type: "status", build: BUILD, complete: await isComplete() });
}

/**
 * The file of the site that an address means, whatever its query. Some hosts drop ".html".
 * @param {URL} url
 */
function fileAt(url) {
  const address = url.origin + url.pathname;
  if (!address.startsWith(scope)) return undefined;
  const path = address.slice(scope.length) || "index.html";
  return [path, `${path}.html`].find((name) => PATHS.includes(name));
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function respond(request, path) {
  const asked = request.mode === "navigate" ? null : new URL(request.url).searchParams.get("build");
  const older = asked && (await cached(path, PREFIX + asked));
  return older || (await cached(path, CACHE)) || fetch(request);
}

/**
 * The browser's own check asks only whether this file's date or length has changed, which a new build's need not have.
 * Downloading it afresh replaces the copy that the check compares.
 */
async function checkForBuild() {
  const response = await fetch(worker.location.href, { cache: "reload", signal: AbortSignal.timeout?.(DOWNLOAD_LIMIT_MS) });
  if (!(await response.text()).includes(`"${BUILD}"`)) await worker.registration.update();
}

worker.addEventListener("install", (event) => event.waitUntil(precache()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  const message = /** @type {PageMessage} */ (event.data);
  const page = /** @type {Client} */ (event.source);
  if (message.type === "hello") event.waitUntil(greet(page, message.build));
  if (message.type === "identify") tell(page, { type: "waiting", build: BUILD });
  // Waiting for this would keep a new build from taking over while the network hangs.
  if (message.type === "check") checkForBuild().catch(() => {});
  if (message.type === "activate") event.waitUntil(worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && fileAt(new URL(event.request.url));
  if (path) event.respondWith(respond(event.request, path));
  else if (event.request.destination === "image" && event.request.url.startsWith(EXHIBIT)) {
    event.respondWith(cached(event.request.url, EXHIBIT_CACHE).then((copy) => copy ?? fetch(event.request)));
  }
});
