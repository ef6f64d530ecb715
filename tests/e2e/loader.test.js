import assert from "node:assert/strict";
import { test } from "node:test";
import { Linter } from "eslint";
import { hostIs, newVisitor, openApp, running, SIZES, visit } from "./support/page.js";
import { until } from "./support/wait.js";

/** The page as it is while the wasm is still on its way. */
async function openShell(t, address = "", options = {}) {
  const visitor = await newVisitor(t, { server: { hold: /\.wasm$/ }, ...options });
  await visitor.page.goto(visitor.server.url + address);
  return visitor;
}

for (const size of ["phone", "tabletWide"]) {
  test(`the shell paints before the wasm arrives, and nothing jumps when it does (${size})`, async (t) => {
    const { page, server } = await openShell(t, "", { viewport: SIZES[size] });
    const parts = [page.getByTestId("play"), page.locator("#app h1").first(), page.locator("#app .hero").first()];
    const boxes = () => Promise.all(parts.map((part) => part.boundingBox()));
    await until(() => page.evaluate(() => performance.getEntriesByName("first-contentful-paint").length));
    const before = await boxes();
    assert.ok(before.every((box) => box.width > 0));
    assert.equal(await parts[0].getAttribute("data-ready"), null);

    server.release();
    await page.locator("[data-testid=play][data-ready]").waitFor();
    assert.deepEqual(await boxes(), before);
  });
}

test("a tap on Play before the wasm arrives starts the game", async (t) => {
  const { page, server } = await openShell(t, "?seats=human,human&pace=instant");
  await page.getByTestId("play").click();
  await hostIs(page, "earlyTap");
  server.release();
  await page.getByTestId("throw").first().waitFor();
});

// This needs a release build: a debug wasm is too big for the cache of a private window.
test("the wasm is asked for once, and the service worker only after it runs", async (t) => {
  const { page, server } = await openShell(t, "", { worker: true });
  await page.waitForTimeout(300);
  assert.equal(server.requests.filter((path) => path.endsWith(".wasm")).length, 1);
  assert.ok(!server.requests.includes("sw.js"));
  server.release();
  await hostIs(page, "offlineReady");
  assert.equal(server.requests.filter((path) => /^patolli-.*\.wasm$/.test(path)).length, 1);
});

test("the shell's language is the link's, else the saved one, else the browser's", async (t) => {
  const { page, server } = await openShell(t, "", { locale: "es-MX" });
  const languageAt = async (address) => {
    await page.goto(server.url + address);
    return page.getAttribute("html", "lang");
  };
  assert.equal(await languageAt(""), "es");
  await page.evaluate(() => localStorage.setItem("patolli.settings", "{corrupt"));
  assert.equal(await languageAt(""), "es");
  await page.evaluate(() => localStorage.setItem("patolli.settings", '{"lang":"en"}'));
  for (const address of ["", "?lang=fr", "?lang=estonian", "?slang=es"]) assert.equal(await languageAt(address), "en", address);
  for (const address of ["?lang=es-MX", "?a=1&amp;LANG=ES.", "?a%3D1%26lang%3Des", "?lang=%20es"]) {
    assert.equal(await languageAt(address), "es", address);
  }
});

test("the shell knows when the address is not Home's", async (t) => {
  const { page, server } = await openShell(t);
  for (const [address, deep] of [["?a#/", false], ["?b#/rules", true], ["?kiosk=1", true], ["?kiosk=0", false]]) {
    await page.goto(server.url + address);
    assert.equal(await page.locator("html[data-deep]").count(), Number(deep), address);
  }
});

test("the shell knows a device that is remembered as a kiosk", async (t) => {
  const { page, server } = await openShell(t);
  for (const [link, address, deep] of [["?kiosk=1", "?lang=en", 1], ["?kiosk=1", "?kiosk=0", 0], ["", "", 0]]) {
    await page.evaluate((link) => localStorage.setItem("patolli.kiosk", JSON.stringify({ version: 1, kiosk: { link } })), link);
    await page.goto(server.url + address);
    assert.equal(await page.locator("html[data-deep]").count(), deep, address);
  }
});

test("the loader is still ES5 once it is minified", async (t) => {
  const { page } = await openShell(t);
  const loader = await page.locator("head script").first().textContent();
  assert.match(loader, /patolliHost/);
  assert.deepEqual(new Linter().verify(loader, { languageOptions: { ecmaVersion: 5, sourceType: "script" } }), []);
});

for (const [browser, userAgent, times] of [["Chrome", undefined, 1], ["Firefox, which would prompt,", "Gecko/20100101 Firefox/140.0", 0]]) {
  test(`${browser} is asked ${times} times to keep the storage`, async (t) => {
    const { page } = await openShell(t, "", { userAgent });
    const asked = await page.evaluate(() => {
      let asked = 0;
      navigator.storage.persist = () => Promise.reject(new Error(`refusal ${++asked}`));
      window.patolliHost.persist();
      return asked;
    });
    assert.equal(asked, times);
  });
}

test("both apps start where the server gives wasm the wrong type", async (t) => {
  const { page, server } = await openApp(t, "", { server: { wasmType: "text/plain" } });
  assert.ok((await page.evaluate(() => window.patolliHost.memoryBytes())) >= 65536);
  await visit(page, `${server.url}teach.html`);
});

test("the game starts at the root of a host, and by the page's own name", async (t) => {
  const { page } = await openApp(t, "index.html?preset=quick", { server: { base: "/" } });
  await page.reload();
  await running(page);
});

test("an asset that is missing, or never comes, is an error", async (t) => {
  const { page, server } = await newVisitor(t, { allow: [/404/] });
  await page.clock.install();
  await visit(page, server.url);
  await assert.rejects(page.evaluate(() => window.patolliHost.asset("nothing.bin")), /nothing\.bin.* answered 404/);

  server.hold = /late/;
  const refused = assert.rejects(page.evaluate(() => window.patolliHost.asset("late.bin")), /abort/i);
  await until(() => server.requests.includes("late.bin"));
  await page.clock.fastForward(21_000);
  await refused;
});

test("a link has a title and a description for a chat's preview, with no script run", async (t) => {
  const { page } = await openShell(t, "?preset=quick", { javaScriptEnabled: false });
  assert.match(await page.getAttribute('meta[property="og:title"]', "content"), /Patolli/);
  assert.match(await page.getAttribute('meta[property="og:description"]', "content"), /beans.*frijoles/);
});
