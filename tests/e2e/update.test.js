import { cpSync } from "node:fs";
import { join } from "node:path";
import { buildEdition, EDITION_ASSET, editionOf, editionsIn } from "./support/builds.js";
import { hostIs, running, visit } from "./support/page.js";
import { scratchFolder } from "./support/paths.js";
import { expect, test } from "./support/test.js";
import { until } from "./support/wait.js";

test.use({ worker: true });

let first, second;
test.beforeAll(() => {
  [first, second] = [buildEdition("A"), buildEdition("B")];
});

const GAME = "?seats=human,human&pace=instant";

const cacheNames = (page) => page.evaluate(() => caches.keys());

/** A game under way, so that the app does not apply an update by itself. */
async function startGame(page, url) {
  await visit(page, url + GAME);
  await hostIs(page, "offlineReady");
  await page.getByTestId("play").click();
  await page.getByTestId("throw").first().click();
}

// Files may be kept for an hour, as on a real host, so the update must get past the browser's own cache.
async function playFirstEdition(newVisitor, server = {}) {
  const visitor = await newVisitor({ server: { dist: first, maxAge: 3600, ...server } });
  await startGame(visitor.page, visitor.server.url);
  return visitor;
}

/** Looks for an update now, and gives the state that it ends in. */
function downloadUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") await new Promise((changed) => worker.addEventListener("statechange", changed));
    return worker.state;
  });
}

async function applyUpdate(page) {
  await hostIs(page, "updateReady");
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => window.patolliHost.applyUpdate())]);
  await running(page);
}

// Asking for assets meanwhile would keep the old worker from stepping down.
async function reloadsInto(page, edition) {
  await until(async () => (await editionOf(page)) === edition, `edition ${edition}`);
  expect(await editionsIn(page)).toBe(edition + edition);
}

test("an update downloads whole during a game, waits, and applies with no network", async ({ newVisitor }) => {
  const { page, server } = await playFirstEdition(newVisitor);
  server.dist = second;
  expect(await downloadUpdate(page)).toBe("installed");
  await hostIs(page, "updateReady");
  expect(await editionsIn(page)).toBe("AA");

  server.down = true;
  await applyUpdate(page);
  expect(await editionsIn(page)).toBe("BB");
  await hostIs(page, "offlineReady");
  await hostIs(page, "updateReady", false);
  await until(async () => (await cacheNames(page)).length === 1, "the old cache to go");
});

test("an update cut half-way changes nothing, and a later one succeeds", async ({ newVisitor }) => {
  const { page, server } = await playFirstEdition(newVisitor);
  const before = await cacheNames(page);
  Object.assign(server, { dist: second, cut: /patolli-\w+\.wasm$/ });
  expect(await downloadUpdate(page)).toBe("redundant");
  expect(await cacheNames(page)).toStrictEqual(before);
  await page.reload();
  await hostIs(page, "offlineReady");
  await hostIs(page, "updateReady", false);
  expect(await editionsIn(page)).toBe("AA");

  server.cut = undefined;
  await until(async () => (await downloadUpdate(page)) === "installed");
  await applyUpdate(page);
  expect(await editionsIn(page)).toBe("BB");
});

for (const stale of ["index.html", EDITION_ASSET]) {
  test(`a half-uploaded site, with the old ${stale}, is not installed`, async ({ newVisitor }) => {
    const { page, server } = await playFirstEdition(newVisitor);
    const mixed = scratchFolder();
    cpSync(second, mixed, { recursive: true });
    cpSync(join(first, stale), join(mixed, stale));
    server.dist = mixed;
    expect(await downloadUpdate(page)).toBe("redundant");
  });
}

test("a tab in mid-game stays wholly on its build when another tab updates", async ({ newVisitor }) => {
  const { page, context, server } = await playFirstEdition(newVisitor);
  const other = await context.newPage();
  await visit(other, `${server.url}teach.html`);
  server.dist = second;
  await downloadUpdate(other);
  await applyUpdate(other);
  await hostIs(other, "offlineReady");
  expect(await editionsIn(other)).toBe("BB");
  expect(await editionsIn(page)).toBe("AA");

  await applyUpdate(page);
  expect(await editionsIn(page)).toBe("BB");
});

test("a page left open finds an update by itself", async ({ newVisitor }) => {
  const { page, server } = await newVisitor({ server: { dist: first } });
  await page.clock.install();
  await startGame(page, server.url);
  server.dist = second;
  await page.clock.fastForward("31:00");
  await hostIs(page, "updateReady");
});

test("the teachers' page takes a waiting build as it loads, and not while it is in use", async ({ newVisitor }) => {
  const { page, server } = await newVisitor({ server: { dist: first } });
  await visit(page, `${server.url}teach.html`);
  await hostIs(page, "offlineReady");
  server.dist = second;
  await downloadUpdate(page);
  await hostIs(page, "updateReady");
  expect(await editionsIn(page)).toBe("AA");
  await page.reload();
  await reloadsInto(page, "B");
});

test("a host that alternates between two builds causes one reload, until the next half-hourly check", async ({ newVisitor }) => {
  const { page, server } = await newVisitor({ server: { dist: first } });
  await page.clock.install();
  await visit(page, server.url);
  await hostIs(page, "offlineReady");
  server.dist = second;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await reloadsInto(page, "B");
  await hostIs(page, "offlineReady");

  server.dist = first;
  await page.evaluate(() => navigator.serviceWorker.addEventListener("message", ({ data }) => (window.heardOfBuild ||= data.type === "waiting")));
  await until(async () => (await downloadUpdate(page)) === "installed");
  await until(() => page.evaluate(() => window.heardOfBuild), "the page to hear of the waiting build");
  expect([await editionsIn(page), await page.evaluate(() => window.patolliHost.updateReady)]).toStrictEqual(["BB", false]);
  await page.clock.fastForward("31:00");
  await reloadsInto(page, "A");
});

test("other apps, and a copy of the game in a folder below, keep their caches and storage", async ({ newVisitor }) => {
  const { page, context, server } = await playFirstEdition(newVisitor, { base: "/site/", others: { "/site/copy/": first } });
  const [own] = await cacheNames(page);
  await page.evaluate(async () => {
    localStorage.setItem("gradebook", "kept");
    for (const name of ["gradebook-v1", "patolli"]) await caches.open(name);
  });
  const copy = await context.newPage();
  await visit(copy, `${server.url}copy/teach.html`);
  await hostIs(copy, "offlineReady");
  await copy.close();
  const others = (await cacheNames(page)).filter((name) => name !== own);
  expect(others).toHaveLength(3);

  server.dist = second;
  await downloadUpdate(page);
  await applyUpdate(page);
  await until(async () => !(await cacheNames(page)).includes(own), "the old cache to go");
  expect((await cacheNames(page)).slice(0, -1)).toStrictEqual(others);
  expect(await page.evaluate(() => localStorage.getItem("gradebook"))).toBe("kept");
  server.down = true;
  await visit(page, `${server.url}copy/teach.html`);
  expect(await editionsIn(page)).toBe("AA");
});
