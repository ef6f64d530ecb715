// Hosts that are not set up for the game, and the things that stand between them and a browser.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { press, tapOn } from "./support/game.js";
import { hostIs, running, visit } from "./support/page.js";
import { DIST } from "./support/paths.js";
import { expect, test } from "./support/test.js";

const ABOUT = "locales/en/about.txt";
const built = (path) => readFileSync(join(DIST, path), "utf8");
const html = (body, headers) => ({ headers: { "Content-Type": "text/html", ...headers }, body });
const about = (page) => page.evaluate(async (path) => new TextDecoder().decode(await window.patolliHost.asset(path)), ABOUT);

async function assertWorksOffline(page, server, address = "") {
  await hostIs(page, "offlineReady");
  await hostIs(page, "offlineFault", "");
  server.down = true;
  await visit(page, server.url + address);
  expect(await about(page)).toBe(built(ABOUT));
}

for (const [host, address, options] of [
  ["refuses the manifest", "", { instead: (path) => path.endsWith(".webmanifest") && { status: 404 } }],
  ["appends to all HTML", "", { append: "\n<p>Hosted for nothing</p>" }],
  ["has no directory index", "index.html", { instead: (path) => path === "" && { status: 403 } }],
]) {
  test(`a host that ${host} gives a game that works online and offline`, async ({ openApp }) => {
    const { page, server } = await openApp(address, { worker: true, server: options, allow: [/manifest/] });
    expect(await about(page)).toBe(built(ABOUT));
    await assertWorksOffline(page, server, address);
  });
}

test("in a frame whose host rewrites every HTML file, as Kolibri does, About loads and nothing is called unready", async ({ newVisitor }) => {
  const instead = (path) => {
    if (path === "frame.html") return html('<iframe src="index.html" sandbox="allow-scripts allow-same-origin"></iframe>');
    return path.endsWith("html") && html(built(path).replace("</html>", "").replace(/^/, "<!-- rewritten -->"));
  };
  const { page, server } = await newVisitor({ worker: true, server: { instead }, allow: [/sandbox/, /favicon/] });
  await page.goto(`${server.url}frame.html`);
  const [, frame] = page.frames();
  await hostIs(frame, "phase", "running");
  expect(await about(frame)).toBe(built(ABOUT));
  expect(await frame.evaluate(async () => [await navigator.serviceWorker.getRegistrations(), window.patolliHost.offlineFault])).toStrictEqual([[], ""]);
});

test("where the address names index.html, so do a shared link and the way back from the teachers' page", async ({ openGame }) => {
  const { page, server } = await openGame("index.html", { server: { instead: (path) => path === "" && { status: 403 } } });
  await tapOn(page, "share");
  await expect(page.getByTestId("link")).toHaveValue(`${server.url}index.html?preset=classic`);
  await press(page, "Close");
  await page.getByRole("link", { name: "For teachers" }).click();
  await page.locator(".to-game").click();
  await page.locator("[data-testid=play][data-ready]").waitFor();
});

for (const missing of ["teach.html", ABOUT, "weights.bin", "sw.js"]) {
  test(`a host that answers with index.html for ${missing} installs nothing, and the file is named`, async ({ openApp }) => {
    const instead = (path) => path === missing && html(built("index.html"));
    const { page, server } = await openApp("", { worker: true, server: { instead }, allow: [/MIME type/] });
    await hostIs(page, "offlineFault", missing);
    expect(await page.evaluate(async () => [window.patolliHost.offlineReady, await caches.keys()])).toStrictEqual([false, []]);

    server.instead = undefined;
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await assertWorksOffline(page, server);
  });
}

