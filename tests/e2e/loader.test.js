import { Linter } from "eslint";
import { hostIs, running, SIZES, visit } from "./support/page.js";
import { storeSettings } from "./support/saves.js";
import { expect, test } from "./support/test.js";
import { until } from "./support/wait.js";

/** The page as it is while the wasm is still on its way. */
async function openShell(newVisitor, address = "", options = {}) {
  const visitor = await newVisitor({ server: { hold: /\.wasm$/ }, ...options });
  await visitor.page.goto(visitor.server.url + address);
  return visitor;
}

for (const size of ["phone", "tabletWide"]) {
  test(`the shell paints before the wasm arrives, and nothing jumps when it does (${size})`, async ({ newVisitor }) => {
    const { page, server } = await openShell(newVisitor, "", { viewport: SIZES[size] });
    const parts = [page.getByTestId("play"), page.locator("#app h1").first(), page.locator("#app .hero").first()];
    const boxes = () => Promise.all(parts.map((part) => part.boundingBox()));
    await until(() => page.evaluate(() => performance.getEntriesByName("first-contentful-paint").length));
    const before = await boxes();
    expect(before.every((box) => box.width > 0)).toBeTruthy();
    expect(await parts[0].getAttribute("data-ready")).toBeNull();

    server.release();
    await page.locator("[data-testid=play][data-ready]").waitFor();
    expect(await boxes()).toStrictEqual(before);
  });
}

test("a tap on Play before the wasm arrives starts the game", async ({ newVisitor }) => {
  const { page, server } = await openShell(newVisitor, "?seats=human,human&pace=instant");
  await page.getByTestId("play").click();
  await hostIs(page, "earlyTap");
  server.release();
  await page.getByTestId("throw").first().waitFor();
});

// This needs a release build: a debug wasm is too big for the cache of a private window.
test("the wasm is asked for once, and the service worker only after it runs", async ({ newVisitor }) => {
  const { page, server } = await openShell(newVisitor, "", { worker: true });
  await until(() => server.requests.some((path) => path.endsWith(".wasm")), "a request for the wasm");
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  expect(server.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
  expect(server.requests).not.toContain("sw.js");
  server.release();
  await hostIs(page, "offlineReady");
  expect(server.requests.filter((path) => /^patolli-.*\.wasm$/.test(path))).toHaveLength(1);
});

test("the shell's language is the link's, else the saved one, else the browser's", async ({ newVisitor }) => {
  const { page, server } = await openShell(newVisitor, "", { locale: "es-MX" });
  const languageAt = async (address) => {
    await page.goto(server.url + address);
    return page.getAttribute("html", "lang");
  };
  expect(await languageAt("")).toBe("es");
  await storeSettings(page, "{corrupt");
  expect(await languageAt("")).toBe("es");
  await storeSettings(page, '{"lang":"en"}');
  for (const address of ["", "?lang=fr", "?lang=estonian", "?slang=es"]) expect(await languageAt(address), address).toBe("en");
  for (const address of ["?lang=es-MX", "?a=1&amp;LANG=ES.", "?a%3D1%26lang%3Des", "?lang=%20es"]) {
    expect(await languageAt(address), address).toBe("es");
  }
});

test("the shell knows when the address is not Home's", async ({ newVisitor }) => {
  const { page, server } = await openShell(newVisitor);
  for (const [address, deep] of [["?a#/", false], ["?b#/rules", true], ["?kiosk=1", true], ["?kiosk=0", false]]) {
    await page.goto(server.url + address);
    await expect(page.locator("html[data-deep]"), address).toHaveCount(Number(deep));
  }
});

test("the shell knows a device that is remembered as a kiosk", async ({ newVisitor }) => {
  const { page, server } = await openShell(newVisitor);
  for (const [link, address, deep] of [["?kiosk=1", "?lang=en", 1], ["?kiosk=1", "?kiosk=0", 0], ["", "", 0]]) {
    await storeSettings(page, JSON.stringify({ kiosk: link }));
    await page.goto(server.url + address);
    await expect(page.locator("html[data-deep]"), address).toHaveCount(deep);
  }
});

test("the loader is still ES5 once it is minified", async ({ newVisitor }) => {
  const { page } = await openShell(newVisitor);
  const loader = await page.locator("head script").first().textContent();
  expect(loader).toMatch(/patolliHost/);
  expect(new Linter().verify(loader, { languageOptions: { ecmaVersion: 5, sourceType: "script" } })).toStrictEqual([]);
});

for (const [browser, userAgent, times] of [["Chrome", undefined, 1], ["Firefox, which would prompt,", "Gecko/20100101 Firefox/140.0", 0]]) {
  test(`${browser} is asked ${times} times to keep the storage`, async ({ newVisitor }) => {
    const { page } = await openShell(newVisitor, "", { userAgent });
    const asked = await page.evaluate(() => {
      let asked = 0;
      navigator.storage.persist = () => Promise.reject(new Error(`refusal ${++asked}`));
      window.patolliHost.persist();
      return asked;
    });
    expect(asked).toBe(times);
  });
}

test("both apps start where the server gives wasm the wrong type", async ({ openApp }) => {
  const { page, server } = await openApp("", { server: { wasmType: "text/plain" } });
  expect(await page.evaluate(() => window.patolliHost.memoryBytes())).toBeGreaterThanOrEqual(65536);
  await visit(page, `${server.url}teach.html`);
});

test("the game starts at the root of a host, and by the page's own name", async ({ openApp }) => {
  const { page } = await openApp("index.html?preset=quick", { server: { base: "/" } });
  await page.reload();
  await running(page);
});

test("an asset that is missing, or never comes, is an error", async ({ newVisitor }) => {
  const { page, server } = await newVisitor({ allow: [/404/] });
  await page.clock.install();
  await visit(page, server.url);
  await expect(page.evaluate(() => window.patolliHost.asset("nothing.bin"))).rejects.toThrow(/nothing\.bin.* answered 404/);

  server.hold = /late/;
  const refused = expect(page.evaluate(() => window.patolliHost.asset("late.bin"))).rejects.toThrow(/abort/i);
  await until(() => server.requests.includes("late.bin"));
  await page.clock.fastForward(21_000);
  await refused;
});

test("a link has a title and a description for a chat's preview, with no script run", async ({ newVisitor }) => {
  const { page } = await openShell(newVisitor, "?preset=quick", { javaScriptEnabled: false });
  await expect(page.locator('meta[property="og:title"]')).toHaveAttribute("content", /Patolli/);
  await expect(page.locator('meta[property="og:description"]')).toHaveAttribute("content", /beans.*frijoles/);
});
