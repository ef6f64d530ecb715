// An update arrives. One build is unzipped over another on nginx, and every kind of page takes it up with its data.
import { join } from "node:path";
import { buildEdition, editionOf } from "./support/builds.js";
import { documents, FRIENDS, play } from "./support/game.js";
import { enterStaffPage, kioskControls, newStaffCode } from "./support/kiosk.js";
import { startNginx } from "./support/nginx.js";
import { hostIs, running, visit } from "./support/page.js";
import { expect, test } from "./support/test.js";
import { until } from "./support/wait.js";

test.use({ worker: true });

const DATED_ALIKE = { SOURCE_DATE_EPOCH: "946684800" };
const zipOf = (edition, environment) => join(buildEdition(edition, environment), "patolli.zip");

let first, sameDate, later, nginx;
test.beforeAll(() => {
  [first, sameDate, later] = [zipOf("A", DATED_ALIKE), zipOf("B", DATED_ALIKE), zipOf("B")];
});
test.beforeEach(async () => {
  nginx = await startNginx();
  nginx.unzip(first);
});
test.afterEach(() => nginx.close());

const becomesB = (page) => until(async () => (await editionOf(page).catch(() => "")) === "B", "the new build").then(() => running(page));

/** What nginx answers a browser that holds the file as it is now, once `zip` has been unpacked over it. */
async function statusAfter(zip, path) {
  const etag = (await fetch(nginx.url + path)).headers.get("etag");
  nginx.unzip(zip);
  return (await fetch(nginx.url + path, { headers: { "If-None-Match": etag } })).status;
}

test("a release's files have a date of their own, so earlier releases' pages find them too", async () => {
  expect(await statusAfter(sameDate, "sw.js"), "the host cannot tell builds of one date apart").toBe(304);
  expect(await statusAfter(later, "sw.js")).toBe(200);
});

function beInstalled() {
  Object.defineProperty(navigator, "standalone", { value: true });
}

function beOnPlainHttp() {
  delete Navigator.prototype.serviceWorker;
  Object.defineProperty(window, "isSecureContext", { value: false });
}

// These builds have the same date, which is the harder case.
for (const [kind, prepare] of [["an open page", () => {}], ["an installed app", beInstalled], ["a page on plain http", beOnPlainHttp]]) {
  test(`${kind} takes up a build that the host calls unchanged, and keeps its games`, async ({ openGame }) => {
    const { page } = await openGame(`${FRIENDS}&stones=1`, { server: nginx, prepare: ({ context }) => context.addInitScript(prepare) });
    await page.getByTestId("play").click();
    await play(page);
    if (prepare !== beOnPlainHttp) await hostIs(page, "offlineReady");
    const turns = async () => (await documents(page, "game")).map(({ record }) => record.turns);
    const before = await turns();
    await page.locator("#home").click();
    nginx.unzip(sameDate);
    // An installed app looks when it is launched, and an open page when the network returns.
    await (prepare === beInstalled ? page.goto(nginx.url, { waitUntil: "commit" }) : page.evaluate(() => dispatchEvent(new Event("online"))));
    await becomesB(page);
    expect([await turns(), before.length]).toStrictEqual([before, 1]);
  });
}

test("a kiosk that nobody touches takes it up, and keeps its code and figures", async ({ newVisitor }) => {
  const { page } = await newVisitor({ server: nginx, reducedMotion: "reduce" });
  await page.clock.install();
  await visit(page, `${nginx.url}?kiosk=1&idle=30&seats=human,human&pace=instant`);
  const kiosk = { page, code: await newStaffCode(page), ...kioskControls(page) };
  await hostIs(page, "offlineReady");
  await kiosk.tap(kiosk.attract);
  nginx.unzip(sameDate);
  await page.clock.fastForward("31:00");
  await hostIs(page, "updateReady");
  await kiosk.wait(55);
  await becomesB(page);
  await expect(page.getByTestId("new-staff-code")).toHaveCount(0);
  await enterStaffPage(kiosk);
  await expect(page.locator("dialog tr").nth(1).locator("td").first()).toHaveText("1");
});