test("a filter's own page is never taken for an asset, with no crypto.subtle either", async ({ newVisitor }) => {
  const { page, server } = await newVisitor();
  await page.addInitScript(() => delete Crypto.prototype.subtle);
  await visit(page, server.url);
  for (const times of [1, 10_000]) {
    server.instead = (path) => path === ABOUT && html("<h1>Blocked: games</h1>".repeat(times), { "Cache-Control": "max-age=3600" });
    await expect(about(page)).rejects.toThrow(/about\.txt on the server is not this build's/);
  }
  server.instead = undefined;
  expect(await about(page)).toBe(built(ABOUT));
});

test("a cached page keeps the host's frame-ancestors", async ({ openApp }) => {
  const headers = { "Content-Security-Policy": "frame-ancestors 'self'" };
  const { page, server } = await openApp("", { worker: true, server: { headers } });
  await assertWorksOffline(page, server);
  const response = await page.reload();
  expect(response.fromServiceWorker()).toBeTruthy();
  expect(response.headers()["content-security-policy"]).toBe("frame-ancestors 'self'");
});

for (const address of ["index.html", "teach.html", "patolli.html"]) {
  test(`${address} starts in a sandboxed frame, with no error`, async ({ newVisitor }) => {
    const outer = `<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" src="${address}"></iframe>`;
    // Such a frame is of no origin, so its own files are another site's to it.
    const headers = { "Access-Control-Allow-Origin": "*" };
    const { page, server } = await newVisitor({ worker: true, server: { headers, instead: (path) => path === "outer" && html(outer) } });
    await page.goto(`${server.url}outer`);
    const frame = page.frames()[1];
    await running(frame);
    await frame.evaluate(() => window.patolliHost.persist());
    expect(await about(frame)).toBe(built(ABOUT));
  });
}

test("the address without its last slash works offline, once the host has redirected it for good", async ({ newVisitor }) => {
  const { page, server } = await newVisitor({ worker: true, server: { base: "/patolli/" } });
  server.instead = (path) => path === "/patolli" && { status: 301, headers: { Location: "/patolli/" } };
  await visit(page, `${server.origin}/patolli`);
  await hostIs(page, "offlineReady");
  server.down = true;
  await visit(page, `${server.origin}/patolli`);
});

test("another site's worker in a folder above neither blanks the shell nor causes a reload", async ({ newVisitor }) => {
  const otherSite = {
    "/": html('<link rel="icon" href="data:,">'),
    "/sw.js": { headers: { "Content-Type": "text/javascript" }, body: "onfetch = (event) => event.respondWith(fetch(event.request));" },
  };
  const { page, server } = await newVisitor({ worker: true, server: { instead: (path) => otherSite[path], hold: /\.wasm$/ } });
  await page.goto(server.origin);
  await page.evaluate(() => navigator.serviceWorker.register("/sw.js").then(() => navigator.serviceWorker.ready.then(() => {})));
  await page.goto(server.url);
  expect(await page.evaluate(() => navigator.serviceWorker.controller.scriptURL)).toBe(`${server.origin}/sw.js`);
  await expect(page.getByTestId("play")).toBeVisible();

  await page.evaluate(() => (window.firstLoad = true));
  server.release();
  await hostIs(page, "offlineReady");
  expect(await page.evaluate(() => [window.firstLoad, window.patolliHost.updateReady])).toStrictEqual([true, false]);
});

test("a kiosk starts behind Basic auth, with the name and password in its address", async ({ serve, newVisitor }) => {
  const challenge = { status: 401, headers: { "WWW-Authenticate": 'Basic realm="museum"' } };
  const server = await serve({ instead: (_, { headers }) => headers.authorization !== `Basic ${btoa("demo:demo")}` && challenge });
  const { page } = await newVisitor({ worker: true, server });
  await visit(page, `${server.url.replace("//", "//demo:demo@")}?kiosk=1`);
  expect(await about(page)).toBe(built(ABOUT));
  await assertWorksOffline(page, server, "?kiosk=1");
});

test("a host that needs a cookie gives up the manifest, and every other file", async ({ newVisitor }) => {
  const instead = (_, { headers }) => headers.cookie !== "pass=1" && { status: 401 };
  const { page, context, server } = await newVisitor({ worker: true, server: { instead } });
  await context.addCookies([{ name: "pass", value: "1", url: server.origin }]);
  await page.addInitScript(() => {
    // The worker would answer for the manifest, and so hide the fault.
    if (!location.search) delete Navigator.prototype.serviceWorker;
  });
  await visit(page, server.url);
  const devtools = await context.newCDPSession(page);
  const { data } = await devtools.send("Page.getAppManifest");
  expect(JSON.parse(data).name).toBe("Patolli");

  await visit(page, `${server.url}?lang=en`);
  await hostIs(page, "offlineReady");
});
