import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { hostIs, visit } from "./support/page.js";
import { assetPaths, DIST } from "./support/paths.js";
import { expect, test } from "./support/test.js";
import { until } from "./support/wait.js";

async function visitOnce(openApp, options) {
  const visitor = await openApp("", { worker: true, ...options });
  await hostIs(visitor.page, "offlineReady");
  return visitor;
}

test("Chromium finds no fault with the manifest, and no reason not to install", async ({ newKillable }) => {
  // A private window can never install, so this needs a real profile.
  const { page, context, server } = await newKillable({ worker: true });
  await visit(page, server.url);
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toStrictEqual([]);
  expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toStrictEqual([]);

  const { icons } = JSON.parse(data);
  expect(icons.some((icon) => icon.purpose === "maskable")).toBeTruthy();
  const apple = { src: await page.getAttribute("link[rel=apple-touch-icon]", "href"), sizes: "180x180" };
  for (const { src, sizes } of [...icons, apple]) {
    const png = readFileSync(join(DIST, src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("the browser's offer to install is kept for the app, and used once", async ({ openApp }) => {
  const { page } = await openApp();
  const seen = await page.evaluate(() => {
    const seen = [];
    addEventListener("patollihost", () => seen.push(window.patolliHost.canInstall));
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => seen.push("prompt") }));
    window.patolliHost.install();
    window.patolliHost.install();
    return seen;
  });
  expect(seen).toStrictEqual([true, "prompt", false]);
});

test("after one visit, both pages and every asset work offline, with any query", async ({ openApp }) => {
  const { page, server } = await visitOnce(openApp);
  server.down = true;
  for (const path of assetPaths()) {
    const length = await page.evaluate(async (path) => (await window.patolliHost.asset(path)).length, path);
    expect(length, path).toBe(statSync(join(DIST, path)).size);
  }
  for (const address of ["?preset=quick&lang=es&fbclid=x", "index.html?build=1#/rules", "teach.html?lang=es", "teach", ""]) {
    await visit(page, server.url + address);
  }
  await hostIs(page, "offlineReady");
  expect(server.requests, "the single file is not precached").not.toContain("patolli.html");
});

test("a second visit waits for no request, on a network that connects but never answers", async ({ openApp }) => {
  const { page, server } = await visitOnce(openApp);
  server.hold = /./;
  server.requests.length = 0;
  await visit(page, `${server.url}?preset=quick`);
  await hostIs(page, "offlineReady");
  // These two are asked for, but never waited for.
  expect(server.requests.filter((path) => !["sw.js", "exhibit/exhibit.json"].includes(path))).toStrictEqual([]);
});

test("a first download that fails is not called ready, and is tried again when the network returns", async ({ openApp }) => {
  const { page, server } = await openApp("", { worker: true, server: { cut: /classroom/ } });
  await until(() => page.evaluate(() => window.patolliHost.offlineFault), "the download to fail");
  expect(server.requests.some((path) => path.startsWith("classroom"))).toBeTruthy();
  expect(await page.evaluate(async () => [window.patolliHost.offlineReady, await caches.keys()])).toStrictEqual([false, []]);
  server.cut = undefined;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await hostIs(page, "offlineReady");
});

test("a cache that another app has deleted is filled again", async ({ openApp }) => {
  const { page, server } = await visitOnce(openApp);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await visit(page, server.url);
  await hostIs(page, "offlineReady");
  server.down = true;
  await visit(page, server.url);
});

test("the network answers when the browser's cache is broken", async ({ openApp }) => {
  const { page, context, server } = await visitOnce(openApp);
  await context.serviceWorkers()[0].evaluate(() => {
    caches.match = () => Promise.reject(new DOMException("Unexpected internal error", "UnknownError"));
  });
  await visit(page, server.url);
  expect(await page.evaluate(async () => (await window.patolliHost.asset("weights.bin")).length)).toBeTruthy();
  expect(await page.evaluate(() => window.patolliHost.offlineReady)).toBe(false);
});
