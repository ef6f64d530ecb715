import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { chromiumOptions } from "./support/chromium.js";
import { hostIs, openApp, visit } from "./support/page.js";
import { assetPaths, DIST, scratchFolder } from "./support/paths.js";
import { serveFor } from "./support/server.js";

async function visitOnce(t, options) {
  const visitor = await openApp(t, "", { worker: true, ...options });
  await hostIs(visitor.page, "offlineReady");
  return visitor;
}

test("Chromium finds no fault with the manifest, and no reason not to install", async (t) => {
  const server = await serveFor(t);
  // A private window can never install, so this needs a real profile.
  const context = await chromium.launchPersistentContext(scratchFolder(), chromiumOptions());
  t.after(() => context.close());
  const page = await context.newPage();
  await visit(page, server.url);
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);

  const { icons } = JSON.parse(data);
  assert.ok(icons.some((icon) => icon.purpose === "maskable"));
  const apple = { src: await page.getAttribute("link[rel=apple-touch-icon]", "href"), sizes: "180x180" };
  for (const { src, sizes } of [...icons, apple]) {
    const png = readFileSync(join(DIST, src));
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});

test("the browser's offer to install is kept for the app, and used once", async (t) => {
  const { page } = await openApp(t);
  const seen = await page.evaluate(() => {
    const seen = [];
    addEventListener("patollihost", () => seen.push(window.patolliHost.canInstall));
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => seen.push("prompt") }));
    window.patolliHost.install();
    window.patolliHost.install();
    return seen;
  });
  assert.deepEqual(seen, [true, "prompt", false]);
});

test("after one visit, both pages and every asset work offline, with any query", async (t) => {
  const { page, server } = await visitOnce(t);
  server.down = true;
  for (const path of assetPaths()) {
    const length = await page.evaluate(async (path) => (await window.patolliHost.asset(path)).length, path);
    assert.equal(length, statSync(join(DIST, path)).size, path);
  }
  for (const address of ["?preset=quick&lang=es&fbclid=x", "index.html?build=1#/rules", "teach.html?lang=es", "teach", ""]) {
    await visit(page, server.url + address);
  }
  await hostIs(page, "offlineReady");
  assert.ok(!server.requests.includes("patolli.html"), "the single file is not precached");
});

test("a second visit waits for no request, on a network that connects but never answers", async (t) => {
  const { page, server } = await visitOnce(t);
  server.hold = /./;
  server.requests.length = 0;
  await visit(page, `${server.url}?preset=quick`);
  await hostIs(page, "offlineReady");
  // These two are asked for, but never waited for.
  assert.deepEqual(server.requests.filter((path) => !["sw.js", "exhibit/exhibit.json"].includes(path)), []);
});

test("a first download that fails is not called ready, and is tried again when the network returns", async (t) => {
  const { page, server } = await openApp(t, "", { worker: true, server: { cut: /classroom/ } });
  await page.waitForTimeout(1000);
  assert.ok(server.requests.some((path) => path.startsWith("classroom")));
  assert.deepEqual(await page.evaluate(async () => [window.patolliHost.offlineReady, await caches.keys()]), [false, []]);
  server.cut = undefined;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await hostIs(page, "offlineReady");
});

test("a cache that another app has deleted is filled again", async (t) => {
  const { page, server } = await visitOnce(t);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await visit(page, server.url);
  await hostIs(page, "offlineReady");
  server.down = true;
  await visit(page, server.url);
});

test("the network answers when the browser's cache is broken", async (t) => {
  const { page, context, server } = await visitOnce(t);
  await context.serviceWorkers()[0].evaluate(() => {
    caches.match = () => Promise.reject(new DOMException("Unexpected internal error", "UnknownError"));
  });
  await visit(page, server.url);
  assert.ok(await page.evaluate(async () => (await window.patolliHost.asset("weights.bin")).length));
  assert.equal(await page.evaluate(() => window.patolliHost.offlineReady), false);
});
